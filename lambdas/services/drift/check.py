"""Checking one sentence against production. Nothing of it is stored, and no part of it is passed over."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from domain.consent.voices import WEARER
from domain.drift.beliefs import Severity, severity
from domain.drift.claims import WHY, Claim, LeftOver, Reason, WrittenClaim
from domain.drift.evidence import Change, DriftVerdict, Reading
from domain.drift.history import Turn, turn
from domain.drift.registry import Property, Scope, Topic, Value
from domain.drift.settle import same, settle, show, with_units
from domain.errors import BadInput, Unavailable
from domain.frozen import Frozen
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Line
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import Viewer
from lambdas.services.drift.beliefs import day, pruned, title
from lambdas.services.drift.cards import audible
from lambdas.services.drift.hearing import with_proposals
from lambdas.services.drift.records import Beliefs, topic_name
from lambdas.services.drift.settling import read_afresh

DRIFT_IS_OFF = "Drift is off, because there is no registry. Set EARWITNESS_REGISTRY or pass --registry."
GO_AHEAD = "Production agrees. Go ahead."
UNKNOWN = "Treat it as unknown, not as wrong, and tell the human so."


class ClaimView(Frozen):
    conversation_id: ConversationId | None = None
    system: str | None
    property: str | None
    value: Value | None
    actual: Value | None
    scope: Scope = {}
    column: str | None = None
    verdict: DriftVerdict | None


class Assumption(ClaimView):
    title: str
    stated_shown: str
    actual_shown: str | None
    reason: str
    changed: Change | None  # the change that set the actual value
    held_until: datetime | None = None  # when the stated value stopped being so
    no_history: str | None = None  # why a drift has no date
    severity: Severity | None
    recurrence: int  # how often the same belief has been heard, in words that the caller may read
    evidence: Sequence[Reading]
    summary: str = ""  # for a person
    advice: str  # for an agent


class Unchecked(Frozen):
    """A part of the sentence from which no claim was taken."""

    text: str
    reason: Reason
    why: str
    has_value: bool  # it names a system and gives a value, so it may well be a claim


class Checked(Frozen):
    claims: list[Assumption]
    dropped: Reason | None  # why there are none
    unchecked: list[Unchecked] = []
    all_clear: bool = False  # every claim is supported, and nothing is left
    advice: str = ""


def check(engine: Engine, caller: Caller, sentence: str, context: Sequence[str] = ()) -> Checked:
    """`context` is what a document's sentence stands under, the nearest first. It may name the system."""
    now, sentence = engine.clock(), " ".join(sentence.split())
    if (checker := engine.checker) is None:
        raise BadInput(engine.registry_problem or DRIFT_IS_OFF)
    statement = checker.look_up(sentence, context)
    line = Line(label="", spoken_at=now, at=now, heard=Heard(statement.text), voice=WEARER)
    outcome = statement.outcome(partial(_read, engine)).but(line=line)
    found = with_proposals(engine, Conversation(id=0, started_at=now, lines=(line,)), [outcome], own=True)
    heard = [claim for outcome in found for claim in outcome.claims]
    dropped = next((outcome.dropped for outcome in found), Reason.NO_SYSTEM)
    left = [
        Unchecked(
            text=part.text if heard else sentence, reason=part.reason, why=_why(engine, part), has_value=part.has_value
        )
        for part in statement.left_over(heard, dropped)
    ]
    viewer = Viewer(engine, caller)
    claims = [_assumption(engine, viewer, claim) for claim in heard]
    all_clear = not left and {claim.verdict for claim in claims} == {DriftVerdict.SUPPORTED}
    if not all_clear:
        claims = [
            each.but(advice="Production agrees with this part.") if each.advice == GO_AHEAD else each for each in claims
        ]
    advice = GO_AHEAD if all_clear else _caution(claims, left)
    return Checked(claims=claims, dropped=dropped, unchecked=left, all_clear=all_clear, advice=advice)


