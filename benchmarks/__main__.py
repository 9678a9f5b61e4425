"""Prints every ratio, or those of the parts named on the command line."""

import sys
from importlib import import_module

from benchmarks.report import HEADER

PARTS = ("browser", "games", "writes", "scaling", "crowd", "hub", "syncing", "nearby", "odds")

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown part: {', '.join(sorted(unknown))}. The parts are {', '.join(PARTS)}.")
print(HEADER)
for part in sys.argv[1:] or PARTS:
    for row in import_module(f"benchmarks.{part}").rows():
        print(row, flush=True)
