"""`optimize` over three variables beside a sweep of the same 10,000 points: whole processes, once
each, on every core and with the same draws."""

import json

from harness.programs import GPURISK, process
from harness.report import Table
from harness.scale import scaled
from harness.workloads import FOLDER, Failure

AXES = ("owned=8..104:step=4", "added=4..80:step=4", "trigger=30k..125k:step=5k")
POINTS = 10_000
TRIALS = (4_096, 65_536)


def row(trials: int) -> list[str]:
    flags = [word for axis in AXES for word in ("--vary", axis)]
    flags += ["--trials", str(trials), "--sampler", "sobol", "--format", "json"]
    file = str(FOLDER / "three-choices.yaml")
    searching, output = process(GPURISK, "optimize", file, *flags)
    found = json.loads(output)["optimize"]
    sweeping, output = process(GPURISK, "sweep", file, *flags)
    points = json.loads(output)["sweep"]["points"]
    if len(points) != POINTS:
        raise Failure(f"the sweep has {len(points)} points, not {POINTS}")
    best = max(point["outputs"]["npv"]["mean"] for point in points)
    chosen = next(point for point in points if point["values"] == found["best"])
    shortfall = best - chosen["outputs"]["npv"]["mean"]
    if shortfall > found["objective"]["error"]:
        raise Failure(f"optimize chose {found['best']}, which is {shortfall} short of the best")
    return [
        f"{trials:,}",
        str(found["evaluations"]),
        f"{shortfall:,.0f}",
        f"{searching:.1f}",
        f"{sweeping:.1f}",
        f"{searching / sweeping:.3f}",
    ]


def measure(_rounds: int) -> Table:
    return [
        ["Trials", "Candidates", "Short of the best", "Seconds", "Sweep, seconds", "Ratio"],
        *(row(scaled(trials)) for trials in TRIALS),
    ]
