"""Matching what someone remembers of a fact against the fact."""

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
