"""Times gpurisk beside its peers and prints Markdown tables."""

import argparse
import importlib
import inspect
import pkgutil
import sys

from harness import sections
from harness.report import machine, markdown
from harness.workloads import Failure


def main() -> int:
    found = [module.name for module in pkgutil.iter_modules(sections.__path__)]
    known = sorted(found, key=lambda name: (name != "peers", name))
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(known))
    parser.add_argument("--rounds", type=int, default=5, help="timings of each (default 5)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in known]:
        parser.error(f"no section {unknown[0]}; there are {', '.join(known)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")

    print(machine())
    print(
        f"\nRivals take turns for {arguments.rounds} rounds. A time is the median of its rounds,"
        " and a ratio is the median of each round's ratio, with the least and the greatest.",
        flush=True,
    )
    status = 0
    for name in arguments.sections or known:
        section = importlib.import_module(f"{sections.__name__}.{name}")
        print(f"\n## {name}\n\n{inspect.getdoc(section)}\n", flush=True)
        try:
            print(markdown(section.measure(arguments.rounds)), flush=True)
        except Failure as failure:
            print(f"Failed: {failure}", flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
