"""Twenty inputs with an uncertain shape beside twenty with a fixed one, on one thread, warm. The
uncertain one's time includes the draw of its shape."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import Gpurisk, warm_gpurisk
from harness.report import Table
from harness.sections.cliffs import inputs
from harness.timing import Timer, nanoseconds, ratio, take_turns

INPUTS = 20
PAIRS = (
    ("gamma(uniform(2, 5), 1)", "gamma(3.5, 1)"),
    ("beta(uniform(2, 5), 3)", "beta(3.5, 3)"),
    ("beta(uniform(2, 9), uniform(10, 90))", "beta(5.5, 50)"),
    ("pert(0, uniform(1, 3), 5)", "pert(0, 2, 5)"),
    ("poisson(uniform(5, 50))", "poisson(27.5)"),
    ("poisson(uniform(100, 900))", "poisson(500)"),
)


def timer(gpurisk: Gpurisk, file: Path, formula: str, trials: int) -> Timer:
    file.write_text(json.dumps(inputs(INPUTS, (formula,))))
    return lambda: gpurisk.run(str(file), trials)[0] / trials / INPUTS


def row(uncertain: str, fixed: str, folder: Path, rounds: int) -> list[str]:
    with warm_gpurisk() as gpurisk:
        slow = timer(gpurisk, folder / "uncertain.json", uncertain, 2**18)
        times = take_turns([slow, timer(gpurisk, folder / "fixed.json", fixed, 2**21)], rounds)
    return [f"`{uncertain}`", *map(nanoseconds, times), ratio(*times)]


def measure(rounds: int) -> Table:
    with TemporaryDirectory() as folder:
        return [
            ["Input", "ns a draw", "With a fixed shape", "Ratio"],
            *(row(*pair, Path(folder), rounds) for pair in PAIRS),
        ]
