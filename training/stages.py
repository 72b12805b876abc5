"""What the reader learns, in order. Each stage is one pass over its examples."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from training import claim_examples, fact_examples
from training.cases import DATA, pairs, split, talks
from training.example import Example


class Stage(NamedTuple):
    examples: Callable[[Random], Iterator[Example]]
    rate: float


def _facts(pattern: str, rng: Random) -> Iterator[Example]:
    for file in sorted(DATA.glob(f"{pattern}.talk")):
        for talk in split(talks(file), development=False):
            yield from fact_examples.from_talk(talk, rng)
    for file in sorted(DATA.glob(f"{pattern}.pairs")):
        for pair in split(pairs(file), development=False):
            yield from fact_examples.from_pair(pair, rng)


def _short_cases(rng: Random) -> Iterator[Example]:
    return _facts("short", rng)


def _everything_else(rng: Random) -> Iterator[Example]:
    for setting in ("friends", "home", "out"):
        yield from _facts(f"{setting}*", rng)
    yield from claim_examples.examples(rng)


STAGES = (Stage(_short_cases, 1e-3), Stage(_everything_else, 1e-3))
