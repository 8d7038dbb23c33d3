"""A million trials of the benchmark scenario as a whole process, from start to exit.
gpurisk uses every core; the NumPy script uses one."""

import sys

from harness.programs import GPURISK, cold
from harness.report import Table
from harness.timing import ratio, seconds, take_turns
from harness.workloads import BENCHMARK


def measure(rounds: int) -> Table:
    run = (GPURISK, "run", BENCHMARK.file, "--trials", "1000000")
    script = cold(sys.executable, "-m", "peers.benchmark_numpy")
    cached, uncached, numpy = take_turns(
        [cold(*run), cold("env", "GPURISK_NO_AOT=1", *run), script], rounds
    )
    return [
        ["Program", "Seconds", "Speed against NumPy"],
        ["`./gpurisk run`", seconds(cached), ratio(numpy, cached)],
        ["The same without its AOT cache", seconds(uncached), ratio(numpy, uncached)],
        ["The NumPy script", seconds(numpy), ""],
    ]
