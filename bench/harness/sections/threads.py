"""The benchmark scenario, warm, on two threads against one."""

from harness.programs import warm_gpurisk
from harness.report import Table
from harness.timing import nanoseconds, ratio, take_turns
from harness.workloads import BENCHMARK


def measure(rounds: int) -> Table:
    with warm_gpurisk() as gpurisk:
        one, two = take_turns([gpurisk.timer(BENCHMARK, threads) for threads in (1, 2)], rounds)
    return [
        ["Threads", "ns a trial", "Speed against one thread"],
        ["1", nanoseconds(one), ""],
        ["2", nanoseconds(two), ratio(one, two)],
    ]
