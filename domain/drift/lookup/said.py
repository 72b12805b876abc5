"""How far a sentence says any of one thing's names."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from domain.drift.hearing.passage import Span
from domain.drift.lookup.index import SLIGHT, Hit, Piece


@dataclass(frozen=True)
class Said:
    explained: dict[int, float]  # its pieces, and how well
    unsaid: float  # of the name that it comes nearest to
    unsaid_of_label: float
    whole: Span | None  # where one is said in a row
    hinted: frozenset[int] = frozenset()  # the pieces that are only among a system's `words`

    @property
    def total(self) -> float:
        return sum(self.explained.values())

    @property
    def named(self) -> set[int]:
        return self.explained.keys() - self.hinted


def measured(pieces: Sequence[Piece], hits: Sequence[Hit], value: Span, implied: str, system: Span) -> Said:
    """A word of the system's name serves only once: "node exporter port" is no node port."""
    anywhere = {n for n, piece in enumerate(pieces) if not value.start <= piece.at < value.end}
    elsewhere = {n for n in anywhere if not system.start <= pieces[n].at < system.end}
    explained: dict[int, float] = {}
    unsaid, wholes = [], []
    for hit in hits:
        name, outside = hit.name, elsewhere if len(hit.name) > 1 and system.end - system.start > 1 else anywhere
        said = {n for n, places in hit.said.items() if places & outside}
        unsaid.append(
            sum(w.weight or SLIGHT for n, w in enumerate(name) if n not in said and w.text not in implied.split())
        )
        rows = list(_rows(pieces, hit, outside)) if len(said) == len(name) else []
        if rows or any(name[n].weight for n in said):
            wholes += rows
            explained |= {at: max(explained.get(at, 0), w) for at, w in hit.explained.items() if w and at in outside}
    whole = min(wholes, key=lambda row: (row.start - row.end, row.distance(value)), default=None)
    return Said(explained, min(unsaid, default=0), next(iter(unsaid), 0), whole if explained else None)


def _rows(pieces: Sequence[Piece], hit: Hit, outside: Collection[int]) -> Iterator[Span]:
    """Where the whole name is said with no other word among its own."""
    places = {at for each in hit.said.values() for at in each if at in outside}
    for start in places - {at + 1 for at in places}:
        row = set(range(start, next(end for end in range(start, len(pieces) + 1) if end not in places)))
        if all(each & row for each in hit.said.values()):
            yield Span(pieces[min(row)].at, pieces[max(row)].at + 1)
