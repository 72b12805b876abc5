"""What the wearer says of people: their state, their labels and their private hours."""

import calendar
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from typing import Literal
from zoneinfo import ZoneInfo

from domain.consent.labels import check_people, cluster, fold
from domain.consent.ledger import Cluster, Participant, PrivateHours
from domain.errors import BadInput
from domain.speech.lines import ConversationId, Standing
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.consent.changes import BEYOND_US, Changed, change
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import Seen, StoredLedger, StoredStatements

NEVER_LABELLED = (
    "Bee has never labelled a line with this name, so this refusal alone withholds nothing of what they said. Put them "
    "on the roster of each conversation they were in, or set the private hours in which you regularly meet."
)


def set_consent(
    engine: Engine,
    caller: Caller,
    name: str,
    state: Standing,
    *,
    role: str | None = None,
    until: date | Literal["unchanged"] | None = "unchanged",
    labels: Sequence[str] | None = None,
    conversation_id: ConversationId | None = None,
) -> Changed:
    """`until` is the last day of consent, in the wearer's time zone. What is not given stays as it was."""

    def ends(moment: Moment, earlier: Participant) -> datetime | None:
        if until == "unchanged":  # to record consent again after it ran out is to renew it
            return earlier.until if earlier.standing(moment.now) is Standing.CONSENTED else None
        return datetime.combine(until, time.max, ZoneInfo(moment.wearer.timezone)).astimezone(UTC) if until else None

    def edit(moment: Moment) -> StoredLedger | StoredStatements:
        if conversation_id is not None:
            statements = moment.statements(conversation_id)
            voice = statements.cluster(_cluster(name)) or Cluster(name=_cluster(name))
            return statements.with_cluster(voice.model_copy(update={"state": state, "until": ends(moment, voice)}))
        earlier = moment.ledger.enrolled_as(name) or Participant(name=name)
        kept = {"role": earlier.role if role is None else role, "labels": earlier.labels if labels is None else labels}
        given = {"name": earlier.name, "state": state, "until": ends(moment, earlier)}
        return moment.ledger.with_participant(Participant.model_validate(given | kept), moment.wearer)

    last_day = until if isinstance(until, date) else None
    detail = state.value + (f" until {last_day}" if last_day and state is Standing.CONSENTED else "")
    changed = change(engine, caller, edit, "set", name, detail)
    notices = [*(_namesakes(engine, name) if conversation_id is None else ()), *([BEYOND_US] if state.refused else ())]
    if conversation_id is not None:
        notices += _unheard_cluster(engine, conversation_id, name)
    if last_day and last_day < engine.clock().date() and state is Standing.CONSENTED:
        notices.append("That end date has passed, so their words are still withheld from agents.")
    if last_day and state.refused:
        notices.append("A refusal never lapses, so the end date was left out.")
    if state.refused and conversation_id is None and not ever_labelled(engine, name):
        notices.insert(0, NEVER_LABELLED)
    return changed.model_copy(update={"notices": notices})


def unenrol(engine: Engine, caller: Caller, name: str) -> Changed:
    changed = change(engine, caller, lambda moment: moment.ledger.without_participant(name), "un-enrolled", name)
    stands = engine.moment().ledger.enrolled_as(name) is not None
    return changed.model_copy(update={"notices": ["Their refusal still stands."] if stands else []})


def name_cluster(engine: Engine, caller: Caller, id: ConversationId, label: str, person: str | None) -> Changed:
    """Say who a cluster is: `me`, `broadcast` or a name. None withdraws that."""

    def edit(moment: Moment) -> StoredStatements:
        check_people([person] if person else [])
        statements = moment.statements(id)
        earlier = statements.cluster(_cluster(label)) or Cluster(name=_cluster(label))
        return statements.with_cluster(earlier.model_copy(update={"person": person}))

    changed = change(engine, caller, edit, "named a cluster", label, person)
    entry = engine.moment().statements(id).cluster(_cluster(label))
    stands = ["That cluster's refusal still stands."] if entry and entry.state.refused else []
    return changed.model_copy(update={"notices": [*_unheard_cluster(engine, id, label), *stands]})


def claim_label(engine: Engine, caller: Caller, label: str, claimed: bool) -> Changed:
    action = "claimed a label" if claimed else "gave up a label"
    changed = change(engine, caller, lambda moment: moment.ledger.with_own_label(label, claimed), action, label)
    labelled = [seen.id for seen in engine.records.all(Seen) if fold(label) in map(fold, seen.labels)]
    jobs.schedule(engine, "conversation", labelled, "backlog")
    return changed


def set_private_hours(engine: Engine, caller: Caller, hours: PrivateHours, kept: bool) -> Changed:
    action = "set private hours" if kept else "removed private hours"
    detail = f"{calendar.day_name[hours.weekday]} {hours.start:%H:%M} to {hours.end:%H:%M}"
    return change(
        engine, caller, lambda m: m.ledger.with_private_hours(hours, kept, m.wearer), action, hours.name, detail
    )


def ever_labelled(engine: Engine, name: str) -> bool:
    person = engine.moment().ledger.enrolled_as(name) or Participant(name=name)
    return any(person.may_answer_to(label) for seen in engine.records.all(Seen) for label in seen.labels)


def _namesakes(engine: Engine, name: str) -> Iterator[str]:
    """Consent that a refusal overrides, because the one name may mean the other."""
    ledger = engine.moment().ledger
    for person in (p for p in ledger.participants if p.state is Standing.CONSENTED):
        for refuser in (p for p in ledger.candidates(person.name) if p.state.refused):
            if fold(name) in (fold(person.name), fold(refuser.name)):
                yield f"Lines labelled {person.name} stay withheld: that name may mean {refuser.name}, who refused."


def _unheard_cluster(engine: Engine, id: ConversationId, label: str) -> list[str]:
    seen = engine.records.get(Seen, id)
    heard = seen and cluster(label) in map(cluster, seen.labels)
    return [] if heard else [f"No line of conversation {id} has that label so far."]


def _cluster(label: str) -> str:
    if name := cluster(label):
        return name
    raise BadInput("Only a cluster, such as SPEAKER_0, is enrolled in one conversation. A name holds in all of them.")
