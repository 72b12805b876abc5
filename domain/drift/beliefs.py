"""Beliefs: every time one value was said of one topic, and what production makes of it.

Theory of operation. A belief is *held* while production agrees, and nobody hears of it. It is *raised* as a card the
first time production disagrees. The card is *resolved* when production moves back, or when the right value is heard
after the last time the wrong one was, and opens again if that stops being so. *Dismissed* is for good.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal, Self

from domain.consent.gate import Quote, Words
from domain.consent.voices import Origin
from domain.drift.evidence import Change, Diff, DriftVerdict, Reading, Settlement
from domain.drift.registry import Property, Value
from domain.drift.settle import agrees, same, settle, value_at
from domain.frozen import Frozen
from domain.life_cycle import step

SAME_BREATH = timedelta(minutes=1)
MOST_STATEMENTS = 40  # the newest are kept, so that a topic fits in one stored item
RECURRING = 3
OBSERVED = "Earwitness's own checks"  # the source of a change that no history records

Severity = Literal["low", "medium", "high"]


class Status(StrEnum):
    HELD = "held"
    UNSETTLED = "unsettled"
    OPEN = "open"
    RESOLVED = "resolved"
    DISMISSED = "dismissed"


class CardEvent(StrEnum):
    """What a reading of production made of a belief, or what the wearer did."""

    AGREED = "agreed"
    DISAGREED = "disagreed"
    CORRECTED = "corrected"  # production disagrees, and the right value has been heard since
    UNREAD = "unread"
    DISMISSED = "dismissed"


def _row(*statuses: Status) -> dict[CardEvent, Status]:
    return dict(zip(CardEvent, statuses, strict=True))


# fmt: off
CARDS = {
    #                      AGREED           DISAGREED    CORRECTED        UNREAD            DISMISSED
    Status.UNSETTLED: _row(Status.HELD,     Status.OPEN, Status.RESOLVED, Status.UNSETTLED, Status.DISMISSED),
    Status.HELD:      _row(Status.HELD,     Status.OPEN, Status.RESOLVED, Status.UNSETTLED, Status.DISMISSED),
    Status.OPEN:      _row(Status.RESOLVED, Status.OPEN, Status.RESOLVED, Status.OPEN,      Status.DISMISSED),
    Status.RESOLVED:  _row(Status.RESOLVED, Status.OPEN, Status.RESOLVED, Status.RESOLVED,  Status.DISMISSED),
    Status.DISMISSED: dict.fromkeys(CardEvent, Status.DISMISSED),
}
# fmt: on


class Statement(Frozen):
    quote: Quote
    context: tuple[Origin, ...] | None = None  # other lines that the claim rests on. None if that is not known

    @property
    def words(self) -> Words:
        return Words.quoted(self.quote, *self.context or ())

    @property
    def at(self) -> datetime:
        return self.quote.origins[-1].at

    def repeats(self, other: "Statement") -> bool:
        mine, theirs = self.quote.origin, other.quote.origin
        same_voice = (mine.conversation_id, mine.label) == (theirs.conversation_id, theirs.label)
        return same_voice and abs(self.at - other.at) < SAME_BREATH


class Belief(Frozen):
    id: str
    value: Value
    status: Status = Status.UNSETTLED
    statements: tuple[Statement, ...] = ()
    settlement: Settlement | None = None
    held_at: datetime | None = None  # when we last saw production agree
    raised_at: datetime | None = None
    resolution: Literal["right-value-heard", "production-moved-back"] | None = None
    dismissed_at: datetime | None = None
    searched: bool = False  # Bee's history has been searched for earlier statements
    offered: bool = False  # it has been considered for a reminder, which happens only once
    approved: bool = False  # the wearer asked for the correction
    diffs: tuple[Diff, ...] = ()
    pull_request: str | None = None
    proposed: Value | None = None  # the value that the pull request writes

    @property
    def verdict(self) -> DriftVerdict | None:
        return self.settlement.verdict if self.settlement else None

    @property
    def live(self) -> bool:
        """An open card that production contradicted when we last asked."""
        return self.status is Status.OPEN and self.verdict is DriftVerdict.DRIFTED

    @property
    def last_said(self) -> datetime:
        return self.statements[-1].at

    def pull_request_for(self, prop: Property, actual: Value | None) -> str | None:
        """Its link, unless production has moved on from the value that it writes."""
        is_stale = actual is not None and self.proposed is not None and not same(prop, self.proposed, actual)
        return None if is_stale else self.pull_request

    def after(self, event: CardEvent, at: datetime) -> Self:
        belief = self.but(status=step(CARDS, self.status, event))
        if event is CardEvent.AGREED:
            return belief.but(held_at=at, resolution="production-moved-back" if self.raised_at else None)
        if event in (CardEvent.DISAGREED, CardEvent.CORRECTED):
            corrected = event is CardEvent.CORRECTED
            return belief.but(raised_at=self.raised_at or at, resolution="right-value-heard" if corrected else None)
        return belief.but(dismissed_at=self.dismissed_at or at) if event is CardEvent.DISMISSED else belief

    def with_statements(self, statements: Sequence[Statement]) -> Self:
        distinct: list[Statement] = []
        for statement in sorted(statements, key=lambda statement: statement.at):
            if not any(statement.repeats(earlier) for earlier in distinct):
                distinct.append(statement)
        return self.but(statements=tuple(distinct[-MOST_STATEMENTS:]))

    def judge(self, statement: Statement, prop: Property, changes: Sequence[Change]) -> bool | None:
        """Whether it was true when it was said. None if we cannot know."""
        if (then := value_at(changes, statement.at)) is not None:
            return agrees(prop, self.value, then)
        return (
            True
            if self.held_at and self.held_at >= statement.at and all(c.source == OBSERVED for c in changes)
            else None
        )


def review(beliefs: Sequence[Belief], prop: Property, readings: Sequence[Reading], now: datetime) -> tuple[Belief, ...]:
    """One topic's beliefs, settled against what its sources say now."""
    settled = [(belief, settle(prop, belief.value, readings)) for belief in beliefs]
    right = [belief.last_said for belief, settlement in settled if settlement.verdict is DriftVerdict.SUPPORTED]

    def event(belief: Belief, verdict: DriftVerdict) -> CardEvent:
        if verdict is DriftVerdict.DRIFTED:
            return CardEvent.CORRECTED if any(said > belief.last_said for said in right) else CardEvent.DISAGREED
        return CardEvent.AGREED if verdict is DriftVerdict.SUPPORTED else CardEvent.UNREAD

    return tuple(b.but(settlement=settlement).after(event(b, settlement.verdict), now) for b, settlement in settled)


def severity(prop: Property, times_said: int) -> Severity:
    """The property's impact, and a step more for a belief that keeps coming up."""
    steps: tuple[Severity, ...] = ("low", "medium", "high")
    return steps[min(steps.index(prop.impact) + (times_said >= RECURRING), 2)]
