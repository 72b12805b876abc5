"""Picking the stretch of a conversation that a roster covers, and showing it first."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time
from zoneinfo import ZoneInfo

from domain.consent.labels import is_nobody
from domain.consent.voices import Stretch
from domain.errors import BadInput
from domain.frozen import Frozen
from domain.speech.lines import STRETCH_GAP, Conversation, ConversationId, Line
from lambdas.services.access import Caller
from lambdas.services.consent.reading import Reading
from lambdas.services.engine import Engine
from lambdas.services.transcripts import must_read

MARGIN = STRETCH_GAP / 2


class StretchView(Frozen):
    start: datetime
    end: datetime
    lines: int
    unlabelled: int
    speakers: list[str]
    roster: list[str]


def get_stretch(engine: Engine, caller: Caller, id: ConversationId, at: str | None) -> StretchView:
    caller.must_be_wearer()
    conversation, reading = must_read(engine, id), Reading(engine, caller)
    lines = pick_stretch(conversation, _time(at) if at else None, reading.moment.wearer.timezone)
    return stretch_view(reading, id, lines)


def stretch_view(reading: Reading, id: ConversationId, lines: Sequence[Line]) -> StretchView:
    stretch = Stretch.of(lines)
    rosters = reading.gate.statements(id).rosters_over(stretch.start, stretch.end)
    return StretchView(
        start=stretch.start,
        end=stretch.end,
        lines=len(lines),
        unlabelled=sum(is_nobody(line.label) for line in lines),
        speakers=[reading.name(label, id) for label in stretch.labels],
        roster=[reading.name(name, id) for roster in rosters for name in roster.names],
    )


def pick_stretch(conversation: Conversation, at: datetime | time | None, timezone: str) -> tuple[Line, ...]:
    stretches, zone = list(conversation.stretches()), ZoneInfo(timezone)
    if not stretches:
        raise BadInput("That conversation has no lines yet.")

    def holds(lines: Sequence[Line], at: datetime | time) -> bool:
        days = {line.at.astimezone(zone).date() for line in (lines[0], lines[-1])}
        moments = [at] if isinstance(at, datetime) else [datetime.combine(day, at) for day in days]
        return any(lines[0].at - MARGIN < m.replace(tzinfo=m.tzinfo or zone) < lines[-1].at + MARGIN for m in moments)

    chosen = [lines for lines in stretches if at is None or holds(lines, at)]
    if len(chosen) == 1:
        return chosen[0]
    starts = ", ".join(f"{lines[0].at.astimezone(zone):%Y-%m-%dT%H:%M}" for lines in stretches)
    raise BadInput(f"A roster covers one stretch. Pick one by its time, with --at: {starts}.")


def _time(text: str) -> datetime | time:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    with suppress(ValueError):
        return time.fromisoformat(text.zfill(5))
    raise BadInput("A time reads 14:30, or 2026-09-14T14:30.")
