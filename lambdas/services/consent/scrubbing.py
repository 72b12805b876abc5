"""Scrubbing text that is not Bee's. The caller brought it, so no voice is withheld and nothing is recorded."""

from collections.abc import Iterable, Iterator
from itertools import islice

from domain.consent.language import foreign_lines
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import downstream

AT_ONCE = 5000  # lines; a number or a name is followed across a line break only within these


def scrub_lines(engine: Engine, lines: Iterable[str], own: Iterable[str] = ()) -> Iterator[str | None]:
    """None for a line that is not in English, and so cannot be scrubbed."""
    scrubber, rest = downstream(engine, engine.moment()), iter(lines)
    while texts := list(islice(rest, AT_ONCE)):
        foreign = foreign_lines([("", text) for text in texts])
        readable = ["" if unread else text for text, unread in zip(texts, foreign, strict=True)]
        scrubbed = zip(scrubber.scrub(readable, own), foreign, strict=True)
        yield from (None if unread else line.text for line, unread in scrubbed)
