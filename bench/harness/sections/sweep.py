"""A sweep of the benchmark scenario beside one run of as many trials: whole processes, once each,
on every core and in a 256 MB heap."""

import json

from harness.programs import GPURISK, process
from harness.report import Table
from harness.scale import scaled
from harness.workloads import BENCHMARK, Failure

POINTS = 1_000
# A point's fixed costs count for more, the fewer its trials.
TRIALS = (10_000, 100_000)


def row(points: int, trials: int) -> list[str]:
    def timed(command: str, *flags: str) -> tuple[float, bytes]:
        whole = (GPURISK, command, BENCHMARK.file, *flags, "--format", "json")
        return process(*whole, java_opts="-Xmx256m")

    sweep, output = timed(
        "sweep", "--trials", str(trials), "--vary", f"discount_rate=5%..15%:{points}"
    )
    means = [point["outputs"]["npv"]["mean"] for point in json.loads(output)["sweep"]["points"]]
    if len(set(means)) != points:
        raise Failure(f"the sweep gave {len(set(means))} different answers, not {points}")
    run, output = timed("run", "--trials", str(points * trials))
    BENCHMARK.check_report(json.loads(output))
    return [f"{points:,}", f"{trials:,}", f"{sweep:.1f}", f"{run:.1f}", f"{sweep / run:.2f}"]


def measure(_rounds: int) -> Table:
    return [
        ["Points", "Trials a point", "Sweep, seconds", "Run, seconds", "Ratio"],
        *(row(scaled(POINTS), trials) for trials in TRIALS),
    ]
