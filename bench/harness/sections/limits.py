"""Input just past each limit, which must be refused in words that name the limit, and the largest
input within the limits, which must run 10,000 trials or say in one line that memory ran out.
Each is one whole process in a 256 MB heap.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness.programs import GPURISK, JAVA_OPTS
from harness.report import Table
from harness.workloads import Failure

SCENARIO_BYTES = 5 << 20
PATIENCE_SECONDS = 120


class Case(NamedTuple):
    name: str
    scenario: str
    # What the refusal must say. A scenario with none must run.
    refusal: str = ""
    trials: str = "10k"


def custom(variables: Iterable[str], *outputs: str) -> str:
    lines = ["model: custom", "variables:", "  one: 1"]
    lines += [f"  v{i}: {formula}" for i, formula in enumerate(variables)]
    lines += ["outputs:", *(f"  y{i}: {formula}" for i, formula in enumerate(outputs))]
    return "\n".join(lines) + "\n"


def total(count: int) -> str:
    return " + ".join(f"v{i}" for i in range(count))


def fields(count: int) -> str:
    """The variable `one` and the output count among them."""
    return custom(["normal(0, 1)", *(f"v0 * {i}" for i in range(count - 3))], total(count - 2))


def uncertain(count: int) -> str:
    return custom((f"pert(0, {i + 1}, 9k)" for i in range(count)), total(count))


def correlated(count: int) -> str:
    pairs = (f"  - {{between: [v{i}, v{i + 1}], rank: 0.3}}\n" for i in range(count - 1))
    return uncertain(count) + "correlations:\n" + "".join(pairs)


def nested(levels: int) -> str:
    return custom([], "abs(" * levels + "normal(0, 1)" + ")" * levels)


def extending(folder: Path, levels: int) -> str:
    (folder / "0.yaml").write_text(custom([], "normal(0, 1)"))
    for level in range(1, levels):
        (folder / f"{level}.yaml").write_text(f"extends: {level - 1}.yaml\n")
    return f"extends: {levels - 1}.yaml\n"


def filling(term: str) -> str:
    """One formula, of as many terms as a scenario has room for."""
    count = (SCENARIO_BYTES - 100) // (len(term.format(999_999)) + 1)
    return custom(["normal(0, 1)"], "+".join(term.format(i) for i in range(count)))


def refused(folder: Path) -> Iterator[Case]:
    yield Case("A scenario over 5 MB", custom([], "1") + "#" * SCENARIO_BYTES, "5 MB")
    yield Case("A formula nested 100,000 deep", nested(100_000), "limit of 64")
    yield Case("YAML nested 100,000 deep", custom([], "[" * 100_000), "limit of 64")
    yield Case("65 levels of extends", extending(folder, 65), "limit of 64")
    yield Case("10,001 fields", fields(10_001), "10,000")
    yield Case("150,000 fields", fields(150_000), "10,000")
    yield Case("2,001 uncertain inputs", uncertain(2001), "2,000")
    yield Case("5 MB of draws in one formula", filling("normal({},1)"), "2,000")
    misspelt = custom((f"w{i}" for i in range(9990)), "1")
    yield Case("9,990 unknown names", misspelt, "after 500 mistakes")
    yield Case("201 correlated inputs", correlated(201), "200")
    yield Case("Over 10^12 trials", custom([], "1"), "10^12", trials="1000000000001")
    hopeless = "extends: train-70b\nreliability: {gpu_mtbf_hours: 1}\n"
    yield Case("Over 10^6 failures in a trial", hopeless, "10^6")
    with (folder / "big.csv").open("w") as sparse:
        sparse.truncate(2_000_000_001)
    yield Case("A data file over 2 GB", custom([], 'empirical("big.csv")'), "2 GB")


def allowed(folder: Path) -> Iterator[Case]:
    yield Case("10,000 fields", fields(10_000))
    yield Case("2,000 uncertain inputs", uncertain(2000))
    shapes = "+".join(f"gamma({1 + i / 1000}, 1)" for i in range(10_000))
    yield Case("10,000 different distributions", custom([], shapes))
    yield Case("200 correlated inputs", correlated(200))
    chain = [*(f"v{i + 1} * 0.999 + 1" for i in range(9990)), "normal(0, 1)"]
    yield Case("A chain of 9,990 names", custom(chain, "v0"))
    yield Case("A formula nested 62 deep", nested(62))
    yield Case("64 levels of extends", extending(folder, 64))
    outputs = (f"v0 * {i + 1}" for i in range(100))
    yield Case("100 outputs", custom(["normal(0, 1)"], *outputs))
    yield Case("9,990 outputs", custom(["normal(0, 1)"], *(f"v0 * {i + 1}" for i in range(9990))))
    yield Case("A 5 MB formula", filling("v0*{}"))
    yield Case("A 5 MB formula of ones", filling("1"))


def row(case: Case, folder: Path) -> list[str]:
    file = folder / "scenario.yaml"
    file.write_text(case.scenario)
    start = time.perf_counter()
    try:
        done = subprocess.run(
            [GPURISK, "run", str(file), "--trials", case.trials, "--format", "json"],
            env={**os.environ, "GPURISK_JAVA_OPTS": f"{JAVA_OPTS} -Xmx256m"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{case.name}: no answer in {PATIENCE_SECONDS} seconds") from None
    elapsed = f"{time.perf_counter() - start:.1f}"
    cause, _, rest = done.stderr.partition("\n")
    if case.refusal and done.returncode == 2 and case.refusal in cause:
        return [case.name, "Refused", elapsed]
    if not case.refusal and done.returncode == 0:
        return [case.name, "Ran", elapsed]
    if not case.refusal and done.returncode == 1 and "out of memory" in cause and not rest:
        return [case.name, "Out of memory, said in one line", elapsed]
    raise Failure(f"{case.name}: exit {done.returncode}: {done.stderr[:500]}")


def measure(_rounds: int) -> Table:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = [row(case, folder) for cases in (refused, allowed) for case in cases(folder)]
    return [["Input", "Outcome", "Seconds"], *rows]
