"""ageing.yaml by hand in Numba: one scalar loop a trial."""

import numpy as np
from numpy.random import Generator

from peers import ageing_numpy as given
from peers.common import Array
from peers.compiled import filled, jit, lognormal


@jit
def run(rng: Generator, out: Array) -> None:
    for i in range(out.shape[1]):
        delay, capex = rng.uniform(0.0, 3.0), 128 * rng.normal(250e3, 15e3)
        residual = max(capex * rng.uniform(0.0, 0.25), 3e6)
        demand = lognormal(400e3, 700e3, rng.standard_normal())
        price, node_rate = rng.triangular(1.6, 2.2, 3.3), rng.uniform(2.0, 7.0) / 24000
        tco, npv, cum = capex - residual, residual * given.DISCOUNT[-1] - capex, -capex
        hours, behind = 0.0, 0
        for m in range(given.H):
            live = min(max(m + 1 - delay, 0.0), 1.0)
            lam = 32 * node_rate * given.WEAR[m] + given.ROLLBACK
            cycle = np.exp(lam * given.RECOVERY) * (np.exp(lam * given.PERIOD) - 1) / lam
            available = 1 / (1 + 130 * node_rate * given.WEAR[m])
            load = min(demand * given.GROWTH[m] * cycle / given.HOURS, available)
            useful = given.HOURS * live * load / cycle
            bill = np.exp(given.MU + given.SIGMA * rng.standard_normal())
            cost = live * (0.25 + 0.75 * load) * bill + given.STAFF
            cash = useful * price * given.RENT[m] - cost
            tco += cost
            hours += useful
            npv += cash * given.DISCOUNT[m]
            cum += cash
            if cum < 0:
                behind = m + 1
        out[0, i], out[1, i], out[2, i], out[3, i] = tco, npv, behind + 1, tco / hours


def simulate(trials: int, seed: int) -> Array:
    out = filled(run, trials, seed)
    out[2, out[2] > given.H] = np.inf
    return out
