"""seventy-b.yaml by hand in Numba: each trial jumps from failure to failure."""

import numpy as np
from numpy.random import Generator

from peers.common import Array
from peers.compiled import filled, jit, lognormal, pert
from peers.seventy_b_numpy import GPUS, INTERVAL, RESTART, SAVE


@jit
def run(rng: Generator, out: Array) -> None:
    for i in range(out.shape[1]):
        work = 24 * pert(rng, 27.0, 30.0, 36.0)
        lam = GPUS / lognormal(25e3, 80e3, rng.standard_normal())
        lam -= np.log(rng.uniform(0.97, 0.98)) / 24
        stall, saves = 700 / 3600 / rng.uniform(10.0, 50.0), np.ceil(work / INTERVAL)
        period = INTERVAL + stall
        mean_gap, restart = 1 / (lam * period), RESTART / period
        left, wall, failures = (work + saves * stall) / period, 0.0, 0
        running = mean_gap * rng.standard_exponential()
        while running < left:
            failures += 1
            wall += running + restart
            left -= np.floor(max(running, 0.0))
            running = mean_gap * rng.standard_exponential() - restart
        days = (wall + left) * period / 24
        items = 5000 * (days / 30 + 1) + 20e3 * np.floor(rng.uniform(3.0, 6.0))
        cost = GPUS * 24 * days * rng.triangular(2.9, 3.1, 3.5) + SAVE * saves + items
        out[0, i], out[1, i], out[2, i], out[3, i] = days, failures, saves, cost


def simulate(trials: int, seed: int) -> Array:
    return filled(run, trials, seed)
