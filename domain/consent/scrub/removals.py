"""Finding what has to go from consecutive lines, and putting tokens in its place.

Theory of operation: the lines are read as one passage. Each finder proposes spans of it, and spans that overlap become
one, so that no rule can uncover what another found. A span that crosses a line break leaves its token on both lines.
"""

from bisect import bisect_right
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from domain.consent.scrub.addresses import addresses
from domain.consent.scrub.birth_dates import birth_dates
from domain.consent.scrub.codes import codes
from domain.consent.scrub.emails import emails
from domain.consent.scrub.handles import handles
from domain.consent.scrub.keys import keys
from domain.consent.scrub.names import FindNames, names
from domain.consent.scrub.numbers import numbers
from domain.consent.scrub.other_scripts import known_in_other_scripts
from domain.consent.scrub.passage import Found, Passage, line_starts
from domain.consent.scrub.passwords import passwords
from domain.consent.scrub.placeholders import Placeholders, name_parts
from domain.consent.scrub.repeats import repeats
from domain.consent.scrub.spelling import spelled_names
from domain.frozen import Frozen

# Of spans that overlap, the category that stands first here names the whole.
CATEGORIES = (
    "secret",
    "email",
    "password",
    "birth-date",
    "address",
    "card",
    "code",
    "identity-number",
    "phone",
    "handle",
    "number",
    "spelled-name",
    "name",
)
_FINDERS = (emails, addresses, numbers, codes, birth_dates, passwords, keys, handles)


class Names(NamedTuple):
    """What is known before anything is read."""

    own: Sequence[str] = ()  # the wearer's, which stay
    known: Sequence[str] = ()  # other people's, which go
    things: Sequence[str] = ()  # words that are no person's name, unless they are also `known`


class Removal(Frozen):
    """What went from a line, by its offsets in the original. Never the text."""

    category: str
    start: int
    end: int
    token: str


class Scrubbed(Frozen):
    text: str
    removals: tuple[Removal, ...]


def locate(texts: Sequence[str], find_names: FindNames, given: Names, withheld: Container[int] = ()) -> list[Found]:
    """A `withheld` line may announce a number or a secret, but has no say in who is a person."""
    passage, structured = _structured(tuple(texts))
    visible = [" " * len(text) if n in withheld else text for n, text in enumerate(texts)]
    heard = passage if visible == list(texts) else Passage(visible)
    stay = {"".join(word.folded for word in Passage([thing]).words) for thing in given.things}
    people = [
        *names(heard, find_names, given.own, given.known, given.things),
        *known_in_other_scripts(heard, given.known),
        *spelled_names(passage, stay | _parts(given.own), _parts(given.known) - _parts(given.own)),
    ]
    return _merged([*structured, *people])


@lru_cache(maxsize=8)  # each quote of a conversation asks for the same
def _structured(texts: tuple[str, ...]) -> tuple[Passage, list[Found]]:
    passage = Passage(texts)
    found = [span for finder in _FINDERS for span in finder(passage)]
    return passage, [*found, *repeats(passage, found)]


def replace(
    texts: Sequence[str], found: Iterable[Found], known: Sequence[str], placeholders: Placeholders
) -> list[Scrubbed]:
    whole, spans, starts = "\n".join(texts), _merged(found), line_starts(texts)
    fullest = _fullest({whole[span.start : span.end] for span in spans if span.category == "name"}, known)
    removals: list[list[Removal]] = [[] for _ in texts]
    for span in spans:
        if span.category == "name":
            token = placeholders.person(fullest[whole[span.start : span.end]])
        else:
            token = f"[{span.category.upper().replace('-', '_')}]"
        for line in range(bisect_right(starts, span.start) - 1, bisect_right(starts, span.end - 1)):
            if part := span.within(starts[line], len(texts[line])):
                removals[line].append(Removal(category=span.category, start=part.start, end=part.end, token=token))
    return [_replaced(text, each) for text, each in zip(texts, removals, strict=True)]


def _parts(people: Sequence[str]) -> set[str]:
    return {part for name in people for part in name_parts(name) if len(part) > 1}


def _merged(spans: Iterable[Found]) -> list[Found]:
    merged: list[Found] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            span = Found(last.start, max(last.end, span.end), min(last.category, span.category, key=CATEGORIES.index))
        merged.append(span)
    return merged


def _fullest(people: set[str], known: Sequence[str]) -> dict[str, str]:
    """Each name's one longer form, so that "Nair" and "Priya" are one person even before "Priya Nair" is said."""
    spelt = {name_parts(name): name for name in (*known, *people)} if people else {}
    fullest = {}
    for name in people:
        parts = name_parts(name)
        longer = [other for other in spelt if parts < other]
        fullest[name] = spelt[longer[0]] if len(longer) == 1 else name
    return fullest


def _replaced(text: str, removals: Sequence[Removal]) -> Scrubbed:
    pieces, done = [], 0
    for removal in removals:
        pieces += [text[done : removal.start], removal.token]
        done = removal.end
    return Scrubbed(text="".join(pieces) + text[done:], removals=tuple(removals))
