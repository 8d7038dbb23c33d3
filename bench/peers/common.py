"""What the NumPy peers share."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[np.float64]
Z_90 = 1.2815515655446004


def shape(lo: float, mode: float, hi: float) -> tuple[float, float]:
    """A PERT's alpha and beta."""
    return 1 + 4 * (mode - lo) / (hi - lo), 1 + 4 * (hi - mode) / (hi - lo)


def pert(rng: Generator, lo: float, mode: float, hi: float, n: int) -> Array:
    return lo + (hi - lo) * rng.beta(*shape(lo, mode, hi), n)


def lognormal(p10: float, p90: float, z: Array) -> Array:
    values: Array = np.sqrt(p10 * p90) * np.exp(np.log(p90 / p10) / (2 * Z_90) * z)
    return values


def in_chunks(
    chunk: Callable[[Generator, int], Sequence[Array]], trials: int, seed: int, size: int
) -> Array:
    """Four rows of a value a trial, made a cache's worth at a time."""
    rng, out = np.random.default_rng(seed), np.empty((4, trials))
    for i in range(0, trials, size):
        out[:, i : i + size] = chunk(rng, min(size, trials - i))
    return out
