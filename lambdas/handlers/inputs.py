"""The shapes of what callers send, through the API or MCP."""

import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import Field, StringConstraints

from domain.errors import NotFound
from domain.frozen import Frozen
from domain.speech.lines import ConversationId

LARGEST_ID = 10**15 - 1
PRINTABLE = r"^[^\x00-\x1f\x7f]*$"

FactId = Annotated[int, Field(ge=0, le=LARGEST_ID)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=PRINTABLE)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Body(Frozen, extra="forbid"):
    """A misspelt field is refused, where ignoring it could record the wrong thing."""


def conversation_id(given: int | str) -> ConversationId:
    text = unquote(str(given))
    if not re.fullmatch(r"[1-9][0-9]{0,14}|note-[\w:-][\w.:-]{0,99}", text):
        raise NotFound("A conversation's id is a number, and a voice note's begins with note-.")
    return int(text) if text.isdecimal() else text
