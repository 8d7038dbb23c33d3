"""Shrinks the long sections, to try them out: GPURISK_BENCH_SCALE=0.01 does a hundredth."""

import os


def scaled(count: int) -> int:
    return max(2, round(count * float(os.environ.get("GPURISK_BENCH_SCALE", "1"))))
