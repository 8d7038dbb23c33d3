"""seventy-b.yaml by hand in NumPy: all the unfinished trials jump to their next failure at once.

Time is counted in periods of one interval and its save, so floor() gives the work banked.
"""

import numpy as np
from numpy.random import Generator

from peers.common import Array, in_chunks, lognormal, pert

GPUS, INTERVAL, RESTART, SAVE = 2048, 2.0, 1 / 3, 14.0
# Dropping the finished trials costs more than a jump, so it is done only this often.
JUMPS = 8


def play(rng: Generator, length: Array, mean_gap: Array, restart: Array) -> tuple[Array, Array]:
    """Each run's time lost and its count of failures."""
    n = len(length)
    all_lost, all_failures = np.zeros((2, n))
    trial, left = np.arange(n), length.copy()
    first = True
    while n := len(trial):
        alive, lost, failures = np.ones(n, np.bool_), np.zeros(n), np.zeros(n, np.uint8)
        running, banked = np.empty((2, n))
        for _ in range(JUMPS):
            rng.standard_exponential(out=running)
            running *= mean_gap
            if not first:
                running -= restart  # Below 0, the failure came during the restart.
            first = False
            alive &= running < left
            np.floor(running.clip(0, np.inf, out=banked), out=banked)
            left -= banked
            running -= banked
            running *= alive
            lost += running
            failures += alive.view(np.uint8)
        all_lost[trial] += lost + failures * restart
        all_failures[trial] += failures
        keep = np.flatnonzero(alive)
        trial, left, mean_gap, restart = trial[keep], left[keep], mean_gap[keep], restart[keep]
    return all_lost, all_failures


def chunk(rng: Generator, n: int) -> tuple[Array, ...]:
    work = 24 * pert(rng, 27, 30, 36, n)
    lam = GPUS / lognormal(25e3, 80e3, rng.standard_normal(n))
    lam -= np.log(rng.uniform(0.97, 0.98, n)) / 24
    stall, saves = 700 / 3600 / rng.uniform(10, 50, n), np.ceil(work / INTERVAL)
    period = INTERVAL + stall
    length = (work + saves * stall) / period
    lost, failures = play(rng, length, 1 / (lam * period), RESTART / period)
    days = (length + lost) * period / 24
    items = 5000 * (days / 30 + 1) + 20e3 * rng.integers(3, 6, n)
    compute = GPUS * 24 * days * rng.triangular(2.9, 3.1, 3.5, n)
    return days, failures, saves, compute + SAVE * saves + items


def simulate(trials: int, seed: int) -> Array:
    """Rows: wall_days, failures, checkpoints, total_cost."""
    return in_chunks(chunk, trials, seed, 65536)
