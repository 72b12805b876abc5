"""What the reader learns, in order. Each stage is one pass over its examples."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from training import claim_examples, fact_examples, framed_examples, written_examples
from training.cases import DATA, pairs, split, talks
from training.example import Example

SETTINGS = ("friends", "home", "out")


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
    for setting in SETTINGS:
        yield from _facts(f"{setting}*", rng)
    yield from claim_examples.examples(rng)


def _revision(rng: Random) -> Iterator[Example]:
    """Fresh variants of as much as there is time for, and the kinds that the development split showed to be weak."""
    yield from rng.sample(list(_short_cases(rng)), 300)
    yield from rng.sample([each for setting in SETTINGS for each in _facts(f"{setting}*", rng)], 1600)
    for file in sorted(DATA.glob("*-?.talk")):
        for talk in split(talks(file), development=False):
            yield from fact_examples.from_elsewhere(talk, rng)
    yield from islice(claim_examples.mending(rng), 900)


def _ways_of_saying(rng: Random) -> Iterator[Example]:
    """With enough of the rest that it is not forgotten."""
    yield from framed_examples.examples(rng, 800)
    yield from rng.sample(list(_facts("*", rng)), 350)
    yield from islice(claim_examples.mending(rng), 300)


def _all_together(rng: Random) -> Iterator[Example]:
    yield from _short_cases(rng)
    yield from _everything_else(rng)
    yield from framed_examples.examples(rng, 250)


def _close_calls(rng: Random) -> Iterator[Example]:
    """Twice, the cases in which a few words part true from false, amid as many of the rest."""
    for _ in range(2):
        yield from _facts("twins", rng)
        yield from _facts("catchup", rng)
        yield from claim_examples.of_registries(claim_examples.NEAR_MISSES, rng)
    yield from rng.sample(list(_all_together(rng)), 2800)


def _claims_in_passing(rng: Random) -> Iterator[Example]:
    """And facts of which only a part was said."""
    for _ in range(2):
        yield from claim_examples.of_registries(claim_examples.IN_PASSING, rng)
        yield from _facts("parts", rng)
    yield from rng.sample(list(_facts("*", rng)), 1100)
    yield from rng.sample(list(claim_examples.examples(rng)), 900)
    yield from framed_examples.examples(rng, 150)


def _plain_words(rng: Random) -> Iterator[Example]:
    """Traps that use a fact's very words teach the reader to distrust those words, and this undoes it."""
    yield from framed_examples.examples(rng, 450, with_more=True)
    yield from framed_examples.examples(rng, 100)
    yield from rng.sample(list(_facts("*", rng)), 400)
    yield from rng.sample(list(claim_examples.examples(rng)), 350)


def _written_claims(rng: Random) -> Iterator[Example]:
    """Sentences about registries such as a draft gives, where many properties are alike."""
    yield from written_examples.examples(rng)
    yield from rng.sample(list(_facts("*", rng)), 1100)
    yield from rng.sample(list(claim_examples.examples(rng)), 900)
    yield from framed_examples.examples(rng, 200, with_more=True)


def _written_amid_talk(rng: Random) -> Iterator[Example]:
    """With more of the rest, which the passes before had begun to crowd out."""
    yield from written_examples.examples(rng)
    yield from rng.sample(list(_facts("*", rng)), 3000)
    yield from rng.sample(list(claim_examples.examples(rng)), 1100)
    yield from framed_examples.examples(rng, 400, with_more=True)


STAGES = (
    Stage(_short_cases, 1e-3),
    Stage(_everything_else, 1e-3),
    Stage(_revision, 7e-4),
    Stage(_ways_of_saying, 4e-4),
    Stage(_all_together, 7e-4),
    Stage(_close_calls, 5e-4),
    Stage(_claims_in_passing, 4e-4),
    Stage(_plain_words, 2e-4),
    Stage(_written_claims, 5e-4),
    Stage(_written_claims, 7e-4),
    Stage(_written_claims, 4e-4),
    Stage(_written_amid_talk, 4e-4),
)
