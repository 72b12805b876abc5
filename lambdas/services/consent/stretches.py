"""Picking the stretch of a conversation that a roster covers, and showing it first."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time
from zoneinfo import ZoneInfo

from domain.consent.labels import is_nobody
from domain.consent.outline import Outline, outlines
from domain.consent.voices import Stretch
from domain.errors import BadInput, NotFound, Unavailable
from domain.frozen import Frozen
from domain.speech.lines import STRETCH_GAP, ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.account import StoredStatements
from lambdas.services.core.engine import Engine
from lambdas.services.core.logs import releases_cutting
from lambdas.services.core.seen import Seen
from lambdas.services.core.transcripts import must_read
from lambdas.services.core.viewer import Viewer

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
    outline = pick_stretch(engine, id, _time(at) if at else None)
    return stretch_view(Viewer(engine, caller), outline)


def stretch_view(viewer: Viewer, outline: Outline) -> StretchView:
    id, stretch = outline.conversation_id, outline.stretch
    rosters = viewer.gate.statements(id).rosters_over(stretch.start, stretch.end)
    return StretchView(
        start=stretch.start,
        end=stretch.end,
        lines=sum(count for _, count in outline.lines) + outline.foreign,
        unlabelled=sum(count for label, count in outline.lines if is_nobody(label)),
        speakers=[viewer.name(label, id) for label in stretch.labels],
        roster=[viewer.name(name, id) for roster in rosters for name in roster.names],
    )


def pick_stretch(engine: Engine, id: ConversationId, at: datetime | time | None) -> Outline:
    stretches, zone = _stretches(engine, id), ZoneInfo(engine.account().wearer.timezone)
    if not stretches:
        raise BadInput("That conversation has no lines yet.")

    def holds(stretch: Stretch, at: datetime | time) -> bool:
        days = {edge.astimezone(zone).date() for edge in (stretch.start, stretch.end)}
        moments = [at] if isinstance(at, datetime) else [datetime.combine(day, at) for day in days]
        return any(stretch.start - MARGIN < m.replace(tzinfo=m.tzinfo or zone) < stretch.end + MARGIN for m in moments)

    chosen = [outline for outline in stretches if at is None or holds(outline.stretch, at)]
    if len(chosen) == 1:
        return chosen[0]
    starts = ", ".join(f"{outline.stretch.start.astimezone(zone):%Y-%m-%dT%H:%M}" for outline in stretches)
    raise BadInput(f"A roster covers one stretch. Pick one by its time, with --at: {starts}.")


def known(engine: Engine, id: ConversationId) -> bool:
    """Whether its outline, a statement about it or a release of it is stored."""
    records = engine.records
    return bool(records.get(Seen, id) or records.get(StoredStatements, id) or releases_cutting(records, id))


def _stretches(engine: Engine, id: ConversationId) -> Sequence[Outline]:
    """With Bee away or the conversation deleted, what we stored stands in, so that a roster can still be changed."""
    try:
        return outlines(must_read(engine, id))
    except (NotFound, Unavailable):
        seen, rosters = engine.records.get(Seen, id), engine.moment().statements(id).rosters
        spans = [Stretch(start=r.start, end=max(r.start, r.until - STRETCH_GAP), labels=()) for r in rosters]
        rostered = [Outline(conversation_id=id, stretch=span, until=span.end, lines=()) for span in spans]
        if stored := (seen and seen.stretches) or rostered or (seen and seen.read_at and seen.outlines):
            return stored
        raise


def _time(text: str) -> datetime | time:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    with suppress(ValueError):
        return time.fromisoformat(text.zfill(5))
    raise BadInput("A time reads 14:30, or 2026-09-14T14:30.")
