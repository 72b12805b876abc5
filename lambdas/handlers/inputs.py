"""The shapes of what callers send, through the API or MCP."""

import re
from typing import Annotated
from urllib.parse import unquote
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field, StringConstraints

from domain.errors import NotFound
from domain.frozen import Frozen
from domain.speech.lines import ConversationId

LARGEST_ID = 10**15 - 1
PRINTABLE = r"^[^\x00-\x1f\x7f]*$"

FactId = Annotated[int, Field(ge=0, le=LARGEST_ID)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=PRINTABLE)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


def _known_zone(name: str) -> str:
    if name not in available_timezones():
        raise ValueError("it should name a time zone, such as Europe/London")
    return name


Timezone = Annotated[str, AfterValidator(_known_zone)]


class Body(Frozen, extra="forbid"):
    """A misspelt field is refused, where ignoring it could record the wrong thing."""


class Previewable(Body):
    preview: bool = Field(default=False, description="Change nothing, and say how many lines it would open to agents")


def conversation_id(given: int | str) -> ConversationId:
    text = unquote(str(given))
    if not re.fullmatch(r"[1-9][0-9]{0,14}|note-[\w:-][\w.:-]{0,99}", text):
        raise NotFound("A conversation's id is a number, and a voice note's begins with note-.")
    return int(text) if text.isdecimal() else text
