"""A number or a secret that is removed once is removed wherever it is said again, with or without its cue."""

from collections.abc import Iterator, Sequence

from domain.consent.scrub.digits import groups_of, runs
from domain.consent.scrub.lexicon import GLUE
from domain.consent.scrub.passage import Found, Passage

FEWEST_DIGITS = 4
FEWEST_LETTERS = 6


def repeats(passage: Passage, found: Sequence[Found]) -> Iterator[Found]:
    numbers: dict[str, str] = {}
    phrases: dict[tuple[str, ...], str] = {}
    for span in found:
        words = passage.words[passage.index_at(span.start) : passage.index_at(span.end)]
        if len(digits := "".join(groups_of(words))) >= FEWEST_DIGITS:
            numbers.setdefault(digits, span.category)
        phrase = tuple(word.folded for word in words)
        if len("".join(phrase)) >= FEWEST_LETTERS and not set(phrase) <= GLUE:
            phrases.setdefault(phrase, span.category)
    for first, last in runs(passage) if numbers else ():
        if category := numbers.get("".join(groups_of(passage.words[first : last + 1]))):
            yield Found(passage[first].start, passage[last].end, category)
    for phrase, category in phrases.items():
        for first in passage.find(phrase):
            yield Found(passage[first].start, passage[first + len(phrase) - 1].end, category)
