"""Matching what someone remembers of a fact against the fact."""

from difflib import SequenceMatcher

from domain.speech.heard import Heard
from domain.speech.lines import Wearer
from domain.speech.words import read_words, stems

# "Why does Bee think I'm a lawyer?" is about a lawyer. Bee goes by its spelling, as its stem is that of "bees".
_ASKING = stems(frozenset({"think", "believe", "say", "fact", "user", "why"}))


def keywords(text: str | Heard, wearer: Wearer) -> frozenset[str]:
    words = read_words(text.text if isinstance(text, Heard) else text)
    names = stems(frozenset(wearer.full_name.lower().split()))
    return frozenset(word.stem for word in words if word.is_content and word.text != "bee") - names - _ASKING


def recalls(asked: frozenset[str], fact: frozenset[str]) -> bool:
    """Whether the asker knows the fact already: they gave half its words, and not among many guesses."""
    return 2 * len(asked & fact) >= max(len(fact), len(asked), 1)


def typed(text: str, wearer: Wearer) -> dict[str, str]:
    """The words of the wearer's search, each with its stem. If none is a keyword, as in "bee", all of them count."""
    words, wanted = read_words(text), keywords(text, wearer)
    return {word.text: word.stem for word in words if not wanted or (word.stem in wanted and word.text != "bee")}


def likeness(asked: dict[str, str], text: str) -> list[int]:
    """For each word: 3 if the text has it, 2 if it has one that begins so or is a typo away, and otherwise 0."""
    said = {word.text: word.stem for word in read_words(text)}
    return [
        3 if stem in said.values() else 2 * any(_alike(word, other) for other in said) for word, stem in asked.items()
    ]


def _alike(word: str, other: str) -> bool:
    if len(word) >= 3 and other.startswith(word):
        return True
    near = len(word) >= 5 and abs(len(word) - len(other)) <= 2
    return near and (pair := SequenceMatcher(None, word, other)).quick_ratio() > 0.8 and pair.ratio() > 0.8
