"""What pools and an hourly profile cost: nanoseconds a trial of 60 months, warm and on one thread.
Each pool has its own rule, capex, resale, opex and power."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import Gpurisk, warm_gpurisk
from harness.report import Table
from harness.scale import scaled
from harness.timing import Timer, nanoseconds, ratio, take_turns
from harness.workloads import Failure

HEAD = """model: cluster
horizon_months: 60
discount_rate: 10%
variables:
  work: lognormal(p10=35k, p90=70k) * growth(normal(20%, 15%))
alternative: {price_per_gpu_hour: "lognormal(p10=2.40, p90=3.80)"}
"""


def fleet(pools: int) -> str:
    text = HEAD + f"demand: {{useful_gpu_hours_per_month: {pools} * work}}\npools:\n"
    for pool in range(pools):
        text += f"""  p{pool}:
    gpus: {64 + pool}
    buy_when: work > {40 + pool}k
    delay_months: uniform(1, 4)
    capex: {{servers: {{cost: "uniform(1M, 2M) * growth(-10%)", resale_share: "uniform(0, 0.2)"}}}}
    opex: {{hosting: {{per_month: nodes * 1500}}}}
    power: {{gpu_watts: 700, idle_share: 30%, price_per_kwh: "uniform(0.08, 0.14)"}}
"""
    return text


def profiled(hours: int) -> str:
    """Every level differs, through the days and the seasons."""
    levels = (
        2 + math.sin(hour * math.tau / 24.01) + math.sin(hour * math.tau / 8760) / 3
        for hour in range(hours)
    )
    listed = ", ".join(f"{level:.6f}" for level in levels)
    return (
        HEAD + "cluster: {gpus: 96}\ncapex: {servers: {cost: 3M}}\n"
        f"demand: {{useful_gpu_hours_per_month: work, profile: [{listed}]}}\n"
    )


def timer(gpurisk: Gpurisk, file: Path, text: str, trials: int) -> Timer:
    file.write_text(text)
    gpurisk.run(str(file), scaled(4_000_000), threads=2)

    def once() -> float:
        elapsed, report = gpurisk.run(str(file), trials)
        if not report["outputs"]["burst_cost"]["sd"] > 0:
            raise Failure(f"{file.name} never leaves any work unserved")
        return elapsed / trials

    return once


def measure(rounds: int) -> Table:
    groups = [
        [(f"{pools} pools", fleet(pools), 2_000_000 // pools) for pools in (2, 5, 10, 20)],
        [(f"A profile of {hours:,} hours", profiled(hours), 1_000_000) for hours in (24, 8760)],
    ]
    rows = [["Scenario", "ns a trial", "Over the first of its kind"]]
    for group in groups:
        with TemporaryDirectory() as folder, warm_gpurisk() as gpurisk:
            timers = [
                timer(gpurisk, Path(folder, f"{i}.yaml"), text, scaled(trials))
                for i, (_, text, trials) in enumerate(group)
            ]
            times = take_turns(timers, rounds)
        rows += [
            [name, nanoseconds(own), ratio(own, times[0])]
            for (name, _, _), own in zip(group, times, strict=True)
        ]
    return rows
