"""What we keep of a conversation: no words, only its outline."""

from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile

from domain.consent.labels import is_nobody
from domain.consent.outline import Outline
from domain.consent.voices import Stretch
from domain.receipts.findings import Signal
from domain.speech.lines import ConversationId
from lambdas.services.core.cursors import CONVERSATION, check_cursor
from lambdas.services.core.store import Entity, Records, sortable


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


def newest_seen(records: Records, cursor: str | None = None, page: int = 100) -> Iterator[Seen]:
    check_cursor(cursor, CONVERSATION)
    return records.follow(Seen, "last", after=cursor, descending=True, page=page)


def ended_before(records: Records, until: datetime) -> Iterator[Seen]:
    """Newest first."""
    return records.follow(Seen, "last", after=sortable(until), descending=True)


def oldest_seen(records: Records, since: datetime | None = None) -> Iterator[Seen]:
    return records.follow(Seen, "last", after=sortable(since) if since else None)


def ended_since(records: Records, since: datetime) -> list[ConversationId]:
    """From the pointers alone. Voice notes are left out."""
    return [int(name) for _, name in records.names("last", after=sortable(since), page=1000) if name.isdecimal()]


def still_open(records: Records) -> Iterator[Seen]:
    return records.follow(Seen, "open")


def open_or_ended_between(records: Records, since: datetime, until: datetime) -> list[Seen]:
    ended = takewhile(
        lambda pointer: pointer[0] < sortable(until), records.names("last", after=sortable(since), page=50)
    )
    return records.get_many(Seen, [name for _, name in (*ended, *records.names("open"))])
