"""Calls summary.c, and gives its figures under the keys of gpurisk's JSON."""

import ctypes
from typing import Any

import numpy as np

from peers.benchmark_c import TABLES, library
from peers.benchmark_numpy import H

OUTPUTS = (
    "tco capex_total opex_total residual_value cost_per_useful_gpu_hour npv payback_month"
    " monthly_benefit present_cost burst_cost useful_gpu_hours energy_kwh goodput"
    " optimal_interval_minutes"
)
CATEGORIES = "servers networking storage facility power staff software maintenance residual"
FIGURES = "mean sd min max below_max p1 p5 p10 p25 p50 p70 p75 p80 p90 p95 p99"


def summarise(trials: int, seed: int) -> dict[str, Any]:
    outputs, categories, keys = OUTPUTS.split(), CATEGORIES.split(), FIGURES.split()
    out = np.empty((len(outputs) + len(categories), len(keys)))
    counts = ctypes.c_size_t(trials), ctypes.c_uint64(seed)
    if library("summary").summarise(*counts, TABLES.ctypes, out.ctypes) != 0:
        raise MemoryError
    months = out[outputs.index("payback_month")]
    months[months > H + 0.5] = np.inf
    rows = [dict(zip(keys, row, strict=True)) for row in out]
    return {
        "outputs": dict(zip(outputs, rows[: len(outputs)], strict=True)),
        "breakdown": dict(zip(categories, rows[len(outputs) :], strict=True)),
        "payback": {"probability": months[keys.index("below_max")]},
    }
