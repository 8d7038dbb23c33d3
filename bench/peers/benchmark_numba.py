"""benchmark.yaml by hand in Numba: one scalar loop per trial, NumPy's Generator."""

import numpy as np
from numpy.random import Generator

from peers.benchmark_numpy import (
    GPUS,
    IT_KW,
    KEEP,
    RESALE,
    RESTART,
    SAVE,
    STALL,
    STEP,
    UTIL,
    VAR,
    H,
)
from peers.common import Array
from peers.compiled import filled, inline, jit, lognormal, pert

M = np.arange(H)
COLO, WAGE, DISCOUNT = IT_KW * 140 * 1.03 ** (M / 12), 1.04 ** (M / 12), 1.1 ** (-(M + 1) / 12)
R1, R2 = 2 * np.sin(np.pi * 0.3 / 6), 2 * np.sin(np.pi * 0.6 / 6)


@inline
def lookup(table: Array, z: float) -> float:
    x = (min(max(z, -6.0), 5.999) + 6) * (2048 / 12)
    i = int(x)
    return float(table[i] + (x - i) * (table[i + 1] - table[i]))


@jit
def run(rng: Generator, out: Array) -> None:
    for i in range(out.shape[1]):
        a, b = rng.standard_normal(), rng.standard_normal()
        util = lookup(UTIL, a)
        price = lognormal(2.4, 3.8, R1 * a + np.sqrt(1 - R1 * R1) * rng.standard_normal())
        trend = (0.88 + 0.05 * b) ** (1 / 12)
        resale = lookup(RESALE, R2 * b + np.sqrt(1 - R2 * R2) * rng.standard_normal())
        delay, servers = rng.triangular(0.0, 1.0, 4.0), 64 * pert(rng, 220e3, 245e3, 290e3)
        capex = servers + rng.triangular(2.2e6, 2.6e6, 3.4e6) + 900e3
        staff, support = rng.normal(230e3, 25e3) / 4, capex * (0.015 / 12)
        power = IT_KW * 730 * rng.uniform(1.2, 1.4) * lognormal(0.07, 0.13, rng.standard_normal())
        rate = 1 / lognormal(25e3, 80e3, rng.standard_normal())
        lam = GPUS * rate - np.log1p(-pert(rng, 0.01, 0.025, 0.06)) / 24
        lost = np.exp(lam * RESTART)
        p = np.sqrt(2 - 2 * (1 - SAVE * lam / (GPUS * price * lost)) * np.exp(-lam * STALL))
        tail = -43 / 540 + p * (769 / 17280 - p * 221 / 8505)
        t = p * (1 + p * (-1 / 3 + p * (11 / 72 + p * tail))) / lam
        t = min(max(t, 1 / 3600), 168.0)
        cycle = lost * np.expm1(lam * (t + STALL)) / lam
        full, available = GPUS * 730 * t / cycle, 1 / (1 + 192 * rate)
        wear, rent = 730 * (GPUS * 1500 * rate + SAVE / cycle), price / 0.85
        x = opex = useful = 0.0
        cum = npv = -capex
        behind = 0
        for m in range(H):
            age = m + 1 - delay
            live = min(max(age, 0.0), 1.0)
            load = min(util * (0.5 + 0.125 * min(max(age, 0.0), 4.0)), available)
            busy = live * load
            cost = power * live * (0.3 + 0.7 * load) * np.exp(x - VAR[m] / 2)
            cost += wear * busy + staff * WAGE[m] + support + COLO[m]
            cash = full * busy * rent - cost
            opex += cost
            useful += full * busy
            cum += cash
            npv += cash * DISCOUNT[m]
            if cum < 0:
                behind = m + 1
            rent *= trend
            if m < H - 1:
                x = KEEP * x + STEP * rng.standard_normal()
        tco = capex + opex - resale * servers
        out[0, i], out[1, i] = tco, npv + resale * servers * DISCOUNT[H - 1]
        out[2, i], out[3, i] = behind + 1, tco / useful


def simulate(trials: int, seed: int) -> Array:
    out = filled(run, trials, seed)
    out[2, out[2] > H] = np.inf  # Fast maths may assume that nothing is infinite.
    return out
