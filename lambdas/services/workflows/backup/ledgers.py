"""What the ledger becomes when a backup's is set beside it.

Theory of operation. Every change to the ledger leaves an event, so the events show what each copy knows that the other
does not. If only one copy has changes of its own, it is simply the later one, and it holds. If both have, each person
and each conversation follows the copy that changed it, and where both did, the stricter holds. A refusal or private
hours in either copy then hold in any case.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from domain.consent.disagreements import stricter_participant, stricter_statements
from domain.consent.labels import fold
from domain.consent.ledger import Participant
from domain.speech.lines import ConversationId
from lambdas.services.consent.records import ConsentEvent
from lambdas.services.core.account import Account, StoredLedger, StoredStatements
from lambdas.services.core.store import Entity
from lambdas.services.workflows.backup.contents import only

T = TypeVar("T")


class Combined(NamedTuple):
    ledger: StoredLedger
    statements: list[StoredStatements]  # only those that change
    events: list[ConsentEvent]  # the backup's own, numbered to follow the present ones
    later_changes: int  # that only the present ledger has

    @property
    def diverged(self) -> bool:
        return bool(self.events and self.later_changes)


class _Copy(NamedTuple):
    ledger: StoredLedger
    statements: Mapping[ConversationId, StoredStatements]
    own: list[ConsentEvent]  # that the other copy lacks
    touched: set[str | tuple[ConversationId]]  # by those events: folded names, and conversations


def combine(present: Sequence[Entity], backup: Sequence[Entity]) -> Combined:
    ours, theirs = _copy(present, backup), _copy(backup, present)
    if not theirs.own:
        return Combined(ours.ledger, [], [], len(ours.own))
    last = max((event.version for event in only(ConsentEvent, present)), default=0)
    if ours.ledger.version > last:  # an interrupted restore left changes without their events, so any name may have one
        ledger = _both(ours._replace(touched=ours.touched | theirs.touched), theirs)
    else:
        ledger = _both(ours, theirs) if ours.own else theirs.ledger

    def stricter(one: StoredStatements, other: StoredStatements) -> StoredStatements:
        return StoredStatements.model_validate(stricter_statements(one, other, ledger).model_dump())

    changed = []
    for id, backed_up in theirs.statements.items():
        held = ours.statements.get(id) or StoredStatements(conversation_id=id)
        if (id,) in theirs.touched:
            changed.append(stricter(held, backed_up) if (id,) in ours.touched else backed_up)
    events = [event.but(version=version) for version, event in enumerate(theirs.own, last + 1)]
    return Combined(ledger.but(version=max(ours.ledger.version, events[-1].version)), changed, events, len(ours.own))


def _copy(entities: Sequence[Entity], other: Sequence[Entity]) -> _Copy:
    shared, own = Counter(event.but(version=0) for event in only(ConsentEvent, other)), []
    for event in only(ConsentEvent, entities):
        shared[event.but(version=0)] -= 1
        if shared[event.but(version=0)] < 0:
            own.append(event)
    ledger = next(only(StoredLedger, entities), StoredLedger())
    for account in only(Account, entities):
        ledger = ledger.leaving_zone(account.wearer.timezone)
    statements = {each.conversation_id: each for each in only(StoredStatements, entities)}
    return _Copy(ledger, statements, own, set(map(_subject, own)))


def _subject(event: ConsentEvent) -> str | tuple[ConversationId]:
    return fold(event.subject or "") if event.conversation_id is None else (event.conversation_id,)


def _both(ours: _Copy, theirs: _Copy) -> StoredLedger:
    def settled(
        one: Mapping[str, T], other: Mapping[str, T], stricter: Callable[[T | None, T | None], T | None]
    ) -> tuple[T, ...]:
        def holding(name: str) -> T | None:
            if (name in ours.touched) == (name in theirs.touched):
                return stricter(one.get(name), other.get(name))
            return (one if name in ours.touched else other).get(name)

        return tuple(filter(None, map(holding, {**one, **other})))

    ledgers = a, b = ours.ledger, theirs.ledger
    here, there = ({fold(person.name): person for person in each.participants} for each in ledgers)
    people: dict[str, Participant] = {fold(p.name): p for p in settled(here, there, stricter_participant)}
    for name in {**here, **there}:
        if (strict := stricter_participant(here.get(name), there.get(name))) and strict.state.refused:
            people[name] = strict
    refusers = [person for person in people.values() if person.state.refused]
    claimed_here, claimed_there = ({fold(label): label for label in each.own_labels} for each in ledgers)
    claimed = settled(claimed_here, claimed_there, lambda one, other: one and other)
    groups_here, groups_there = ({fold(group.name): group for group in each.groups} for each in ledgers)
    return a.but(
        participants=tuple(people.values()),
        own_labels=tuple(label for label in claimed if not any(person.answers_to(label) for person in refusers)),
        private_hours=tuple(dict.fromkeys((*a.private_hours, *b.private_hours))),
        groups=settled(groups_here, groups_there, lambda one, other: one or other),
        purged_at=max(filter(None, (a.purged_at, b.purged_at)), default=None),
    )