def _read(engine: Engine, prop: Property, topic: Topic) -> list[Reading]:
    """The lookup may ask what a property's defaults alone would give. That is no news for its cards."""
    assert engine.registry and engine.sources
    is_production = prop == engine.registry.property(topic)
    return read_afresh(engine, prop, topic) if is_production else engine.sources.read(prop, topic)


def _why(engine: Engine, part: LeftOver) -> str:
    nearest = engine.registry and part.nearest and title(engine.registry.property(part.nearest), part.nearest)
    if nearest and part.reason is Reason.NO_UNIT:
        return f"The sentence or the registry gives no unit for {nearest}."
    if nearest and part.reason in (Reason.NO_SYSTEM, Reason.NO_PROPERTY, Reason.NO_VALUE):
        return f"It is not clear which property it is about. The nearest in the registry is {nearest}."
    return WHY[part.reason]


def _caution(claims: Sequence[Assumption], left: Sequence[Unchecked]) -> str:
    if not claims:
        return f"Nothing was checked. {UNKNOWN}"
    verdicts = {claim.verdict for claim in claims}
    drift = ["Do not rely on this as it stands: production differs."] * (DriftVerdict.DRIFTED in verdicts)
    is_partial = left or verdicts - {DriftVerdict.SUPPORTED, DriftVerdict.DRIFTED}
    return " ".join(
        drift + ["Not all of it could be verified. What was not is unknown, so tell the human."] * bool(is_partial)
    )


def _assumption(engine: Engine, viewer: Viewer, claim: Claim) -> Assumption:
    assert engine.registry and engine.sources
    prop, topic = engine.registry.property(claim.topic), claim.topic
    settlement = (
        claim.settlement
        if isinstance(claim, WrittenClaim)
        else settle(prop, claim.value, read_afresh(engine, prop, topic))
    )
    stored = engine.records.get(Beliefs, topic_name(topic))
    beliefs = pruned(stored, viewer.moment).beliefs if stored else ()
    recurrence = sum(len(audible(viewer, topic, b)) for b in beliefs if same(prop, b.value, claim.value))
    drifted, moved, no_history = settlement.verdict is DriftVerdict.DRIFTED, None, None
    if drifted:
        no_history = "The history could not be read."
        with suppress(Unavailable):  # the verdict stands without it
            moved = turn(prop, claim.value, settlement.actual, engine.sources.history(prop, topic))
            no_history = None if moved else engine.sources.why_no_history(prop, topic)
    name, stated = title(prop, topic), show(prop, claim.value)
    actual = None if settlement.actual is None else show(prop, settlement.actual)
    news = _news(stated, actual, moved, viewer.moment.wearer.timezone)
    if drifted:
        told = f"what changed in {name}: {news}" if moved else f"that {name} is not {stated}"
        advice = f"Act on the actual value, {actual}. Tell the human {told}."
    else:
        advice = f"This could not be verified. {UNKNOWN}" if actual is None else GO_AHEAD
    return Assumption(
        **dict(topic),
        value=claim.value,
        actual=settlement.actual,
        verdict=settlement.verdict,
        title=name,
        stated_shown=stated,
        actual_shown=actual,
        reason=settlement.reason,
        changed=moved.latest if moved else None,
        held_until=moved.away.at if moved else None,
        no_history=no_history,
        severity=severity(prop, recurrence) if drifted else None,
        recurrence=recurrence,
        evidence=with_units(prop, settlement.evidence),
        summary=f"{settlement.reason} I{news[1:]}." if moved else settlement.reason,
        advice=advice,
    )


def _news(stated: str, actual: str | None, moved: Turn | None, zone: str) -> str:
    if moved is None:
        return f"it is not {stated}"
    until, latest = f"it was {stated} until {day(moved.away.at, zone)}", moved.latest
    why = f' with "{latest.commit.message}"' if latest.commit else ""
    return (
        f"{until}, and changed{why}"
        if latest == moved.away
        else f"{until}, and became {actual} on {day(latest.at, zone)}{why}"
    )
