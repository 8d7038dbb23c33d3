"""One thread, warm. gpurisk's time is the whole `run` command, with every output summarised.
A peer's is only the simulation of four outputs. Every run's answers are checked."""

import shutil
from collections.abc import Iterator
from statistics import median

import numpy as np

from harness.programs import PEER_TRIALS, Request, jvm, python_peer, warm_gpurisk
from harness.report import Table, first_line
from harness.timing import Timer, nanoseconds, ratio, take_turns
from harness.workloads import AGEING, BENCHMARK, SEVENTY_B, Failure, Workload
from peers.benchmark_c import COMPILER


def java_peer(workload: Workload, request: Request) -> Timer:
    def once() -> float:
        elapsed, values = request(str(PEER_TRIALS), "1")
        workload.check_rows("Java", np.frombuffer(values).reshape(-1, PEER_TRIALS))
        return elapsed / PEER_TRIALS

    return once


def rows(workload: Workload, rounds: int) -> Iterator[list[str]]:
    with warm_gpurisk() as gpurisk, jvm("gpurisk.bench.peers.PeerWorker", workload.name) as java:
        timers = {
            "gpurisk": gpurisk.timer(workload),
            "NumPy": python_peer(workload, "NumPy"),
            "Numba": python_peer(workload, "Numba"),
            "Java loop": java_peer(workload, java),
        }
        if workload == BENCHMARK:
            timers[f"C, by {first_line(COMPILER, '--version')}"] = python_peer(workload, "C")
        results = take_turns(list(timers.values()), rounds)
    for name, times in zip(timers, results, strict=True):
        against = "" if name == "gpurisk" else ratio(times, results[0])
        yield [workload.name, name, nanoseconds(times), f"{1 / median(times):,.0f}", against]


def measure(rounds: int) -> Table:
    if not shutil.which(COMPILER):
        raise Failure(f"found no C compiler named {COMPILER}. Install gcc, or set CC.")
    return [
        ["Workload", "Program", "ns a trial", "Trials a second", "gpurisk's speed against it"],
        *(row for each in (BENCHMARK, AGEING, SEVENTY_B) for row in rows(each, rounds)),
    ]
