"""A training trial's cost should follow its failures and not its saves (seventy-b, one thread,
warm), and advice from constant flags should cost no more than starting (whole processes)."""

from harness.programs import GPURISK, WARM_TRIALS, cold, warm_gpurisk
from harness.report import Table
from harness.timing import nanoseconds, ratio, seconds, take_turns
from harness.workloads import SEVENTY_B, Failure

FLAGS = "--gpus 16384 --gpu-mtbf-hours 50000 --stall-seconds 30 --restart-minutes 5"


def measure(rounds: int) -> Table:
    with warm_gpurisk() as gpurisk:

        def saving_often() -> float:
            override = ("--set", "checkpoint.interval_minutes=12")
            elapsed, report = gpurisk.run(SEVENTY_B.file, WARM_TRIALS, *override)
            # The mean run is 30.5 days of work, at 120 saves a day.
            if not 3650 < (saves := report["outputs"]["checkpoints"]["mean"]) < 3670:
                raise Failure(f"saving every 12 minutes gave {saves} saves")
            return elapsed / WARM_TRIALS

        often, seldom = take_turns([saving_often, gpurisk.timer(SEVENTY_B)], rounds)
    advice, usage = take_turns(
        [cold(GPURISK, "checkpoint", *FLAGS.split()), cold(GPURISK, "--help")], rounds
    )
    return [
        ["Work", "Time", "Beside", "Time", "Ratio"],
        [
            "A trial that saves every 12 minutes",
            f"{nanoseconds(often)} ns",
            "Every 120 minutes",
            f"{nanoseconds(seldom)} ns",
            ratio(often, seldom),
        ],
        [
            "`checkpoint` with constant flags",
            f"{seconds(advice)} s",
            "`--help`",
            f"{seconds(usage)} s",
            ratio(advice, usage),
        ],
    ]
