"""What happened, in order of time: releases for the audit trail, and events for Today."""

from collections.abc import Iterator
from typing import Literal

from domain.consent.trail import Cut
from domain.speech.lines import ConversationId
from lambdas.services.core.store import Records, Timed


class Release(Timed):
    kind = "release"
    reader: str
    what: str
    cuts: tuple[Cut, ...] = ()

    def pointers(self) -> Iterator[str]:
        yield from (_cut(cut.conversation_id) for cut in self.cuts)


class TapeEntry(Timed):
    kind = "tape"
    event: Literal["lines", "receipt", "reminder", "forgotten", "kept", "restored", "card"]
    about: int | str
    count: int | None = None


def releases_cutting(records: Records, id: ConversationId) -> list[str]:
    return [name for _, name in records.names(_cut(id))]


def _cut(id: ConversationId | None) -> str:
    return f"cut#{id}"
