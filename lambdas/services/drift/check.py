"""The Assumption Firewall: one sentence, settled now. Nothing of it is stored."""

from collections.abc import Sequence
from contextlib import suppress

from domain.consent.voices import WEARER
from domain.drift.beliefs import Severity, severity, turning_point
from domain.drift.claims import Claim, Reason
from domain.drift.evidence import Change, Reading, Verdict
from domain.drift.registry import Scope, Value
from domain.drift.settle import same, settle, show
from domain.errors import BadInput, Unavailable
from domain.frozen import Frozen
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId, Line
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import Viewer
from lambdas.services.drift.beliefs import day, pruned, title
from lambdas.services.drift.cards import audible
from lambdas.services.drift.hearing import outcomes, with_proposals
from lambdas.services.drift.records import Beliefs, topic_name

DRIFT_IS_OFF = "Drift is off, because there is no registry. Set EARWITNESS_REGISTRY or pass --registry."


class ClaimView(Frozen):
    conversation_id: ConversationId | None = None
    system: str | None
    property: str | None
    value: Value | None
    actual: Value | None
    scope: Scope = {}
    column: str | None = None
    verdict: Verdict | None


class Assumption(ClaimView):
    title: str
    stated_shown: str
    actual_shown: str | None
    reason: str
    changed: Change | None
    severity: Severity | None
    recurrence: int  # how often the same belief has been heard, in words that the caller may read
    evidence: Sequence[Reading]
    advice: str


class Checked(Frozen):
    claims: list[Assumption]
    dropped: Reason | None  # why there are none


def check(engine: Engine, caller: Caller, sentence: str) -> Checked:
    now = engine.clock()
    if engine.ear is None:
        raise BadInput(DRIFT_IS_OFF)
    said = Heard(engine.ear.as_statement(" ".join(sentence.split())))
    line = Line(label="", spoken_at=now, at=now, heard=said, voice=WEARER)
    conversation = Conversation(id=0, started_at=now, lines=(line,))
    found = with_proposals(engine, conversation, outcomes(engine, conversation), own=True)
    viewer = Viewer(engine, caller)
    claims = [_assumption(engine, viewer, claim) for outcome in found for claim in outcome.claims]
    return Checked(claims=claims, dropped=next((outcome.dropped for outcome in found), Reason.NO_SYSTEM))


def _assumption(engine: Engine, viewer: Viewer, claim: Claim) -> Assumption:
    assert engine.registry and engine.sources
    prop, change = engine.registry.property(claim.topic), None
    settlement = settle(prop, claim.value, engine.sources.read(prop, claim.topic))
    stored = engine.records.get(Beliefs, topic_name(claim.topic))
    beliefs = pruned(stored, viewer.moment).beliefs if stored else ()
    recurrence = sum(len(audible(viewer, claim.topic, b)) for b in beliefs if same(prop, b.value, claim.value))
    drifted = settlement.verdict is Verdict.DRIFTED
    if drifted:
        with suppress(Unavailable):  # the verdict stands without its history
            change = turning_point(prop, claim.value, engine.sources.history(prop, claim.topic))
    name, stated = title(prop, claim.topic), show(prop, claim.value)
    actual = None if settlement.actual is None else show(prop, settlement.actual)
    if drifted:
        why = f' with "{change.commit.message}"' if change and change.commit else ""
        news = (
            f"it was {stated} until {day(change.at, viewer.moment.wearer.timezone)}, and changed{why}"
            if change
            else f"it is not {stated}"
        )
        advice = f"Act on the actual value, {actual}. Tell the human what changed in {name}: {news}."
    elif actual is not None:
        advice = "Production agrees. Go ahead."
    else:
        advice = "This could not be verified. Treat it as unknown, not as wrong, and tell the human so."
    return Assumption(
        **dict(claim.topic),
        value=claim.value,
        actual=settlement.actual,
        verdict=settlement.verdict,
        title=name,
        stated_shown=stated,
        actual_shown=actual,
        reason=settlement.reason,
        changed=change,
        severity=severity(prop, recurrence) if drifted else None,
        recurrence=recurrence,
        evidence=settlement.evidence,
        advice=advice,
    )
