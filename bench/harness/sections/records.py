"""`fit jobs` on a `sacct` export of a million rows and on a tenth of it, as whole processes in a
256 MB heap. Every row is a different job, which is the most that must be remembered. A third
export, of 1,000 rows, gives the time to start, which the last column takes off. The GPU-hours are
checked against the generator's own sum.
"""

import json
import random
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from harness.programs import GPURISK, process
from harness.report import Table
from harness.timing import Timer, ratio, seconds, take_turns
from harness.workloads import Failure

ROWS = (1_000_000, 100_000, 1_000)
YEAR_SECONDS = 365 * 86_400


def write_export(file: Path, rows: int) -> float:
    """Writes a year of jobs, and returns their GPU-hours."""
    draw = random.Random(1)
    origin = datetime.fromisoformat("2025-01-01")
    gpu_seconds = 0
    with file.open("w") as export:
        export.write("JobID|State|Start|End|AllocTRES|NodeList\n")
        for job in range(rows):
            start = origin + timedelta(seconds=job * YEAR_SECONDS // rows)
            elapsed, gpus = draw.randrange(60, 20_000), draw.choice((1, 2, 4, 8))
            state = "NODE_FAIL" if draw.random() < 0.001 else "COMPLETED"
            end = start + timedelta(seconds=elapsed)
            resources = f"cpu={8 * gpus},gres/gpu:h100={gpus},gres/gpu={gpus},mem=500G,node=1"
            times = f"{start.isoformat()}|{end.isoformat()}"
            export.write(f"{job + 1}|{state}|{times}|{resources}|node{job % 256}\n")
            gpu_seconds += gpus * elapsed
    return gpu_seconds / 3600


def timer(folder: Path, rows: int) -> Timer:
    file = folder / f"{rows}.txt"
    expected = write_export(file, rows)

    def once() -> float:
        command = (GPURISK, "fit", "jobs", str(file), "--gpus", "2048", "--format", "json")
        elapsed, output = process(*command, java_opts="-Xmx256m")
        fit = json.loads(output)["fit"]
        if fit["jobs"] != rows or abs(fit["gpu_hours"] / expected - 1) > 1e-9:
            raise Failure(f"{rows} jobs of {expected} GPU-hours were read as {fit['gpu_hours']}")
        return elapsed

    return once


def measure(rounds: int) -> Table:
    with tempfile.TemporaryDirectory() as folder:
        whole, tenth, start = take_turns([timer(Path(folder), rows) for rows in ROWS], rounds)

    def net(times: list[float]) -> list[float]:
        return [time - least for time, least in zip(times, start, strict=True)]

    return [
        ["Seconds, 1M rows", "100k rows", "1,000 rows", "1M over 100k", "Less the start"],
        [*map(seconds, (whole, tenth, start)), ratio(whole, tenth), ratio(net(whole), net(tenth))],
    ]
