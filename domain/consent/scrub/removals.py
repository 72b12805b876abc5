"""Scrubbing, from lines to lines.

Theory of operation: the lines are read as one passage. Each finder proposes spans of it, and spans that overlap become
one, so that no rule can uncover what another found. A span that crosses a line break leaves its token on both lines.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from domain.consent.scrub.addresses import addresses
from domain.consent.scrub.emails import emails
from domain.consent.scrub.names import FindNames, names
from domain.consent.scrub.numbers import numbers
from domain.consent.scrub.passage import Found, Passage
from domain.consent.scrub.placeholders import Placeholders, name_parts
from domain.frozen import Frozen

# Of spans that overlap, the category that stands first here names the whole.
CATEGORIES = ("email", "address", "card", "identity-number", "phone", "name")


class Removal(Frozen):
    """What went from a line, by its offsets in the original. Never the text."""

    category: str
    start: int
    end: int
    token: str


class Scrubbed(Frozen):
    text: str
    removals: tuple[Removal, ...]


def scrub(
    texts: Sequence[str],
    find_names: FindNames,
    *,
    keep: Sequence[str] = (),
    known: Sequence[str] = (),
    placeholders: Placeholders | None = None,
) -> list[Scrubbed]:
    """Each of the consecutive `texts` without third parties. The names in `keep` stay, and those in `known` go."""
    passage, placeholders = Passage(texts), placeholders or Placeholders()
    spans = _merged(
        [*emails(passage), *addresses(passage), *numbers(passage), *names(passage, find_names, keep, known)]
    )
    people = {passage.text[span.start : span.end] for span in spans if span.category == "name"}
    fullest = _fullest(people, known)
    removals: list[list[Removal]] = [[] for _ in texts]
    for span in spans:
        if span.category == "name":
            token = placeholders.person(fullest[passage.text[span.start : span.end]])
        else:
            token = f"[{span.category.upper().replace('-', '_')}]"
        for line, start, end in _by_line(passage, span):
            removals[line].append(Removal(category=span.category, start=start, end=end, token=token))
    return [_replaced(text, each) for text, each in zip(texts, removals, strict=True)]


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
    spelt = {name_parts(name): name for name in (*known, *people)}
    fullest = {}
    for name in people:
        parts = name_parts(name)
        longer = [other for other in spelt if parts < other]
        fullest[name] = spelt[longer[0]] if len(longer) == 1 else name
    return fullest


def _by_line(passage: Passage, span: Found) -> Iterator[tuple[int, int, int]]:
    for line in range(bisect_right(passage.starts, span.start) - 1, bisect_right(passage.starts, span.end - 1)):
        offset = passage.starts[line]
        start, end = max(span.start - offset, 0), min(span.end - offset, len(passage.lines[line]))
        if start < end:
            yield line, start, end


def _replaced(text: str, removals: Sequence[Removal]) -> Scrubbed:
    pieces, done = [], 0
    for removal in removals:
        pieces += [text[done : removal.start], removal.token]
        done = removal.end
    return Scrubbed(text="".join(pieces) + text[done:], removals=tuple(removals))
