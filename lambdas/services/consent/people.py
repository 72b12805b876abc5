"""What the wearer says of people: their state, their labels and their private hours."""

import calendar
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from typing import Literal
from zoneinfo import ZoneInfo

from domain.consent.labels import RESERVED, check_people, cluster, fold
from domain.consent.ledger import Cluster, Participant, PrivateHours
from domain.errors import BadInput
from domain.speech.lines import ConversationId, Standing
from lambdas.services.consent.amendments import BEYOND_US, Amendment
from lambdas.services.consent.reach import names_in_bee, names_placed, strangers
from lambdas.services.core.account import StoredLedger, StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen

NEVER_LABELLED = (
    "Bee has never labelled a line with this name, so this refusal alone withholds nothing of what they said. Put them "
    "on the roster of each conversation they were in, or set the private hours in which you regularly meet."
)


def set_consent(
    engine: Engine,
    name: str,
    state: Standing,
    *,
    role: str | None = None,
    until: date | Literal["unchanged"] | None = "unchanged",
    labels: Sequence[str] | None = None,
    conversation_id: ConversationId | None = None,
) -> Amendment:
    """`until` is the last day of consent, in the wearer's time zone. What is not given stays as it was."""

    def ends(moment: Moment, earlier: Participant) -> datetime | None:
        if until == "unchanged":  # to record consent again after it ran out is to renew it
            if state is Standing.CONSENTED and earlier.until and earlier.until <= moment.now:
                engine.check_clock()
                moment = engine.moment().certain
            return earlier.until if earlier.standing(moment.now) is Standing.CONSENTED else None
        return datetime.combine(until, time.max, ZoneInfo(moment.wearer.timezone)).astimezone(UTC) if until else None

    def of_person(moment: Moment, name: str) -> StoredLedger:
        earlier = moment.ledger.enrolled_as(name) or Participant(name=name)
        kept = {"role": earlier.role if role is None else role, "labels": earlier.labels if labels is None else labels}
        given = {"name": earlier.name, "state": state, "until": ends(moment, earlier)}
        return moment.ledger.with_participant(Participant.model_validate(given | kept), moment.wearer)

    def edit(moment: Moment) -> StoredLedger | StoredStatements | tuple[StoredLedger, StoredStatements]:
        if conversation_id is None:
            return of_person(moment, name)
        statements = moment.statements(conversation_id)
        voice = statements.cluster(_cluster(name)) or Cluster(name=_cluster(name))
        restricted = state is Standing.UNKNOWN and voice.person is not None
        statements = statements.with_cluster(voice.but(state=state, until=ends(moment, voice), restricted=restricted))
        # A refusal is the person's, wherever they made it.
        person = _person_behind(moment, conversation_id, name)
        return (of_person(moment, person), statements) if person and state.refused else statements

    last_day = until if isinstance(until, date) else None
    detail = state.value + (f" until {last_day}" if last_day and state is Standing.CONSENTED else "")

    def notices() -> Iterator[str]:
        if conversation_id is not None:
            yield from _unheard_cluster(engine, conversation_id, name)
            yield from _reach(engine.moment(), conversation_id, name)
        else:
            yield from [NEVER_LABELLED] if state.refused and not _reaches_a_line(engine, name) else []
            yield from _spelt_otherwise(engine, name) if state is Standing.CONSENTED else []
            yield from _namesakes(engine, name)
        if state is Standing.CONSENTED and _has_run_out(engine.moment(), name, conversation_id):
            yield "That end date has passed, so their words are withheld from agents."
        if last_day and state.refused:
            yield "A refusal never lapses, so the end date was left out."
        if state.refused:
            yield BEYOND_US

    return Amendment(edit, "set", name, detail, notices)


def unenrol(engine: Engine, name: str) -> Amendment:
    def notices() -> list[str]:
        return ["Their refusal still stands."] if engine.moment().ledger.enrolled_as(name) else []

    return Amendment(lambda moment: moment.ledger.without_participant(name), "un-enrolled", name, notices=notices)


def name_cluster(engine: Engine, id: ConversationId, label: str, person: str | None) -> Amendment:
    """Say who a cluster is: `me`, `broadcast` or a name. None withdraws that."""

    def edit(moment: Moment) -> StoredStatements:
        check_people([person] if person else [])
        statements = moment.statements(id)
        earlier = statements.cluster(_cluster(label)) or Cluster(name=_cluster(label))
        return statements.with_cluster(earlier.but(person=person))

    def notices() -> list[str]:
        entry = engine.moment().statements(id).cluster(_cluster(label))
        stands = ["That cluster's refusal still stands."] if entry and entry.state.refused else []
        return [*_unheard_cluster(engine, id, label), *stands, *_reach(engine.moment(), id, label)]

    return Amendment(edit, "named a cluster", label, person, notices)


