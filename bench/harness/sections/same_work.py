"""gpurisk and C on the same outputs of the benchmark scenario, on one thread, warm. With four
outputs, gpurisk still summarises them and C does not. Every run's answers are checked."""

import time

from harness.programs import WARM_TRIALS, python_peer, warm_gpurisk
from harness.report import Table
from harness.timing import nanoseconds, ratio, take_turns
from harness.workloads import BENCHMARK, Failure
from peers.summary_c import summarise


def summary_in_c() -> float:
    start = time.perf_counter()
    report = summarise(WARM_TRIALS, 1)
    elapsed = time.perf_counter() - start
    BENCHMARK.check_report(report, "C", ("outputs.", "payback."))
    parts = sum(part["mean"] for part in report["breakdown"].values())
    if abs(parts / report["outputs"]["tco"]["mean"] - 1) > 1e-9:
        raise Failure("C's categories of cost don't add up to its total")
    return elapsed / WARM_TRIALS


def measure(rounds: int) -> Table:
    with warm_gpurisk() as few, warm_gpurisk() as every:
        timers = [few.timer(BENCHMARK, only=True), python_peer(BENCHMARK, "C")]
        times = take_turns([*timers, every.timer(BENCHMARK), summary_in_c], rounds)
    works = ("Four outputs", "Every output and category, summarised")
    return [
        ["Work", "gpurisk, ns a trial", "C, ns a trial", "gpurisk's speed against it"],
        *(
            [work, nanoseconds(ours), nanoseconds(theirs), ratio(theirs, ours)]
            for work, ours, theirs in zip(works, times[::2], times[1::2], strict=True)
        ),
    ]
