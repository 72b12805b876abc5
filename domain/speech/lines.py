"""Conversations and their lines, as receipts, consent and drift read them."""

import hashlib
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from domain.frozen import Frozen
from domain.speech.heard import Heard

STRETCH_GAP = timedelta(minutes=10)
LONGEST_CONVERSATION = timedelta(days=2)  # that Bee is taken to keep one open
NOTE = "note-"  # begins a voice note's id, and keeps it apart from a conversation's

ConversationId = int | str
"""Bee numbers conversations. A voice note's id is a string."""


class Whose(StrEnum):
    WEARER = "wearer"
    OTHER = "other"  # a named participant, or a cluster
    NOBODY = "nobody"
    BROADCAST = "broadcast"  # the wearer said so; a broadcast signal never sets this


class Standing(StrEnum):
    """A voice's consent, from the most consenting to the least."""

    CONSENTED = "consented"
    UNKNOWN = "unknown"
    DECLINED = "declined"
    REVOKED = "revoked"

    @property
    def refused(self) -> bool:
        return self in (Standing.DECLINED, Standing.REVOKED)


class Voice(Frozen):
    """Whose a line is, by Bee's label and the wearer's own statements. Only the consent ledger works this out."""

    whose: Whose = Whose.NOBODY
    standing: Standing = Standing.UNKNOWN
    people: tuple[str, ...] = ()


class Wearer(Frozen):
    id: int
    first_name: str
    last_name: str | None = None
    timezone: str = "UTC"

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name or ''}".strip()


class Line(Frozen):
    label: str
    spoken_at: datetime | None
    at: datetime  # spoken_at, or the nearest time we know where Bee gives none
    heard: Heard
    voice: Voice = Voice()

    @cached_property
    def key(self) -> str:
        """The same for a line's realtime and final text, whose ids and punctuation differ."""
        words = "".join(re.findall(r"[^\W_]+", self.heard.text.casefold()))
        when = self.spoken_at.timestamp() if self.spoken_at else None
        return hashlib.blake2s(f"{when} {words}".encode(), digest_size=8).hexdigest()

    @property
    def blank(self) -> bool:
        return not self.heard.text

    def continues(self, earlier: "Line") -> bool:
        """Whether the two may be read, and quoted, as one voice speaking on."""
        return (self.label, self.voice) == (earlier.label, earlier.voice) and self.at - earlier.at < STRETCH_GAP


class Conversation(Frozen):
    """A conversation or a voice note, with its lines in the order they were spoken."""

    id: ConversationId
    started_at: datetime
    ended_at: datetime | None = None
    final: bool = True
    summary: Heard | None = None
    lines: tuple[Line, ...] = ()

    def __hash__(self) -> int:
        """Caches look one up many times for each fact, and hashing every line is slow."""
        return hash((self.id, self.started_at, len(self.lines)))

    @property
    def is_voice_note(self) -> bool:
        return isinstance(self.id, str)

    def stretches(self) -> Iterator[tuple[Line, ...]]:
        """Runs of lines with no silence of ten minutes."""
        start = 0
        for index in range(1, len(self.lines) + 1):
            if index == len(self.lines) or self.lines[index].at - self.lines[index - 1].at >= STRETCH_GAP:
                yield self.lines[start:index]
                start = index

    def only(self, lines: tuple[Line, ...]) -> "Conversation":
        return self.but(lines=lines)

    @property
    def last_at(self) -> datetime:
        return max(self.ended_at or self.started_at, self.lines[-1].at if self.lines else self.started_at)
