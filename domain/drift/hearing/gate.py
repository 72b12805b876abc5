"""The one gate. A property may be proposed by anyone; it is admitted only with a value that the words tie to it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product

from domain.drift.hearing import english as en
from domain.drift.hearing import measures, names, switches
from domain.drift.hearing.amounts import Dimension
from domain.drift.hearing.cues import cue
from domain.drift.hearing.grammar import Context
from domain.drift.hearing.reading import Finding, Reading
from domain.drift.hearing.vocabulary import Entry

MEASURED = ("integer", "number", "duration", "size", "version")
ANYWHERE = en.words("prod production everyone everybody every all both")
ALL = cue("everywhere, globally, everyone, everybody, every, all, both")


def propose(reading: Reading, context: Context) -> set[str]:
    """The grammar's proposals: what is named, what was just spoken of, and what needs no name."""
    proposed = reading.named | context.focus
    for term in reading.terms:
        proposed.update(term.columns, term.choices, term.scopes)
    if en.STATE in reading.kinds:
        proposed.update(reading.vocabulary.toggles)
    for at in reading.valued:
        amount = reading.pieces[at].amount
        if amount and amount.unit.dimension is Dimension.SIZE:
            proposed.update(reading.vocabulary.sizes)
        elif amount and amount.unit.dimension is Dimension.TIME:
            proposed.update(reading.vocabulary.timeouts)
        elif amount and (amount.is_version or "." in (amount.dotted or "") or reading.kinds[at - 1] == en.SYSTEM):
            proposed.update(reading.vocabulary.versions)
    return proposed


def ground(reading: Reading, proposed: Iterable[str], context: Context, around: list[Reading]) -> list[Finding]:
    """The values that the clause gives to the proposed properties. `around` may lend them a scope."""
    entries = reading.vocabulary.entries
    found = [finding for key in sorted(proposed) for finding in _find(reading, entries[key], context)]
    if len(found) > 1:
        found = _unrivalled(reading, found)
    return [scoped for finding in found if (scoped := _with_scopes(reading, finding, around)).scopes]


def _unrivalled(reading: Reading, found: list[Finding]) -> list[Finding]:
    """In spoken order: one property for each value, and one value for each property."""
    rivals = ([finding for finding in found if finding.said.tokens[0] is piece.tokens[0]] for piece in reading.pieces)
    winners = [winner for findings in rivals if findings and (winner := _nearest(reading, findings))]
    topics = [(finding.property, finding.column) for finding in winners]
    return [finding for finding in winners if topics.count((finding.property, finding.column)) == 1]


def _find(reading: Reading, entry: Entry, context: Context) -> Iterator[Finding]:
    kind = entry.spec.type
    if kind == "boolean":
        yield from switches.find_boolean(reading, entry, context)
    elif kind == "column":
        yield from switches.find_columns(reading, entry, context)
    elif kind in MEASURED or entry.spec.values:
        yield from measures.find(reading, entry, context)
    else:
        yield from list(measures.find(reading, entry, context)) or names.find(reading, entry, context)


def _nearest(reading: Reading, findings: list[Finding]) -> Finding | None:
    """One value is one property's. Where two share a word, the rest of their labels decides, or nothing does."""
    if len(findings) == 1:
        return findings[0]
    stems = {token.stem for token in reading.clause.tokens}

    def rank(finding: Finding) -> tuple[float, int]:
        return finding.distance, -len(stems & reading.vocabulary.entries[finding.property].described)

    first, second, *_ = sorted(findings, key=rank)
    return first if rank(first) < rank(second) else None


def _with_scopes(reading: Reading, finding: Finding, around: list[Reading]) -> Finding:
    """Every scope the value is given for. A dimension is left open only where no place at all is spoken of."""
    key, dimensions = finding.property, reading.vocabulary.entries[finding.property].spec.scopes
    if not dimensions:
        return finding
    chosen: dict[str, list[str]] = {}
    for dimension in dimensions:
        said: list[str] = []
        for source in (reading, *around):
            named = (term.scopes.get(key) for term in source.terms)
            said = said or list(dict.fromkeys(scope[1] for scope in named if scope and scope[0] == dimension))
        if said or not _is_unqualified(reading, around):
            chosen[dimension] = said
    return replace(finding, scopes=tuple(dict(zip(chosen, each, strict=True)) for each in product(*chosen.values())))


def _is_unqualified(reading: Reading, around: list[Reading]) -> bool:
    """Whether the system is named with no place that its registry does not know: not "live in some regions"."""
    sources = [reading, *(each for each in around if not each.clause.has_verb)]
    places = (
        piece for each in sources for before, piece in pairwise(each.pieces) if before.word in ("in", "for", "on")
    )
    unknown = any(piece.kind not in "SN" and not piece.term.scopes and piece.word not in ANYWHERE for piece in places)
    return (
        en.SYSTEM in reading.kinds and not unknown and not (en.NOT in reading.kinds and ALL.search(reading.clause.text))
    )
