"""What the Numba peers share."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numpy as np
from numba import njit
from numpy.random import Generator

from peers.common import Z_90, Array

P = ParamSpec("P")
R = TypeVar("R")


def jit(function: Callable[P, R]) -> Callable[P, R]:
    return cast(Callable[P, R], njit(fastmath=True, error_model="numpy")(function))


def inline(function: Callable[P, R]) -> Callable[P, R]:
    return cast(Callable[P, R], njit(fastmath=True, inline="always")(function))


@inline
def lognormal(p10: float, p90: float, z: float) -> float:
    return float(np.sqrt(p10 * p90) * np.exp(np.log(p90 / p10) / (2 * Z_90) * z))


@inline
def pert(rng: Generator, lo: float, mode: float, hi: float) -> float:
    alpha, beta = 1 + 4 * (mode - lo) / (hi - lo), 1 + 4 * (hi - mode) / (hi - lo)
    return lo + (hi - lo) * rng.beta(alpha, beta)


def filled(run: Callable[[Generator, Array], None], trials: int, seed: int) -> Array:
    out = np.empty((4, trials))
    run(np.random.default_rng(seed), out)
    return out
