"""Bee's JSON, read into the domain's terms. Unknown fields are ignored."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, ValidationError

from domain.consent.labels import VOICE_NOTE, is_nobody
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.receipts.findings import Fact
from domain.speech.heard import Heard
from domain.speech.lines import NOTE, Conversation, ConversationId, Line, Wearer
from lambdas.services.core.ports import Page, Todo

OPEN_STATES = ("capturing", "processing")

T = TypeVar("T")


def _text(value: object) -> object:
    """JSON can carry half a surrogate pair, which UTF-8 cannot."""
    return (
        "" if value is None else str(value).encode(errors="replace").decode() if isinstance(value, str | int) else value
    )


def _time(value: object) -> object:
    if isinstance(value, int | float) and not 0 <= value < 1e14:
        raise ValueError("it is not a time in milliseconds")
    return datetime.fromtimestamp(value / 1000, UTC) if isinstance(value, int | float) else value


Text = Annotated[str, BeforeValidator(_text)]
Time = Annotated[
    datetime, BeforeValidator(_time), AfterValidator(lambda t: t.replace(tzinfo=t.tzinfo or UTC).astimezone(UTC))
]


class _Me(Frozen):
    id: int
    first_name: Text
    last_name: Text = ""
    timezone: Text = ""


class _Fact(Frozen):
    id: int
    text: Text
    tags: tuple[Text, ...] | None = None
    created_at: Time
    confirmed: bool = False


class _Todo(Frozen):
    id: int
    text: Text
    completed: bool
    alarm_at: Time | None = None
    created_at: Time | None = None


class _Utterance(Frozen):
    id: int = 0
    text: Text = ""
    speaker: Text = ""
    spoken_at: Time | None = None


class _Transcription(Frozen):
    realtime: bool = False
    utterances: tuple[_Utterance, ...] | None = None


class _Conversation(Frozen):
    id: int
    start_time: Time
    end_time: Time | None = None
    state: Text = ""
    summary: Text = ""
    short_summary: Text = ""
    transcriptions: tuple[_Transcription, ...] | None = None


class _Journal(Frozen):
    id: Text
    text: Text = ""
    state: Text = ""
    created_at: Time = Field(validation_alias=AliasChoices("created_at", "createdAt"))


class _JournalHit(Frozen):
    id: Text = Field(min_length=1)
    created_at: Time | None = Field(default=None, validation_alias=AliasChoices("created_at", "createdAt"))


class Changes(Frozen):
    facts: list[int] | None = None
    conversations: list[int] | None = None
    todos: list[int] | None = None
    journals: list[Text] | None = None
    dailies: list[Any] | None = None
    since: Time | None = None
    until: Time
    next_cursor: str | None = None


class Unreadable(Unavailable):
    """An item that is not in Bee's shape. The message names the field, never its content."""


def read(parse: Callable[[Any], T], raw: Any, what: str) -> T:
    try:
        return parse(raw)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"]))
        raise Unreadable(f"{what} cannot be read: {place + ': ' if place else ''}{first['msg']}.") from None


def unwrap(raw: Any, name: str) -> Any:
    return raw[name] if isinstance(raw, dict) and isinstance(raw.get(name), dict) else raw


def wearer(raw: Any) -> Wearer:
    me = _Me.model_validate(raw)
    zone = me.timezone if is_timezone(me.timezone) else "UTC"
    return Wearer(id=me.id, first_name=me.first_name.strip(), last_name=me.last_name.strip() or None, timezone=zone)


def fact(raw: Any) -> Fact:
    found = _Fact.model_validate(unwrap(raw, "fact"))
    return Fact(**{**dict(found), "tags": found.tags or ()})


def todo(raw: Any) -> Todo:
    return Todo(**dict(_Todo.model_validate(unwrap(raw, "todo"))))


def conversation(raw: Any) -> Conversation:
    found = _Conversation.model_validate(unwrap(raw, "conversation"))
    versions = found.transcriptions or (_Transcription(),)
    chosen = next((version for version in versions if not version.realtime), versions[0])
    summary = found.summary.strip() or found.short_summary.strip()
    return Conversation(
        id=found.id,
        started_at=found.start_time,
        ended_at=found.end_time,
        final=found.state.casefold() not in OPEN_STATES,
        summary=Heard(summary) if summary else None,
        lines=_in_order(chosen.utterances or (), found.start_time),
    )


def voice_note(raw: Any) -> Conversation:
    note = _Journal.model_validate(unwrap(raw, "journal"))
    lines = _in_order([_Utterance(text=note.text, speaker=VOICE_NOTE, spoken_at=note.created_at)], note.created_at)
    return Conversation(
        id=NOTE + note.id, started_at=note.created_at, final=note.state.casefold() == "ready", lines=lines
    )


def page(items: Iterable[Any], parse: Callable[[Any], Fact | Conversation], next_cursor: str | None) -> Page:
    readable, unreadable = [], list[ConversationId]()
    for raw in items:
        try:
            readable.append(parse(raw))
        except ValidationError:
            id = raw.get("id") if isinstance(raw, dict) else None
            if parse is voice_note and isinstance(id, str | int):
                unreadable.append(f"{NOTE}{id}")
            elif isinstance(id, int):
                unreadable.append(id)
    return Page(readable, unreadable, next_cursor)


def conversation_id(hit: object) -> int | None:
    """A keyword result's id is a string of unknown form. A wrong guess costs a read, and can make no receipt."""
    match = re.fullmatch(r"(?:conv(?:ersations?)?[-_:/]?)?([0-9]{1,15})", str(hit), re.IGNORECASE)
    return int(match[1]) if match else None


def note_hit(raw: Any) -> tuple[str, datetime | None] | None:
    """The voice note that a search result names, and its time if the result gives one."""
    try:
        hit = _JournalHit.model_validate(raw)
    except ValidationError:
        return None
    return NOTE + hit.id, hit.created_at


def _in_order(utterances: Iterable[_Utterance], start: datetime) -> tuple[Line, ...]:
    lines, at = [], start
    for utterance in sorted(utterances, key=lambda each: each.id):
        at = utterance.spoken_at or at  # a line with no time follows the one numbered before it
        if text := " ".join(utterance.text.split()):
            label = utterance.speaker.strip()
            label = "Unknown" if is_nobody(label) else label
            lines.append(Line(label=label, spoken_at=utterance.spoken_at, at=at, heard=Heard(text)))
    return tuple(sorted(lines, key=lambda line: line.at))


def is_timezone(name: str) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (ValueError, KeyError, OSError):
        return False
