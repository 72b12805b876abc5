"""Drift cards as their readers see them."""

from collections.abc import Sequence
from datetime import datetime

from domain.consent.gate import Words
from domain.drift.beliefs import OBSERVED, Belief, Severity, Statement, Status, severity
from domain.drift.claims import Topic
from domain.drift.evidence import Change, Diff, DriftVerdict, Reading
from domain.drift.history import Turn, turn
from domain.drift.registry import Property, Scope, Value
from domain.drift.settle import show, with_units
from domain.frozen import Frozen
from domain.receipts.recall import keywords
from domain.speech.lines import ConversationId, Standing, Whose
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import WHY_WITHHELD, Viewer
from lambdas.services.drift.beliefs import day, find_card, property_of, pruned, title
from lambdas.services.drift.records import Beliefs, Correction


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
    verdict: DriftVerdict | None
    severity: Severity
    headline: str
    last_said: datetime
    link: str
    withheld: str | None = None
    resolution: str | None = None
    resolved_by: Said | None = None  # the line that gave the right value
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
    changed: Change | None = None  # the change that set the actual value
    held_until: datetime | None = None  # when the stated value stopped being so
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
    registry_problem: str | None = None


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
        cards=[c for c in cards if c not in unsettled],
        unsettled=unsettled,
        enabled=engine.registry is not None,
        registry_problem=engine.registry_problem,
    )


def get_card(engine: Engine, caller: Caller, id: str) -> Card:
    viewer = Viewer(engine, caller)
    view = card(viewer, *find_card(engine, viewer.moment, id))
    viewer.log(f"drift card {id}")
    return view


def audible(viewer: Viewer, topic: Topic, belief: Belief) -> list[Statement]:
    """A statement whose context is not known goes to an agent only if it names its system itself."""
    registry, wearer = viewer.engine.registry, viewer.moment.wearer
    system = registry.systems.get(topic.system) if registry else None
    names = keywords(" ".join([system.label, *system.aliases]), wearer) if system else frozenset()

    prop = property_of(viewer.engine, topic)
    spoken = prop is not None and prop.type == "text" and belief.value not in prop.values

    def whole(statement: Statement) -> bool:
        # A text that the registry does not list is the speaker's own word, which may be a name or a secret.
        if spoken and not keywords(str(belief.value), wearer) <= keywords(viewer.searchable(statement.words), wearer):
            return False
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
    actual = settlement.actual if settlement else None
    last_known = record.changes[-1].after if actual is None and record.changes else actual
    moved = turn(prop, belief.value, last_known, record.changes)
    change = moved.away if moved else None
    said = [_said(viewer, statement, belief.judge(statement, prop, record.changes)) for statement in statements]
    return outline.but(
        system=record.topic.system,
        property=record.topic.property,
        scope=record.topic.scope,
        column=record.topic.column,
        headline=_headline(viewer, prop, belief, said, moved),
        title=title(prop, record.topic),
        value=belief.value,
        actual=actual,
        stated_shown=show(prop, belief.value),
        actual_shown=None if actual is None else show(prop, actual),
        reason=settlement.reason if settlement else None,
        evidence=with_units(prop, settlement.evidence) if settlement else (),
        changed=moved.latest if moved else None,
        held_until=change.at if change else None,
        resolved_by=_right_value_heard(viewer, record, belief),
        changes=[Shift(**dict(c), shown=None if c.after is None else show(prop, c.after)) for c in record.changes],
        statements=said,
        said_before_change=sum(each.at < change.at for each in said) if change else 0,
        said_after_change=sum(each.at >= change.at for each in said) if change else 0,
        correction=record.correction,
        diffs=belief.diffs,
        pull_request=belief.pull_request_for(prop, actual),
        notes=record.notes,
    )


def _right_value_heard(viewer: Viewer, record: Beliefs, belief: Belief) -> Said | None:
    if belief.resolution != "right-value-heard":
        return None
    right = (each for each in record.beliefs if each.verdict is DriftVerdict.SUPPORTED)
    since = [said for each in right for said in audible(viewer, record.topic, each) if said.at > belief.last_said]
    return _said(viewer, min(since, key=lambda said: said.at), True) if since else None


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


def _headline(viewer: Viewer, prop: Property, belief: Belief, said: list[Said], moved: Turn | None) -> str:
    stated = show(prop, belief.value)
    opening = f"You said {stated}." if any(each.by_wearer for each in said) else f"Someone said {stated}."
    if belief.settlement is None or (actual := belief.settlement.actual) is None:
        return f"{opening} That could not be checked."
    if belief.verdict is DriftVerdict.SUPPORTED:
        return f"{opening} Production agrees{' again' if belief.raised_at else ''}."
    if moved is None:
        return f"{opening} Production says {show(prop, actual)}."
    once = "You were right" if any(each.by_wearer and each.true_then for each in said) else "That was right"

    def when(change: Change) -> str:
        return f"{'by' if change.source == OBSERVED else 'on'} {day(change.at, viewer.moment.wearer.timezone)}"

    now = (
        f"Now it is {show(prop, actual)}"
        if moved.latest == moved.away
        else f"It became {show(prop, actual)} {when(moved.latest)}"
    )
    return f"{opening} {once}, and then it changed {when(moved.away)}. {now}."
