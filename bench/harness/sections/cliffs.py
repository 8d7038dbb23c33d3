"""Generated scenarios at two sizes, on one thread, warm. Each runs at two trial counts, which
parts the cost of a trial from that of setting up. A ratio near 1, or below, means no cliff."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from harness.programs import Gpurisk, warm_gpurisk
from harness.report import Table
from harness.timing import Timer, ratio, seconds, take_turns
from harness.workloads import BENCHMARK

Scenario = dict[str, Any]

FIXED = ("normal(10, 2)", "pert(1, 2, 5)", "lognormal(p10=1, p90=3)", "triangular(0, 1, 4)")


def inputs(count: int, formulas: tuple[str, ...] = FIXED) -> Scenario:
    variables = {f"x{i}": formulas[i % len(formulas)] for i in range(count)}
    total = " + ".join(f"{i + 1} * x{i}" for i in range(count))
    return {"model": "custom", "variables": variables, "outputs": {"weighted": total}}


def correlated(count: int) -> Scenario:
    chain = [{"between": [f"x{i - 1}", f"x{i}"], "rank": 0.3} for i in range(1, count)]
    return {**inputs(count), "correlations": chain}


def months(count: int) -> Scenario:
    return {"extends": "benchmark.yaml", "horizon_months": count}


def line_items(count: int) -> Scenario:
    opex = {
        f"item{i}": {"per_month": f"uniform({10 + i}, {30 + i}) * growth({1 + i % 5}%)"}
        for i in range(count)
    }
    return {"extends": "benchmark.yaml", "opex": opex}


@dataclass(frozen=True)
class Kind:
    unit: str
    make: Callable[[int], Scenario]
    sizes: tuple[int, int]
    # The lesser trial count at each size. None is under the 65,536 that checkpoint advice reads.
    trials: tuple[int, int]


KINDS = (
    Kind("Correlated inputs, in a chain", correlated, (20, 200), (2**20, 2**17)),
    Kind("Inputs", inputs, (200, 2000), (2**18, 2**16)),
    Kind("Months", months, (36, 360), (2**19, 2**16)),
    Kind("Monthly line items", line_items, (100, 1000), (2**17, 2**16)),
)


def timer(gpurisk: Gpurisk, file: Path, trials: int) -> Timer:
    return lambda: gpurisk.run(str(file), trials)[0]


def row(kind: Kind, folder: Path, rounds: int) -> list[str]:
    timers = []
    with warm_gpurisk() as small, warm_gpurisk() as large:
        for gpurisk, size, trials in zip((small, large), kind.sizes, kind.trials, strict=True):
            file = folder / f"{size}.json"
            file.write_text(json.dumps(kind.make(size), indent=1))
            timers += [timer(gpurisk, file, trials), timer(gpurisk, file, 3 * trials)]
        times = take_turns(timers, rounds)
    unit_ns, set_up = [], []
    for size, trials, few, many in zip(
        kind.sizes, kind.trials, times[::2], times[1::2], strict=True
    ):
        spent = [(b - a) / 2 for a, b in zip(few, many, strict=True)]
        unit_ns.append([each / trials / size * 1e9 for each in spent])
        set_up.append([a - each for a, each in zip(few, spent, strict=True)])
    return [
        kind.unit,
        ", ".join(map(str, kind.sizes)),
        ", ".join(map(seconds, set_up)),
        ", ".join(f"{median(each):.1f}" for each in unit_ns),
        ratio(unit_ns[1], unit_ns[0]),
    ]


def measure(rounds: int) -> Table:
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(BENCHMARK.file, folder)
        return [
            ["Unit", "Sizes", "Seconds to set up", "ns a unit a trial", "Large against small"],
            *(row(kind, folder, rounds) for kind in KINDS),
        ]
