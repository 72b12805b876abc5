"""`python -m benchmarks.speed [PART...]` prints each figure beside its target, and exits 1 if one is missed."""

import os
import sys

import tests.conftest  # noqa: F401  (dummy AWS keys, and no address but loopback)
from benchmarks.speed.cold import cold
from benchmarks.speed.cost import cost
from benchmarks.speed.gateway import gateway
from benchmarks.speed.latency import claims, demo, gate, receipts, stream, tick
from benchmarks.speed.scale import scale

PARTS = {part.__name__: part for part in (receipts, gate, gateway, claims, stream, tick, demo, cold, cost, scale)}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {unknown.pop()}. The parts are {', '.join(PARTS)}.")
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
held = True
for name in sys.argv[1:] or PARTS:
    for figure in PARTS[name]():
        print(figure, flush=True)
        held &= figure.holds
sys.exit(not held)
