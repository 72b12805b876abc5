"""One placeholder for one person."""

from functools import lru_cache

from domain.consent.scrub.lexicon import TITLES, fold
from domain.consent.scrub.passage import Passage


@lru_cache(maxsize=8192)  # every name in the ledger is asked about for every text
def spelt(name: str) -> tuple[str, ...]:
    return tuple(word.folded for word in Passage([name]).words)


@lru_cache(maxsize=8192)
def name_parts(name: str) -> frozenset[str]:
    """The words that tell one person from another: no case, accent, title or possessive."""
    words = frozenset(word.folded for word in Passage([name]).words) - {"'s"}
    return words - TITLES or words or frozenset({fold(name)})


class Placeholders:
    """The people of one conversation, numbered as they come. A part of a name means the first person who has it."""

    def __init__(self) -> None:
        self._people: list[frozenset[str]] = []

    def person(self, name: str) -> str:
        parts = name_parts(name)
        for index, fullest in enumerate(self._people):
            if parts <= fullest or fullest <= parts:
                self._people[index] = fullest | parts
                return f"[PERSON_{index + 1}]"
        self._people.append(parts)
        return f"[PERSON_{len(self._people)}]"
