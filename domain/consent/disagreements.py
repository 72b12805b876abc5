"""What holds where two copies of the ledger were each changed, and nothing says which change the wearer meant to stand.

Theory of operation. A restriction in either copy holds, and a permission holds only if it is in both.
"""

from collections.abc import Iterator

from domain.consent.labels import RESERVED, fold
from domain.consent.ledger import Cluster, Ledger, LineStatement, Participant, Roster, Statements
from domain.consent.proposals import OTHERS
from domain.speech.lines import Standing


def stricter_participant(one: Participant | None, other: Participant | None) -> Participant | None:
    """None is someone who is not enrolled."""
    known = [each for each in (one, other) if each]
    if refusal := next((each for each in known if each.state.refused), None):
        return refusal.but(labels=tuple(dict.fromkeys(label for each in known for label in each.labels)))
    if not (one and other and one.state is other.state is Standing.CONSENTED):
        return known[0].but(state=Standing.UNKNOWN, until=None) if known else None
    until = min(filter(None, (one.until, other.until)), default=None)
    return one.but(until=until, labels=tuple(label for label in one.labels if other.answers_to(label)))


def stricter_statements(one: Statements, other: Statements, ledger: Ledger) -> Statements:
    names = dict.fromkeys(each.name for each in (*one.clusters, *other.clusters))
    return Statements(
        conversation_id=one.conversation_id,
        rosters=tuple(dict.fromkeys(_rosters(one, other))),
        lines=tuple(dict.fromkeys(_lines(one, other))),
        clusters=tuple(_cluster(name, one.cluster(name), other.cluster(name), ledger) for name in names),
        erased_at=max(filter(None, (one.erased_at, other.erased_at)), default=None),
    )


def _rosters(one: Statements, other: Statements) -> Iterator[Roster]:
    for roster in (*one.rosters, *other.rosters):
        if roster in one.rosters and roster in other.rosters:
            yield roster
        elif any(fold(name) not in RESERVED for name in roster.names):
            # It opens nothing now, and a refusal by anyone on it still covers the stretch.
            yield roster.but(names=tuple(dict.fromkeys((*roster.names, OTHERS))))


def _lines(one: Statements, other: Statements) -> Iterator[LineStatement]:
    """The last word on a line counts, so a disputed "not me" comes last."""
    agreed = [line for line in one.lines if line in other.lines]
    yield from agreed
    yield from (line.but(broadcast=False) for line in (*one.lines, *other.lines) if not (line.mine or line in agreed))


def _cluster(name: str, one: Cluster | None, other: Cluster | None, ledger: Ledger) -> Cluster:
    if one and one == other:
        return one
    known = [each for each in (one, other) if each]
    if refusal := next((each for each in known if each.state.refused), None):
        return refusal
    people = [each.person for each in known if each.person]
    refused = [each for each in ledger.participants if each.state.refused]
    refusers = (who for who in people if any(each.answers_to(who) or each.may_answer_to(who) for each in refused))
    return Cluster(name=name, person=next(refusers, people[0] if people else None), restricted=bool(people))
