"""Scrubbing text that is not Bee's. The caller brought it, so nothing is withheld and nothing is recorded."""

from collections.abc import Iterable, Iterator
from itertools import islice

from domain.consent.gate import Downstream
from lambdas.services.engine import Engine

AT_ONCE = 5000  # lines; a number or a name is followed across a line break only within these


def scrub_lines(engine: Engine, lines: Iterable[str], keep: Iterable[str] = ()) -> Iterator[str]:
    downstream, rest = Downstream(engine.moment().gate, engine.models.names), iter(lines)
    while texts := list(islice(rest, AT_ONCE)):
        yield from (scrubbed.text for scrubbed in downstream.scrub(texts, also_keep=keep))
