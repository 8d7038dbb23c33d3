"""Time to a given true error in a figure of the benchmark scenario, on one thread. Sobol's time is
that of a repeated evaluation in a warm process: a field is set, the scenario is compiled, and the
figure is worked out. Its error is the standard deviation over 1,000 seeds, which leaves a speed
uncertain by about 5%. NumPy's time is that of the random trials which would match it."""

from collections.abc import Callable
from statistics import fmean, median, stdev

import numpy as np

from harness.programs import PEER_TRIALS, jvm, python_peer
from harness.report import Table
from harness.scale import scaled
from harness.workloads import BENCHMARK, Failure
from peers import benchmark_numpy
from peers.common import Array

SEEDS = 1000
TRIALS = 16_384


def share_variance(rows: Array) -> float:
    return float(np.isfinite(rows[2]).var())


def p90_variance(rows: Array) -> float:
    """p (1 - p) over the squared density."""
    low, high = np.percentile(rows[0], [89, 91])
    return float(0.09 * ((high - low) / 0.02) ** 2)


# Each figure's variance under random sampling, times the trials, from NumPy's rows.
FIGURES: dict[str, Callable[[Array], float]] = {
    "payback.probability": share_variance,
    "outputs.tco.p90": p90_variance,
}


def row(path: str, variance: float, rounds: int) -> list[str]:
    numpy, seeds = python_peer(BENCHMARK, "NumPy"), scaled(SEEDS)
    numpy_times: list[float] = []
    found: list[tuple[float, float, float]] = []
    with jvm("gpurisk.bench.WhatIfWorker", BENCHMARK.file) as request:
        for seed in range(2 * seeds):
            if len(numpy_times) * seeds < (seed + 1 - seeds) * rounds:
                numpy_times.append(numpy())
            elapsed, reply = request(path, str(TRIALS), str(seed), "discount_rate", "0.1")
            value, error = map(float, reply.split())
            found.append((elapsed, value, error))
    times, values, errors = zip(*found[seeds:], strict=True)
    if (spread := stdev(values)) == 0:
        raise Failure("every seed gave the same answer")
    needed = variance / spread**2
    theirs = needed * median(numpy_times)
    return [
        f"`{path}`",
        f"{1000 * found[0][0]:,.0f}",
        f"{1000 * median(each[0] for each in found[1:21]):.1f}",
        f"{1000 * median(times):.1f}",
        f"{needed / TRIALS:.1f}",
        f"{1000 * theirs:,.0f}",
        f"{theirs / median(times):.1f}",
        f"{fmean(errors) / (1.96 * spread):.2f}",
    ]


def measure(rounds: int) -> Table:
    rows = benchmark_numpy.simulate(PEER_TRIALS, 1)
    times = ["First, ms", "Next 20, ms", "Warm, ms"]
    return [
        ["Figure", *times, "Gain in trials", "NumPy, ms", "Speed", "Stated error over true"],
        *(row(path, variance(rows), rounds) for path, variance in FIGURES.items()),
    ]
