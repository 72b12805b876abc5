"""Drift cards as their readers see them, and what the wearer can do with one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from domain.consent.gate import Words
from domain.drift.beliefs import OBSERVED, Belief, CardEvent, Severity, Statement, Status, severity, turning_point
from domain.drift.claims import Topic
from domain.drift.evidence import Change, Diff, Reading, Verdict
from domain.drift.registry import Property, Scope, Value
from domain.drift.settle import show
from domain.errors import Conflict
from domain.frozen import Frozen
from domain.receipts.recall import keywords
from domain.speech.lines import ConversationId, Standing, Whose
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import WHY_WITHHELD, Viewer
from lambdas.services.drift.beliefs import change_belief, day, find_card, property_of, pruned, title
from lambdas.services.drift.correcting import open_pull_request
from lambdas.services.drift.records import Beliefs, Correction
from lambdas.services.drift.settling import settle_topic
from lambdas.services.reminders.ringing import nudge_reminder


class Said(Frozen):
    at: datetime
    conversation_id: ConversationId
    speaker: str
    by_wearer: bool
    quote: str | None
    true_then: bool | None  # None where the history does not reach


class Shift(Change):
    shown: str | None


class Card(Frozen):
    """A claim follows its line: with no statement that the reader may hear, all that says what it was about is null."""

    id: str
    status: Status
    verdict: Verdict | None
    severity: Severity
    headline: str
    last_said: datetime
    link: str
    withheld: str | None = None
    resolution: str | None = None
    system: str | None = None
    property: str | None = None
    scope: Scope = {}
    column: str | None = None
    title: str | None = None
    value: Value | None = None
    actual: Value | None = None
    stated_shown: str | None = None
    actual_shown: str | None = None
    reason: str | None = None
    evidence: Sequence[Reading] = ()
    changed: Change | None = None
    changes: list[Shift] = []
    statements: list[Said] = []
    said_before_change: int = 0
    said_after_change: int = 0
    correction: Correction | None = None
    diffs: Sequence[Diff] = ()
    pull_request: str | None = None
    notes: Sequence[str] = ()


class Cards(Frozen):
    cards: list[Card]
    unsettled: list[Card]  # claims that no source could settle; they raise nothing
    enabled: bool


def list_drift(engine: Engine, caller: Caller) -> Cards:
    viewer, cards = Viewer(engine, caller), []
    for stored in engine.records.all(Beliefs):
        if prop := property_of(engine, stored.topic):
            record = pruned(stored, viewer.moment)
            listed = (belief for belief in record.beliefs if belief.settlement and belief.status is not Status.HELD)
            cards += [card(viewer, record, belief, prop) for belief in listed]
    cards.sort(key=lambda each: (each.status is Status.OPEN, each.last_said), reverse=True)
    viewer.log(f"drift cards {', '.join(each.id for each in cards) or '(none)'}")
    unsettled = [each for each in cards if each.status is Status.UNSETTLED]
    return Cards(
        cards=[c for c in cards if c not in unsettled], unsettled=unsettled, enabled=engine.registry is not None
    )


def get_card(engine: Engine, caller: Caller, id: str) -> Card:
    viewer = Viewer(engine, caller)
    view = card(viewer, *find_card(engine, viewer.moment, id))
    viewer.log(f"drift card {id}")
    return view


def act_on_card(engine: Engine, caller: Caller, id: str, action: Literal["dismiss", "correct", "pull-request"]) -> Card:
    caller.must_be_wearer()
    moment = engine.moment()
    record, belief, _ = find_card(engine, moment, id)
    if action == "pull-request":
        open_pull_request(engine, caller, id)
    elif action == "dismiss":
        change_belief(engine, record.name(), id, lambda current: current.after(CardEvent.DISMISSED, moment.now))
        engine.telemetry.log("dismissal", card=id)
        nudge_reminder(engine, id)
    elif not belief.live or moment.settings.paused:
        raise Conflict("Only an open card that production contradicts can be corrected, and not during a pause.")
    else:
        change_belief(engine, record.name(), id, lambda current: current.but(approved=True))
        jobs.run(engine, jobs.record(engine, "topic", record.name()), lambda: settle_topic(engine, record.name()))
    return get_card(engine, caller, id)


def audible(viewer: Viewer, topic: Topic, belief: Belief) -> list[Statement]:
    """A statement whose context is not known goes to an agent only if it names its system itself."""
    registry, wearer = viewer.engine.registry, viewer.moment.wearer
    system = registry.systems.get(topic.system) if registry else None
    names = keywords(" ".join([system.label, *system.aliases]), wearer) if system else frozenset()

    def whole(statement: Statement) -> bool:
        heard = statement.words.heard
        return statement.context is not None or bool(heard and names & keywords(heard, wearer))

    return [s for s in belief.statements if viewer.may_read(s.words) and (whole(s) or not viewer.caller.downstream)]


def card(viewer: Viewer, record: Beliefs, belief: Belief, prop: Property) -> Card:
    statements, settlement = audible(viewer, record.topic, belief), belief.settlement
    outline = Card(
        id=belief.id,
        status=belief.status,
        verdict=belief.verdict,
        severity=severity(prop, len(statements)) if statements else "medium",
        headline="A claim about a system was heard. Its words are withheld.",
        last_said=statements[-1].at if statements else belief.last_said,
        link=viewer.link(f"drift/{belief.id}"),
        resolution=belief.resolution,
    )
    if not statements:
        why = viewer.why_withheld(belief.statements[-1].words) or WHY_WITHHELD[Standing.UNKNOWN]
        return outline.but(withheld=why)
    actual, change = settlement.actual if settlement else None, turning_point(prop, belief.value, record.changes)
    said = [_said(viewer, statement, belief.judge(statement, prop, record.changes)) for statement in statements]
    return outline.but(
        system=record.topic.system,
        property=record.topic.property,
        scope=record.topic.scope,
        column=record.topic.column,
        headline=_headline(viewer, prop, belief, said, change),
        title=title(prop, record.topic),
        value=belief.value,
        actual=actual,
        stated_shown=show(prop, belief.value),
        actual_shown=None if actual is None else show(prop, actual),
        reason=settlement.reason if settlement else None,
        evidence=settlement.evidence if settlement else (),
        changed=change,
        changes=[Shift(**dict(c), shown=None if c.after is None else show(prop, c.after)) for c in record.changes],
        statements=said,
        said_before_change=sum(each.at < change.at for each in said) if change else 0,
        said_after_change=sum(each.at >= change.at for each in said) if change else 0,
        correction=record.correction,
        diffs=belief.diffs,
        pull_request=belief.pull_request,
        notes=record.notes,
    )


def _said(viewer: Viewer, statement: Statement, true_then: bool | None) -> Said:
    origin = statement.quote.origin
    return Said(
        at=statement.at,
        conversation_id=origin.conversation_id,
        speaker=viewer.name(origin.label, origin.conversation_id),
        by_wearer=viewer.gate.voice(statement.quote.origins).whose is Whose.WEARER,
        quote=viewer.text(Words.quoted(statement.quote), "claim", origin.conversation_id),
        true_then=true_then,
    )


def _headline(viewer: Viewer, prop: Property, belief: Belief, said: list[Said], change: Change | None) -> str:
    stated = show(prop, belief.value)
    opening = f"You said {stated}." if any(each.by_wearer for each in said) else f"Someone said {stated}."
    if belief.settlement is None or (actual := belief.settlement.actual) is None:
        return f"{opening} That could not be checked."
    if belief.verdict is Verdict.SUPPORTED:
        return f"{opening} Production agrees{' again' if belief.raised_at else ''}."
    if change is None:
        return f"{opening} Production says {show(prop, actual)}."
    once = "You were right" if any(each.by_wearer and each.true_then for each in said) else "That was right"
    when = f"{'by' if change.source == OBSERVED else 'on'} {day(change.at, viewer.moment.wearer.timezone)}"
    return f"{opening} {once}, and then it changed {when}. Now it is {show(prop, actual)}."
