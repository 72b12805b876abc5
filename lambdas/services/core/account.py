"""The Bee account that a store follows, its agents' tokens, its settings and its consent ledger."""

import secrets
from collections.abc import Iterable
from datetime import datetime, time
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from domain.clock import ClockCheck
from domain.consent.ledger import Ledger, LocalTime, Statements
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.reminders import FRESH
from domain.speech.lines import ConversationId, Wearer
from lambdas.services.core.store import Entity, Records

Scope = Literal["todos", "calendar", "places", "photos"]
"""What a token may reach through the gateway, beside speech and facts."""


class Restoring(Unavailable):
    code = "restoring"

    def __init__(self) -> None:
        super().__init__(
            "A restore has not finished, so nothing is read or shown. If it has stopped, run the same restore again."
        )


class Account(Entity):
    kind, on_host = "account", True
    wearer: Wearer
    salt: str = Field(default_factory=lambda: secrets.token_hex(16))  # so that a card's id gives nothing away
    clock: ClockCheck = ClockCheck()


class AgentToken(Entity):
    kind, on_host = "token", True
    digest: str
    agent: str
    created_at: datetime
    scopes: tuple[Scope, ...] = ()

    def name(self) -> str:
        return self.digest


class Preferences(Frozen, extra="forbid"):
    retention_days: int = Field(default=365, ge=1, le=36_500)
    reminders_per_day: int = Field(default=8, ge=0, le=24)
    quiet_from: LocalTime = time(22)
    quiet_until: LocalTime = time(8)
    ring_unlabelled: bool = False
    paused: bool = False
    mcp_floor: bool = Field(default=False, description="Turn away MCP clients that speak an older protocol version")
    keep_words: tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)], ...] = (
        Field(default=(), max_length=500, description="Words that the scrubber must not take for a person's name")
    )


class Settings(Entity, Preferences):
    kind = "settings"
    expired_before: datetime | None = None  # so that a longer retention brings nothing back
    has_expired: bool = False  # retention has deleted something
    chosen_at: dict[str, datetime] = {}  # of each preference, so that a restore keeps the later choice
    restoring: str | None = None  # the restore that is under way
    restored_at: datetime | None = None

    def rings_from(self, now: datetime) -> datetime:
        """Only what is fresh rings, and what is older than a restore may have rung already."""
        return self.restored_at if self.restored_at and now - FRESH < self.restored_at <= now else now - FRESH

    def must_be_whole(self, restoring: str | None = None) -> Self:
        """Half a ledger may lack a refusal, so only the restore itself may act on it."""
        if self.restoring != restoring:
            raise Restoring
        return self


class StoredLedger(Entity, Ledger):
    kind = "ledger"


class StoredStatements(Entity, Statements):
    kind = "statements"

    def name(self) -> ConversationId:
        return self.conversation_id


class StatementsAsRead:
    """Each conversation's statements, read once for a job or a request. `whole` reads them all at the start."""

    def __init__(self, records: Records, *, whole: bool) -> None:
        self._records, self._whole = records, whole
        self._read = {str(each.name()): each for each in records.all(StoredStatements)} if whole else {}

    def __call__(self, id: ConversationId) -> StoredStatements:
        if str(id) not in self._read:
            self.read_ahead([id])
        return self._read[str(id)]

    def read_ahead(self, ids: Iterable[ConversationId]) -> None:
        """One call to the store, in place of one for each."""
        new = {str(id): StoredStatements(conversation_id=id) for id in ids if str(id) not in self._read}
        stored = [] if self._whole else self._records.get_many(StoredStatements, new)
        self._read |= new | {str(each.name()): each for each in stored}
