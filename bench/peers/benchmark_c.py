"""Compiles benchmark.c for this processor, and calls it."""

import ctypes
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from scipy import special, stats

from peers.benchmark_numpy import H, Z
from peers.common import Array, shape

COMPILER = os.environ.get("CC", "cc")
# The last four only let the compiler vectorise sqrt, min and max.
FLAGS = (
    "-O3 -march=native -fopenmp-simd"
    " -fno-math-errno -fno-trapping-math -ffinite-math-only -fno-signed-zeros"
)
PERTS = (0.45, 0.7, 0.9), (0, 0.1, 0.3), (220e3, 245e3, 290e3), (0.01, 0.025, 0.06)
TABLES = np.array([stats.beta(*shape(*p), p[0], p[2] - p[0]).ppf(special.ndtr(Z)) for p in PERTS])


@cache
def library(name: str) -> ctypes.CDLL:
    source = Path(__file__).with_name(f"{name}.c")
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/{name}.so"
        flags = [*FLAGS.split(), "-shared", "-fPIC"]
        subprocess.run([COMPILER, *flags, str(source), "-o", path, "-lm"], check=True)
        return ctypes.CDLL(path)


def simulate(trials: int, seed: int) -> Array:
    out = np.empty((4, trials))
    library("benchmark").simulate(
        ctypes.c_size_t(trials), ctypes.c_uint64(seed), TABLES.ctypes, out.ctypes
    )
    out[2, out[2] > H] = np.inf
    return out