def claim_label(engine: Engine, label: str, claimed: bool) -> Amendment:
    action = "claimed a label" if claimed else "gave up a label"
    labelled = [seen.id for seen in engine.records.all(Seen) if fold(label) in map(fold, seen.labels)]
    return Amendment(lambda moment: moment.ledger.with_own_label(label, claimed), action, label, read_again=labelled)


def set_private_hours(hours: PrivateHours, kept: bool) -> Amendment:
    def edit(moment: Moment) -> StoredLedger:
        return moment.ledger.with_private_hours(hours, kept, moment.wearer)

    action = "set private hours" if kept else "removed private hours"
    detail = f"{calendar.day_name[hours.weekday]} {hours.start:%H:%M} to {hours.end:%H:%M}"
    return Amendment(edit, action, hours.name, detail)


def _has_run_out(moment: Moment, name: str, id: ConversationId | None) -> bool:
    entry = moment.ledger.enrolled_as(name) if id is None else moment.statements(id).cluster(_cluster(name))
    return entry is not None and entry.standing(moment.now) is not entry.state


def _reaches_a_line(engine: Engine, name: str) -> bool:
    ledger = engine.moment().ledger
    person = ledger.enrolled_as(name) or Participant(name=name)
    names = {*names_in_bee(engine), *names_placed(ledger, engine.records.all(StoredStatements))}
    return any(map(person.may_answer_to, names))


def _spelt_otherwise(engine: Engine, name: str) -> Iterator[str]:
    """Consent is never stretched to a name that only may be theirs, so the wearer has to be told."""
    moment = engine.moment()
    person = moment.ledger.enrolled_as(name) or Participant(name=name)
    for label in filter(person.may_answer_to, strangers(moment, names_in_bee(engine))):
        yield (
            f"Bee also uses the name {label}, and those lines stay withheld. If that is {person.name}, add it to "
            "the other names that Bee gives them."
        )


def _namesakes(engine: Engine, name: str) -> Iterator[str]:
    """Consent that a refusal overrides, because the one name may mean the other."""
    gate = engine.moment().gate
    for person in (p for p in gate.ledger.participants if p.state is Standing.CONSENTED):
        for refuser in (p for p in gate.people.candidates(person.name) if p.state.refused):
            if fold(name) in (fold(person.name), fold(refuser.name)):
                yield f"Lines labelled {person.name} stay withheld: that name may mean {refuser.name}, who refused."


def _person_behind(moment: Moment, id: ConversationId, label: str) -> str | None:
    """Whom a cluster was identified as, by their name in the ledger, unless that is the wearer or a broadcast."""
    entry = moment.statements(id).cluster(_cluster(label))
    name = entry.person if entry else None
    if name is None or fold(name) in RESERVED or moment.ledger.is_wearer(name, moment.wearer):
        return None
    return next((person.name for person in moment.ledger.participants if person.answers_to(name)), name)


def _reach(moment: Moment, id: ConversationId, label: str) -> list[str]:
    """Where a cluster's own state and its person's differ, the wearer must know which holds where."""
    entry, person = moment.statements(id).cluster(_cluster(label)), _person_behind(moment, id, label)
    if entry is None or person is None or not entry.has_own_state:
        return []
    here = entry.standing(moment.now)
    elsewhere = (moment.ledger.enrolled_as(person) or Participant(name=person)).standing(moment.now)
    if here.refused and elsewhere.refused:
        return [f"{label} is {person}, so the refusal holds in all of their conversations."]
    if here is not Standing.CONSENTED and elsewhere is Standing.CONSENTED:
        return [f"That holds in this conversation only. {person}'s other conversations stay open to agents."]
    if here is Standing.CONSENTED and elsewhere is not Standing.CONSENTED:
        return [f"{label} is {person}, who has not consented, so these lines stay withheld."]
    return []


def _unheard_cluster(engine: Engine, id: ConversationId, label: str) -> list[str]:
    seen = engine.records.get(Seen, id)
    heard = seen and cluster(label) in map(cluster, seen.labels)
    return [] if heard else [f"No line of conversation {id} has that label so far."]


def _cluster(label: str) -> str:
    if name := cluster(label):
        return name
    raise BadInput("Only a cluster, such as SPEAKER_0, is enrolled in one conversation. A name holds in all of them.")
