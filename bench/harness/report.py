"""Markdown tables, and the machine that they were measured on."""

import os
import platform
import subprocess
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from harness.programs import JAVA

# The first row holds the headings.
Table = Sequence[Sequence[str]]


def markdown(table: Table) -> str:
    rows = [table[0], ["---"] * len(table[0]), *table[1:]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def first_line(*command: str) -> str:
    return subprocess.check_output(command, text=True).splitlines()[0]


def processor() -> str:
    if platform.system() == "Darwin":
        return first_line("sysctl", "-n", "machdep.cpu.brand_string")
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text().splitlines())
    facts = {key.strip(): value.strip() for key, _, value in lines}
    if "model name" not in facts:
        return platform.machine()
    flags = facts.get("flags", "").split()
    vectors = next((name for name in ("avx512f", "avx2", "avx") if name in flags), "no AVX")
    return f"{facts['model name']} (family {facts.get('cpu family')}, {vectors})"


def machine() -> str:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()},"
        f" load {os.getloadavg()[0]:.1f} at the start. {first_line(JAVA, '--version')};"
        f" Python {platform.python_version()}, NumPy {version('numpy')}, Numba {version('numba')}."
    )
