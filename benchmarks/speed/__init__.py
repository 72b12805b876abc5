"""Speed, memory and cost, against the simulated Bee. Linux only."""

import os
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
CORES = sorted(os.sched_getaffinity(0))  # before the run keeps to one


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self) -> bool:
        return (self.at_least or 0) <= self.value <= (self.value if self.at_most is None else self.at_most)

    def __str__(self) -> str:
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        target = "".join(f"{words} {bound:,g}" for words, bound in bounds if bound is not None)
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"{self.name:<62}{value:>9} {self.unit:<8}{target}{'' if self.holds else '  MISSED'}".rstrip()
