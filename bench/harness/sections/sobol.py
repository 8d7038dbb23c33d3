"""Time to a given true error in the benchmark's payback probability, on one thread, warm.
Sobol's error is the standard deviation over 64 seeds, which leaves each speed uncertain by about
18%. Random sampling needs exactly p (1 - p) / error^2 trials to match it."""

from statistics import fmean, median, stdev

from harness.programs import python_peer, warm_gpurisk
from harness.report import Table
from harness.workloads import BENCHMARK, Failure

SEEDS = 64
SIZES = (2**16, 2**18, 2**20)


def measure(rounds: int) -> Table:
    numpy = python_peer(BENCHMARK, "NumPy")
    numpy_times: list[float] = []
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    answers: dict[int, list[float]] = {size: [] for size in SIZES}
    with warm_gpurisk() as gpurisk:
        gpurisk.warm_up(BENCHMARK)
        for _ in range(2):
            BENCHMARK.check_report(gpurisk.run(BENCHMARK.file, 2**21, "--sampler", "sobol")[1])
        for seed in range(SEEDS):
            if len(numpy_times) * SEEDS <= seed * rounds:
                numpy_times.append(numpy())
            for size in SIZES:
                flags = ("--sampler", "sobol", "--seed", str(seed + 1))
                elapsed, report = gpurisk.run(BENCHMARK.file, size, *flags)
                times[size].append(elapsed)
                answers[size].append(report["payback"]["probability"])

    table = [["Sobol trials", "Error", "Seconds", "Random trials", "NumPy's seconds", "Speed"]]
    for size in SIZES:
        p, error = fmean(answers[size]), stdev(answers[size])
        if error == 0:
            raise Failure("every seed gave the same answer")
        needed = p * (1 - p) / error**2
        ours, theirs = median(times[size]), needed * median(numpy_times)
        row = f"{size:,} {error:.6f} {ours:.3f} {needed:,.0f} {theirs:.2f} {theirs / ours:.1f}"
        table.append(row.split())
    return table
