"""Everything that is stored. A change to a field's meaning needs a new `store.FORMAT` and a migration."""

import secrets
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.consent.labels import is_nobody
from domain.consent.ledger import Ledger, LocalTime, Statements
from domain.consent.outline import Outline
from domain.consent.trail import Cut
from domain.consent.voices import Stretch
from domain.drift.beliefs import Belief, Status
from domain.drift.claims import Topic
from domain.drift.evidence import Change, Verdict
from domain.drift.registry import Value
from domain.frozen import Frozen
from domain.receipts.findings import Signal
from domain.receipts.receipt import INCOMPLETE, Action, Receipt
from domain.receipts.reminder import may_well_be_true, only_a_label_is_missing
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import ConversationId, Wearer
from lambdas.services.ports import Job, Lane
from lambdas.services.store import Entity, sortable


def _random() -> str:
    return secrets.token_hex(4)


class Account(Entity):
    kind, on_host = "account", True
    wearer: Wearer
    salt: str = Field(default_factory=lambda: secrets.token_hex(16))  # so that a card's id gives nothing away


class AgentToken(Entity):
    kind, on_host = "token", True
    digest: str
    agent: str
    created_at: datetime

    def name(self) -> str:
        return self.digest


class Preferences(Frozen, extra="forbid"):
    retention_days: int = Field(default=365, ge=1, le=36_500)
    reminders_per_day: int = Field(default=8, ge=0, le=24)
    quiet_from: LocalTime = time(22)
    quiet_until: LocalTime = time(8)
    ring_unlabelled: bool = False
    paused: bool = False
    keep_words: tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)], ...] = (
        Field(default=(), max_length=500, description="Words that the scrubber must not take for a person's name")
    )


class Settings(Entity, Preferences):
    kind = "settings"
    expired_before: datetime | None = None  # so that a longer retention brings nothing back


class Listing(Frozen):
    """How far a reading of the whole account has come."""

    stage: int = 0
    page: str | None = None


class Cursor(Entity):
    kind = "cursor"
    position: str | None = None
    looked_back_at: datetime | None = None
    passes: int = 0
    listing: Listing | None = None
    moved_at: datetime | None = None
    swept_at: datetime | None = None
    registry: str = ""  # the edition that recent conversations have been heard with
    problem: str | None = None


class Lease(Entity):
    kind = "lease"
    until: datetime
    again: bool = False


class Due(Entity):
    """A job that has yet to succeed. This is the record; a queue's message only points to it."""

    kind = "due"
    job: Job
    lane: Lane
    about: datetime  # the backlog is worked newest first
    stamp: str = Field(default_factory=_random)  # changes when the job is asked for again
    asked_at: datetime
    send_at: datetime
    failures: int = 0
    problem: str | None = None

    def name(self) -> str:
        return f"{self.job.kind}#{self.job.id}"

    def pointers(self) -> Iterator[str]:
        yield f"lane#{self.lane}#{sortable(self.about)}"


class Intent(Entity):
    """A write to Bee whose outcome we have yet to record."""

    kind = "intent"
    subject: str
    started_at: datetime
    busy_until: datetime
    made: int | None = None
    deletes: bool = False  # it is a deletion that may have gone through

    def name(self) -> str:
        return self.subject


class StoredLedger(Entity, Ledger):
    kind = "ledger"


class StoredStatements(Entity, Statements):
    kind = "statements"

    def name(self) -> ConversationId:
        return self.conversation_id


class ConsentEvent(Entity):
    kind = "event"
    version: int
    at: datetime
    action: str
    subject: str | None = None
    detail: str | None = None
    conversation_id: ConversationId | None = None

    def name(self) -> str:
        return sortable(self.version)


class Timed(Entity):
    """Kept in order of time, and never altered."""

    at: datetime
    nonce: str = Field(default_factory=_random)

    def name(self) -> str:
        return f"{sortable(self.at)}-{self.nonce}"


class Release(Timed):
    kind = "release"
    reader: str
    what: str
    cuts: tuple[Cut, ...] = ()

    def pointers(self) -> Iterator[str]:
        yield from (f"cut#{cut.conversation_id}" for cut in self.cuts)


class TapeEntry(Timed):
    kind = "tape"
    event: Literal["lines", "receipt", "reminder", "forgotten", "kept", "restored", "card"]
    about: int | str
    count: int | None = None


class Batch(Timed):
    kind = "batch"
    action: Action
    facts: tuple[int, ...]
    undone: bool = False


