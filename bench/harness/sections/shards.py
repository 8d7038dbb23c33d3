"""The benchmark scenario's shards: their size, and the CPU time to make and to merge them, in a
256 MB heap."""

import json
import resource
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from harness.programs import GPURISK, process
from harness.report import Table
from harness.scale import scaled
from harness.workloads import BENCHMARK

# The number of shards, and the trials in each.
SPLITS = ((2, 1_000_000), (50, 1_000_000), (2, 10_000_000), (2, 100_000_000))


def cpu_seconds(*arguments: str) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    process(GPURISK, *arguments, java_opts="-Xmx256m")
    return used() - before


def row(count: int, trials: int, rounds: int) -> list[str]:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{i}.shard") for i in range(1, count + 1)]
        run = ("run", BENCHMARK.file, "--trials", str(count * trials))
        making = [cpu_seconds(*run, "--shard", f"{f.stem}/{count}", "--out", str(f)) for f in files]
        result = Path(folder, "result.json")
        merge = ("merge", *map(str, files), "--out", str(result))
        merging = [cpu_seconds(*merge) for _ in range(rounds)]
        BENCHMARK.check_report(json.loads(result.read_text()))
        size = mean(file.stat().st_size for file in files)
    seconds = [f"{median(times):.2f}" for times in (making, merging)]
    return [str(count), f"{trials:,}", f"{size / 1000:,.0f}", *seconds]


def measure(rounds: int) -> Table:
    return [
        ["Shards", "Trials each", "kB each", "CPU seconds each", "CPU seconds to merge all"],
        *(row(count, scaled(trials), rounds) for count, trials in SPLITS),
    ]
