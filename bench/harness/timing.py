"""Interleaved rounds, so that a machine whose speed drifts treats every rival alike."""

from collections.abc import Callable, Sequence
from statistics import median

# Does its work once, and returns the seconds taken: in all, or for a unit such as a trial.
Timer = Callable[[], float]


def take_turns(timers: Sequence[Timer], rounds: int) -> list[list[float]]:
    """Each timer's results, after one round that warms compilers and caches and is dropped."""
    times: list[list[float]] = [[] for _ in timers]
    order = list(range(len(timers)))
    for _ in range(rounds + 1):
        for i in order:
            times[i].append(timers[i]())
        order.reverse()
    return [each[1:] for each in times]


def ratio(above: Sequence[float], below: Sequence[float]) -> str:
    ratios = [a / b for a, b in zip(above, below, strict=True)]
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def seconds(times: Sequence[float]) -> str:
    return f"{median(times):.3f}"


def nanoseconds(times: Sequence[float]) -> str:
    return f"{median(times) * 1e9:,.0f}"