class Seen(Entity):
    """A conversation's outline: when it was, who was labelled, and what became of its lines."""

    kind = "seen"
    id: ConversationId
    started_at: datetime
    last_at: datetime
    final: bool
    read_at: datetime | None = None
    lines: int = 0
    edition: str = ""
    labels: dict[str, int] = {}
    stretches: tuple[Outline, ...] = ()
    signal: Signal | None = None
    heard_with: str = ""  # the registry, then the labels and broadcast signals, under which `outcomes` were counted
    outcomes: dict[str, int] = {}
    topics: tuple[str, ...] = ()
    gone: bool = False

    def name(self) -> ConversationId:
        return self.id

    @property
    def position(self) -> str:
        return f"{sortable(self.last_at)}#{self.id}"

    @property
    def outlines(self) -> tuple[Outline, ...]:
        """Where its stretches were not stored, all of it counts as one."""
        named = tuple(label for label in self.labels if not is_nobody(label))
        whole = Stretch(start=self.started_at, end=self.last_at, labels=named)
        lines = tuple(self.labels.items())
        return self.stretches or (Outline(conversation_id=self.id, stretch=whole, until=self.last_at, lines=lines),)

    def pointers(self) -> Iterator[str]:
        yield f"last#{sortable(self.last_at)}"
        if not self.final:
            yield "open"


class StoredReceipt(Entity, Receipt):
    kind = "receipt"
    terms: tuple[str, ...] = ()
    stale: bool = True  # it has to be examined, or examined again
    kin_told: bool = False  # the receipts that this fact bears on know its present state

    def name(self) -> int:
        return self.fact.id

    @property
    def unsettled(self) -> bool:
        """It is stale, or the wearer's own line may be in what could not be read."""
        partial = self.finding and INCOMPLETE in self.finding.search.notes and not self.finding.erased
        return self.stale or bool(partial and not self.said_by_wearer)

    @property
    def position(self) -> str:
        return f"{sortable(self.fact.created_at)}#{self.fact.id}"

    def pointers(self) -> Iterator[str]:
        written = sortable(self.fact.created_at)
        yield f"written#{written}"
        yield from (f"term#{term}#{written}" for term in self.terms)
        if self.fact.confirmed:
            yield from (f"confirmed#{term}#{written}" for term in self.terms)
        if self.decision == "forgotten":
            yield from (f"forgotten#{term}#{written}" for term in self.terms)
        if self.decision:
            yield f"decision#{self.decision}#{written}"
        if self.waiting:
            yield f"decision#waiting#{written}"
        if self.outdated:
            yield f"outdated#{self.outdated.by}"
        if self.outdated and self.waiting and not self.offered:
            yield f"unoffered#doubt#{sortable(self.outdated.since)}"
        elif self.waiting and not self.offered and not may_well_be_true(self):
            yield f"unoffered#{'label' if only_a_label_is_missing(self) else 'doubt'}#{written}"
        if self.wish and self.decision == "forgotten":
            yield f"expected#{fingerprint(self.fact.text)}"
        if self.finding:
            yield f"verdict#{self.verdict}#{written}"
            kin = self.finding.kin
            yield from (f"kin#{other}" for other in (kin.duplicate_of, kin.contradicts) if other is not None)
        if self.evidence:
            yield f"quotes#{self.evidence.quote.origin.conversation_id}"


class Reminder(Entity):
    """A to-do of ours. It holds fingerprints of its text, never the text."""

    kind = "reminder"
    about: int | str  # a fact's id, or a card's
    state: Literal["planned", "open", "closing", "closed"] = "planned"
    created_at: datetime
    alarm_at: datetime
    fact: str | None = None
    verdict: str | None = None
    todo_id: int | None = None
    drafts: tuple[str, ...] = ()  # each text that we may have created it with
    text: str | None = None  # the last that Bee read back
    outcome: str | None = None

    def name(self) -> int | str:
        return self.about

    def pointers(self) -> Iterator[str]:
        if self.state != "closed":
            yield f"ringing#{sortable(self.created_at)}"


class Budget(Entity):
    kind = "budget"
    day: date
    spent: int = 0

    def name(self) -> date:
        return self.day


class Correction(Frozen):
    """Our one fact in Bee about a topic. It holds a verified value, and no speech."""

    text: str
    value: Value
    fact_id: int | None = None
    written_at: datetime | None = None  # None until Bee has read `text` back to us


class Beliefs(Entity):
    kind = "beliefs"
    topic: Topic
    heard_at: datetime  # when anyone last spoke of it
    beliefs: tuple[Belief, ...] = ()
    changes: tuple[Change, ...] = ()
    correction: Correction | None = None
    notes: tuple[str, ...] = ()  # what could not be read besides the value itself

    def name(self) -> str:
        return topic_name(self.topic)

    def pointers(self) -> Iterator[str]:
        yield from (f"card#{belief.id}" for belief in self.beliefs)
        if any(
            b.live or (b.status is not Status.DISMISSED and b.verdict is Verdict.INCONCLUSIVE) for b in self.beliefs
        ):
            yield "watched"
        if self.correction and self.correction.fact_id is not None:
            yield f"ours#{self.correction.fact_id}"
        elif self.correction:
            yield f"expected#{fingerprint(self.correction.text)}"


def topic_name(topic: Topic) -> str:
    return "t" + fingerprint(topic.system, topic.property, sorted(topic.scope.items()), topic.column)
