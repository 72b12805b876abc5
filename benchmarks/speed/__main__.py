"""`python -m benchmarks.speed [PART...]` prints each figure beside its target, and exits 1 if one is missed."""

import argparse
import os
import sys
import time
from contextlib import ExitStack
from functools import partial

import tests.conftest  # noqa: F401  (dummy AWS keys, and no address but loopback)
from benchmarks.speed import CORES, ROOT, versions
from benchmarks.speed.cold import cold
from benchmarks.speed.cost import cost
from benchmarks.speed.gateway import gateway
from benchmarks.speed.latency import gate, start, stream, tick
from benchmarks.speed.scale import scale

trees = [ROOT]
PARTS = {part.__name__: partial(part, trees) for part in (versions.receipts, versions.claims, versions.audit)}
PARTS |= {part.__name__: part for part in (gate, gateway, stream, tick, start, cold, cost, scale)}

parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument("--beside", metavar="VERSION", help="a git revision or a folder, for receipts, claims and audit")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"There is no part {unknown.pop()}. The parts are {', '.join(PARTS)}.")

os.sched_setaffinity(0, CORES[-1:])
held, began = True, time.perf_counter()
with ExitStack() as stack:
    trees += [stack.enter_context(versions.checked_out(options.beside))] if options.beside else []
    for name in options.parts or PARTS:
        print(f"\n{name}, {time.perf_counter() - began:.0f} s into the run", flush=True)
        for figure in PARTS[name]():
            print(figure, flush=True)
            held &= figure.holds
print(f"\n{'Every target holds' if held else 'A target is missed'}. The run took {time.perf_counter() - began:.0f} s.")
sys.exit(not held)
