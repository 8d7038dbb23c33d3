"""The benchmark scenario in a 256 MB heap, once, as a whole process on every core."""

import json

from harness.programs import GPURISK, process
from harness.report import Table
from harness.workloads import BENCHMARK

TRIALS = 100_000_000


def measure(_rounds: int) -> Table:
    command = (GPURISK, "run", BENCHMARK.file, "--trials", str(TRIALS), "--format", "json")
    elapsed, output = process(*command, java_opts="-Xmx256m")
    report = json.loads(output)
    BENCHMARK.check_report(report)
    return [["Trials finished", "Seconds"], [f"{report['run']['trials']:,}", f"{elapsed:.1f}"]]
