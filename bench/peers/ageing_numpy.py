"""ageing.yaml by hand in NumPy, with all that depends on the month alone worked out once."""

import numpy as np
from numpy.random import Generator

from peers.common import Array, in_chunks, lognormal

H, HOURS, STAFF = 48, 1024 * 730, 100e3
RECOVERY, PERIOD, ROLLBACK = 17 / 60, 1 + 10 / 3600, -np.log1p(-0.02) / 24
# A month's power bill at full load is exp(MU + SIGMA z).
SIGMA = np.sqrt(np.log(1.04))
MU = np.log(716.8 * 730 * 1.3 * 0.09) - SIGMA**2 / 2
YEARS = np.arange(H) / 12
WEAR, GROWTH, RENT = 1.2**YEARS, 1.15**YEARS, 0.9**YEARS / 0.9
DISCOUNT = 1.07 ** -(YEARS + 1 / 12)


def chunk(rng: Generator, n: int) -> tuple[Array, ...]:
    delay, capex = rng.uniform(0, 3, n), 128 * rng.normal(250e3, 15e3, n)
    residual = np.maximum(capex * rng.uniform(0, 0.25, n), 3e6)
    demand, price = (
        lognormal(400e3, 700e3, rng.standard_normal(n)),
        rng.triangular(1.6, 2.2, 3.3, n),
    )
    node_rate = rng.uniform(2, 7, n) / 24000

    tco, npv, cum = capex - residual + H * STAFF, residual * DISCOUNT[-1] - capex, -capex
    hours, behind = np.zeros((2, n))
    for m in range(H):
        lam = node_rate * (32 * WEAR[m]) + ROLLBACK
        full = HOURS * lam / (np.exp(lam * RECOVERY) * (np.exp(lam * PERIOD) - 1))
        useful = np.minimum(demand * GROWTH[m], full / (node_rate * (130 * WEAR[m]) + 1))
        power = (0.25 + 0.75 * useful / full) * np.exp(rng.standard_normal(n) * SIGMA + MU)
        if m < 3:
            live = (m + 1 - delay).clip(0, 1)
            useful *= live
            power *= live
        cash = useful * price * RENT[m] - power - STAFF
        tco += power
        hours += useful
        npv += cash * DISCOUNT[m]
        cum += cash
        np.putmask(behind, cum < 0, m + 1)
    return tco, npv, np.where(cum < 0, np.inf, behind + 1), tco / hours


def simulate(trials: int, seed: int) -> Array:
    """Rows: tco, npv, payback_month, cost_per_useful_gpu_hour."""
    return in_chunks(chunk, trials, seed, 8192)
