"""The registry's words, and where a passage uses them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from domain.drift.hearing.passage import Passage, Span
from domain.drift.registry import Property, Registry, System
from domain.speech.words import Word, split_words

LONGEST = 6  # words in a name
ENDINGS = ("", "s", "container", "deployment")  # "the mailers timeout", "the mailer container"

Role = Literal["system", "property", "label", "scope", "column", "value"]


@dataclass(frozen=True, slots=True)
class Term:
    """What a phrase stands for. A `label` is one word of a property's key or label: a hint, and no name."""

    role: Role
    system: str
    property: str = ""
    name: str = ""  # of the column, the text value or the scope
    dimension: str = ""


@dataclass(frozen=True, slots=True)
class Use:
    term: Term
    span: Span

    @property
    def names(self) -> bool:
        """Whether the words name a property outright."""
        return self.term.role == "property"


Phrases = dict[str, dict[Term, None]]  # what each phrase stands for, in the registry's order


class Terms:
    """Phrases are compared without their spaces, so "times out" is "timeout".

    A system's name is not stemmed, or every "bill" would name billing.
    """

    def __init__(self, registry: Registry) -> None:
        self._exact: Phrases = defaultdict(dict)
        self._stemmed: Phrases = defaultdict(dict)
        for key, system in registry.systems.items():
            for words in _phrases((key, system.label, *system.aliases)):
                name = "".join(word.text for word in words)
                for ending in ENDINGS:
                    self._exact[name + ending][Term("system", key)] = None
            for name, prop in system.in_speech.items():
                for term, phrases in _property_terms(key, system, name, prop):
                    for words in _phrases(phrases):
                        self._stemmed["".join(word.stem for word in words)][term] = None
                        self._stemmed["".join(word.text for word in words)][term] = None
        self._exact_openings, self._stemmed_openings = _openings(self._exact), _openings(self._stemmed)

    def systems(self, passage: Passage) -> list[Use]:
        """Where systems are named. Of "orders" and "orders queue", the longer name holds."""
        texts = ["" if text == "'s" else text for text in passage.texts]  # "cart's redis" is the cart redis
        uses = [use for use in _find(texts, self._exact, self._exact_openings) if not _opens_a_type(passage, use.span)]
        return [use for n, use in enumerate(uses) if not any(inside(use, o) for o in uses[max(0, n - 9) : n + 9])]

    def others(self, passage: Passage) -> list[Use]:
        return list(_find([word.stem for word in passage.words], self._stemmed, self._stemmed_openings))


def inside(use: Use, other: Use) -> bool:
    """Whether the words are only part of another, longer phrase."""
    return use.span != other.span and other.span.start <= use.span.start and use.span.end <= other.span.end


def own_words(system: System, label: str) -> str:
    """A property's label without its system's name: "Mailer batch size" gives "batch size"."""
    names = {word for name in (system.label, *system.aliases) for word in name.lower().split()}
    words = label.lower().split()
    while len(words) > 1 and words[0] in names:
        del words[0]
    return " ".join(words)


def _property_terms(key: str, system: System, name: str, prop: Property) -> Iterator[tuple[Term, Iterable[str]]]:
    label = own_words(system, prop.label)
    yield Term("property", key, name), (name, label, *prop.words)
    parts = split_words(" ".join((name, label, *prop.words)))
    yield Term("label", key, name), [word.text for word in parts if word.is_content and word.text.isalpha()]
    for dimension, scopes in prop.scopes.items():
        for scope, words in scopes.items():
            # A key such as "us" is a name only if the registry lists it as one.
            named = [scope] if any(word.is_content for word in split_words(scope)) else []
            yield Term("scope", key, name, scope, dimension), (*named, *words)
    for column, words in prop.columns.items():
        yield Term("column", key, name, column), (column, *words)
    for value, words in prop.values.items():
        yield Term("value", key, name, value), (value, *words)


def _phrases(phrases: Iterable[str]) -> Iterator[list[Word]]:
    for words in map(split_words, phrases):
        if len(words) > 1 and words[0].text == "the" and any(word.is_content for word in words):
            del words[0]
        if words:
            yield words


def _opens_a_type(passage: Passage, span: Span) -> bool:
    """As "cache" does in cache.t3.micro."""
    last = passage.words[span.end - 1]
    return bool(re.match(r"\.[a-z]\d", passage.lines[last.line].heard.text[last.end : last.end + 3]))


def _openings(phrases: Iterable[str]) -> set[str]:
    return {phrase[:end] for phrase in phrases for end in range(1, len(phrase) + 1)}


def _find(words: Sequence[str], phrases: Phrases, openings: set[str]) -> Iterator[Use]:
    for start in range(len(words)):
        phrase = ""
        for end, word in enumerate(words[start : start + LONGEST], start + 1):
            if (phrase := phrase + word) not in openings:
                break
            for term in phrases.get(phrase, ()) if word and words[start] else ():
                yield Use(term, Span(start, end))
