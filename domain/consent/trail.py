"""The audit trail's rows. They say where and how much, and have no field that could say what."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime

from domain.frozen import Frozen
from domain.inert import inert
from domain.speech.lines import ConversationId


class Cut(Frozen):
    """One removal. Offsets count characters in the original `part`, whose lines are joined by a newline."""

    category: str
    conversation_id: ConversationId | None
    part: str
    voice: str
    placeholder: str  # the voice as a downstream reader knows it
    start: int
    end: int
    characters: int
    words: int
    token: str

    def extended_by(self, later: "Cut") -> "Cut | None":
        """One row for a run of one voice's suppressed lines."""
        alike = {"category", "conversation_id", "part", "voice", "token"}
        follows = self.category == "suppressed" and later.start == self.end + 1
        if not follows or self.model_dump(include=alike) != later.model_dump(include=alike):
            return None
        return self.but(end=later.end, characters=self.characters + later.characters, words=self.words + later.words)


class Row(Frozen):
    """A release (who read what, and when), or one removal from it."""

    release: str
    at: datetime
    reader: str
    what: str
    category: str = "release"
    conversation_id: ConversationId | None = None
    part: str | None = None
    voice: str | None = None
    start: int | None = None
    end: int | None = None
    characters: int | None = None
    words: int | None = None
    token: str | None = None


def as_csv(rows: Iterable[Row]) -> str:
    """RFC 4180. Control characters become spaces, and what could start a formula gets an apostrophe before it."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(Row.model_fields)
    writer.writerows(map(_inert, row.model_dump(mode="json").values()) for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # A spreadsheet that is set to split at semicolons starts a cell after each.
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])", r"\1'", inert(cell))
