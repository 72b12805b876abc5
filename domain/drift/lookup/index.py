"""Which of a sentence's words each name in the registry explains.

Words are compared in runs and without their spaces, so `readOnlyRootFilesystem`, "read-only root filesystem" and
"read only root file system" are one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.drift.hearing.passage import Passage
from domain.drift.hearing.terms import own_words
from domain.drift.lookup.synonyms import LIGHT, SYNONYMS
from domain.drift.registry import Registry
from domain.speech.vocabulary import FUNCTION_WORDS
from domain.speech.words import Word, split_words, stem

LONGEST_RUN, SHORTEST_ABBREVIATION = 4, 6  # words, and letters
RUN_TOGETHER = 8  # letters: a word this long may be several, as `indexdir` is
SLIGHT = 0.3  # the weight of a light word, a letter or a digit, where a word of its own has 1
AS_A_SYNONYM = 0.8
_PERIODS = ("start", "grace", "retention", "evaluation")
_CAMEL = re.compile(r"[A-Za-z]+[A-Z][a-z][A-Za-z]*")  # but not PostgreSQL or MongoDB
_HUMPS = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+")


class Piece(NamedTuple):
    """A word, or one part of a word in camel case."""

    text: str
    stem: str
    weight: float
    at: int = 0  # the word's place in the sentence


Name = tuple[Piece, ...]


@dataclass
class Hit:
    """How far a sentence says one name."""

    name: Name
    said: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))  # for each of its words, where
    explained: dict[int, float] = field(default_factory=dict)  # the sentence's pieces, and how well


class Index:
    def __init__(self, registry: Registry) -> None:
        self._names: dict[str, Name] = {}
        self._runs: dict[str, list[tuple[Name, range]]] = defaultdict(list)
        self._short: dict[str, list[tuple[Name, range]]] = defaultdict(list)
        self.systems = {key: self._added((each.label, key, *each.aliases)) for key, each in registry.systems.items()}
        self.hints = {key: self._added(each.words) for key, each in registry.systems.items()}
        owners = {word for each in registry.systems.values() for word in each.words}
        # Those that others are parts of, as a chart or a stack is. A sentence about one often names no system.
        self.wholes = {
            key for key, each in registry.systems.items() if each.label.lower().removesuffix(" stack") in owners
        }
        # A property's first name is its label, without its system's name.
        self.properties = {
            (key, name): self._added((own_words(system, prop.label), name, *prop.words))
            for key, system in registry.systems.items()
            for name, prop in system.properties.items()
        }

    def hits(self, pieces: Sequence[Piece]) -> dict[Name, Hit]:
        hits: dict[Name, Hit] = {}
        for run, forms in _runs(pieces):
            others = {other for form in forms for other in SYNONYMS.get(form, ())} - forms
            exact = [each for form in forms for each in self._runs.get(form, ())]
            loose = [each for form in others for each in self._runs.get(form, ()) if not _is_half_a_term(*each)]
            loose += self._alike(pieces[run.start : run.stop])
            own = sum(pieces[at].weight for at in run)
            for number, (name, words) in enumerate(exact + loose):
                # One word may hold several, and a phrase of function words, such as "at most", may mean one.
                theirs = min(1, sum(name[n].weight for n in words))
                weight = max(own, theirs, SLIGHT * (len(words) == len(name)))
                weight = weight if number < len(exact) else AS_A_SYNONYM * theirs
                hit = hits.setdefault(name, Hit(name))
                for n in words:
                    hit.said[n].update(run)
                for at in run:
                    share = pieces[at].weight / own if own else 1 / len(run)
                    least = SLIGHT * (number < len(exact) and len(run) > 1 and own > 0)  # the "out" of "scale out"
                    hit.explained[at] = max(hit.explained.get(at, 0), weight * share or least)
        return {name: hit for name, hit in hits.items() if any(hit.explained.values())}

    def _alike(self, said: Sequence[Piece]) -> Iterator[tuple[Name, range]]:
        """Names that the words are short for, or that are short for them, as `azs` and `obj` are."""
        if not all(piece.weight for piece in said) or said[-1].weight < 1:
            return
        if len(said) == 1:
            text = said[0].text
            yield from self._short.get(text, ()) or self._short.get(said[0].stem, ())
            short = [text[:end] for end in range(3, min(7, len(text) - 1))]
        else:
            short = [initials := "".join(piece.text[0] for piece in said), f"{initials}s"]
        for form in (each for each in short if each not in FUNCTION_WORDS):
            yield from ((name, run) for name, run in self._runs.get(form, ()) if name[run.start].text == form)

    def _added(self, phrases: Iterable[str]) -> tuple[Name, ...]:
        for phrase in (phrases := list(phrases)):
            if phrase not in self._names:
                words = split_words(re.sub(r"(?i)^the ", "", phrase))
                name = self._names[phrase] = tuple(_piece(word.text, word) for word in words)
                for run, forms in _runs(name):
                    for form in forms:
                        self._runs[form].append((name, run))
                    for form in _abbreviations(name[run.start : run.stop]):
                        self._short[form].append((name, run))
        return tuple(name for name in dict.fromkeys(map(self._names.__getitem__, phrases)) if name)


def pieces_of(passage: Passage) -> list[Piece]:
    pieces = []
    for at, word in enumerate(passage.words):
        written = passage.lines[word.line].heard.text[word.start : word.end].partition("'")[0]
        humps = _HUMPS.findall(written) if written.lower() == word.text and _CAMEL.fullmatch(written) else []
        for text in humps if len(humps) > 1 else [word.text] * (word.text != "'s"):
            pieces.append(_piece(text.lower(), word, at))
    return pieces


def _piece(text: str, word: Word, at: int = 0) -> Piece:
    root = "prod" if text == "production" else stem(text)  # or it would be one word with "products"
    is_slight = root in LIGHT or len(text) == 1 or not text.isalpha()
    is_content = word.is_content and (text == word.text or split_words(text)[0].is_content)
    return Piece(text, root, (SLIGHT if is_slight else 1) * is_content, at)


def _is_half_a_term(name: Name, run: range) -> bool:
    """A period is how often, but a start period is not."""
    return run.start > 0 and name[run.start].stem == "period" and name[run.start - 1].text in _PERIODS


def _abbreviations(words: Name) -> Iterator[str]:
    """PITR for point in time recovery, and Rabbit for RabbitMQ."""
    if len(words) > 2 and words[0].weight and words[-1].weight:
        yield from {"".join(word.text[0] for word in words)} - FUNCTION_WORDS
    elif len(words) == 1:
        text = words[0].text
        yield from (text[:end] for end in range(SHORTEST_ABBREVIATION, len(text) - 1))
        if len(text) >= RUN_TOGETHER:
            yield from {part for n in range(4, len(text) - 2) for part in (text[:n], text[-n:])}
        if len(text) >= 2 * RUN_TOGETHER:
            yield from {text[start : start + n] for start in range(3, min(40, len(text) - 7)) for n in range(5, 13)}


def _runs(pieces: Sequence[Piece]) -> Iterator[tuple[range, set[str]]]:
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + LONGEST_RUN, len(pieces)) + 1):
            run = pieces[start:end]
            text = "".join(piece.text for piece in run)
            ahead = text.removesuffix(run[-1].text)
            yield range(start, end), {text, ahead + run[-1].stem, "".join(piece.stem for piece in run)}
