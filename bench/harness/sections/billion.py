"""A billion trials of the benchmark scenario in a 256 MB heap, saving its progress every minute:
once, as a whole process on every core."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import GPURISK, process
from harness.report import Table
from harness.scale import scaled
from harness.workloads import BENCHMARK

TRIALS = 1_000_000_000


def measure(_rounds: int) -> Table:
    with TemporaryDirectory() as folder:
        state = Path(folder, "state")
        flags = ("--trials", str(scaled(TRIALS)), "--state", str(state), "--format", "json")
        elapsed, output = process(GPURISK, "run", BENCHMARK.file, *flags, java_opts="-Xmx256m")
        size = state.stat().st_size
    report = json.loads(output)
    BENCHMARK.check_report(report)
    return [
        ["Trials finished", "Seconds", "State file, kB"],
        [f"{report['run']['trials']:,}", f"{elapsed:.1f}", f"{size / 1000:,.0f}"],
    ]
