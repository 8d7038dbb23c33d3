"""One thread, warm. gpurisk's time is the whole `run` command, with every output summarised.
A peer's is only the simulation of four outputs. Every run's answers are checked."""

from harness.programs import python_peer, warm_gpurisk
from harness.report import Table
from harness.timing import nanoseconds, ratio, take_turns
from harness.workloads import BENCHMARK


def measure(rounds: int) -> Table:
    with warm_gpurisk() as gpurisk:
        timers = [gpurisk.timer(BENCHMARK), python_peer(BENCHMARK, "NumPy")]
        ours, numpy = take_turns(timers, rounds)
    return [
        ["Program", "ns a trial", "gpurisk's speed against it"],
        ["gpurisk", nanoseconds(ours), ""],
        ["NumPy", nanoseconds(numpy), ratio(numpy, ours)],
    ]
