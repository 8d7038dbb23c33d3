"""benchmark.yaml by hand in NumPy: cache-sized chunks, Generator's own samplers."""

import numpy as np
from numpy.random import Generator
from scipy import special, stats

from peers.common import Array, in_chunks, lognormal, pert, shape

H, GPUS, IT_KW, STALL, RESTART, SAVE = 60, 512, 588.8, 70 / 3600, 1 / 3, 14.0
KEEP, STEP = 0.5 ** (1 / 12), 0.2 / 12**0.5
VAR = STEP**2 * (1 - KEEP ** (2 * np.arange(H))) / (1 - KEEP**2)
Z = np.linspace(-6, 6, 2049)


# Correlated PERTs need an inverse CDF. SciPy's is slow, so tabulate it against the normal score.
UTIL = stats.beta(*shape(0.45, 0.7, 0.9), 0.45, 0.45).ppf(special.ndtr(Z))
RESALE = stats.beta(*shape(0, 0.1, 0.3), 0, 0.3).ppf(special.ndtr(Z))


def chunk(rng: Generator, n: int) -> tuple[Array, ...]:
    def partner(z: Array, rank: float) -> Array:
        r = 2 * np.sin(np.pi * rank / 6)
        score: Array = r * z + np.sqrt(1 - r * r) * rng.standard_normal(n)
        return score

    z = rng.standard_normal((4, n))
    util, price = np.interp(z[0], Z, UTIL), lognormal(2.4, 3.8, partner(z[0], 0.3))
    trend, resale = (0.88 + 0.05 * z[1]) ** (1 / 12), np.interp(partner(z[1], 0.6), Z, RESALE)
    delay, servers = rng.triangular(0, 1, 4, n), 64 * pert(rng, 220e3, 245e3, 290e3, n)
    capex = servers + rng.triangular(2.2e6, 2.6e6, 3.4e6, n) + 900e3
    staff, support = rng.normal(230e3, 25e3, n) / 4, capex * (0.015 / 12)
    power = IT_KW * 730 * rng.uniform(1.2, 1.4, n) * lognormal(0.07, 0.13, z[2])
    rate = 1 / lognormal(25e3, 80e3, z[3])

    lam = GPUS * rate - np.log1p(-pert(rng, 0.01, 0.025, 0.06, n)) / 24
    lost = np.exp(lam * RESTART)
    p = np.sqrt(2 - 2 * (1 - SAVE * lam / (GPUS * price * lost)) * np.exp(-lam * STALL))
    # The series for Lambert's W about its branch point.
    t = p * np.polyval([-221 / 8505, 769 / 17280, -43 / 540, 11 / 72, -1 / 3, 1], p) / lam
    t = np.clip(t, 1 / 3600, 168)
    cycle = lost * np.expm1(lam * (t + STALL)) / lam
    full, available = GPUS * 730 * t / cycle, 1 / (1 + 192 * rate)
    wear, rent = 730 * (GPUS * 1500 * rate + SAVE / cycle), price / 0.85

    x, opex, useful, behind = np.zeros((4, n))
    cum, npv = -capex, -capex
    for m in range(1, H + 1):
        age, years = m - delay, (m - 1) / 12
        live = age.clip(0, 1)
        load = np.minimum(util * (0.5 + 0.125 * age.clip(0, 4)), available)
        busy = live * load
        work = full * busy
        cost = power * live * (0.3 + 0.7 * load) * np.exp(x - VAR[m - 1] / 2) + wear * busy
        cost += staff * 1.04**years + support + IT_KW * 140 * 1.03**years
        cash = work * rent - cost
        opex += cost
        useful += work
        cum += cash
        npv += cash * 1.1 ** (-m / 12)
        np.putmask(behind, cum < 0, m)
        rent *= trend
        if m < H:
            x *= KEEP
            x += STEP * rng.standard_normal(n)
    residual = resale * servers
    tco = capex + opex - residual
    return (
        tco,
        npv + residual * 1.1 ** (-H / 12),
        np.where(cum < 0, np.inf, behind + 1),
        tco / useful,
    )


def simulate(trials: int, seed: int) -> Array:
    """Rows: tco, npv, payback_month, cost_per_useful_gpu_hour."""
    return in_chunks(chunk, trials, seed, 8192)


if __name__ == "__main__":
    out = simulate(1_000_000, 0)
    percentiles = np.quantile(out, [0.1, 0.5, 0.9], axis=1, method="inverted_cdf")
    print(percentiles.T, np.isfinite(out[2]).mean())
