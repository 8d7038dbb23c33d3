"""What each analysis costs beside plain runs of the benchmark scenario: whole processes, with
default trials and threads."""

from tempfile import TemporaryDirectory

from harness.programs import GPURISK, cold
from harness.report import Table
from harness.timing import ratio, seconds, take_turns
from harness.workloads import BENCHMARK, FOLDER

RIVALS = str(FOLDER / "options.yaml")
OPTIONS = ("as_quoted", "cheaper_fabric", "liquid_cooled")


def measure(rounds: int) -> Table:
    each_option = [cold(GPURISK, "run", RIVALS, "--option", name) for name in OPTIONS]
    with TemporaryDirectory() as folder:
        timers = [
            cold(GPURISK, "run", BENCHMARK.file),
            cold(GPURISK, "sensitivity", BENCHMARK.file),
            cold(GPURISK, "run", BENCHMARK.file, "--out", f"{folder}/report.html"),
            cold(GPURISK, "compare", RIVALS),
            lambda: sum(timer() for timer in each_option),
        ]
        run, sensitivity, html, compare, apart = take_turns(timers, rounds)
    pairs = [
        ("`sensitivity`", sensitivity, "`run`", run),
        ("`run --out report.html`", html, "`run`", run),
        (f"`compare` of {len(OPTIONS)} options", compare, "A `run` of each", apart),
    ]
    return [
        ["Command", "Seconds", "Beside", "Seconds", "Ratio"],
        *([name, seconds(a), other, seconds(b), ratio(a, b)] for name, a, other, b in pairs),
    ]
