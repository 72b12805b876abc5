"""The review as the wearer reads it. Nothing here changes anything."""

from collections.abc import Sequence
from datetime import datetime

from domain.consent.gate import Words
from domain.consent.ledger import Roster
from domain.consent.outline import Outline, outlines
from domain.frozen import Frozen
from domain.receipts.broadcast import signal
from domain.speech.lines import STRETCH_GAP, Conversation, ConversationId
from lambdas.services.consent.titles import readable, shown_summary
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.review.agenda import Item, Progress, agenda, needs_roster, progress
from lambdas.services.workflows.review.choices import Choice, choices, past_rosters
from lambdas.services.workflows.review.facts import FactInScene, fact_in_scene

MOST_SCENES = 20  # in one answer: each is read from Bee
MOST_FACTS = 50  # of one scene. The rest come once those are decided


class Scene(Frozen):
    conversation_id: ConversationId | None  # null for facts that belong to no conversation
    start: datetime
    end: datetime | None = None
    summary: str | None = None
    read: bool = False  # false with Bee away, or the recording deleted
    lines: int = 0
    first_lines: list[str] = []  # to recognise it by, where Bee has no summary
    likely_tv: bool = False
    roster: list[str] = []
    choices: list[Choice] = []  # empty if nobody needs to be named
    facts: list[FactInScene]


class Scenes(Frozen):
    scenes: list[Scene]


class Review(Scenes):
    total: int  # scenes that wait
    at_least: bool = False  # the backlog is long, and its older facts are not sorted into scenes yet
    next_offset: int | None
    progress: Progress


def review(engine: Engine, caller: Caller, offset: int = 0) -> Review:
    caller.must_be_wearer()
    end = offset + MOST_SCENES
    items, more = agenda(engine, engine.moment(), end)
    return Review(
        scenes=scenes(engine, caller, items[offset:end]),
        total=len(items),
        at_least=more,
        next_offset=end if end < len(items) else None,
        progress=progress(engine, caller),
    )


def scenes(engine: Engine, caller: Caller, items: Sequence[Item]) -> list[Scene]:
    read = readable(engine, {item.conversation_id for item in items if item.conversation_id is not None})
    viewer = Viewer(engine, caller)  # after Bee's answer, so that a refusal made meanwhile holds
    past = past_rosters(engine, viewer.moment, min(item.start for item in items)) if items else []
    return [_scene(viewer, item, read.get(item.conversation_id or ""), past) for item in items]


def stretch_at(conversation: Conversation, at: datetime) -> Outline | None:
    """Bee's final transcript may move a stretch's first line a little."""
    near = (o for o in outlines(conversation) if o.stretch.start - STRETCH_GAP / 2 < at <= o.stretch.end)
    return next(near, None)


def _scene(viewer: Viewer, item: Item, conversation: Conversation | None, past: Sequence[Roster]) -> Scene:
    moment, spoken = viewer.moment, Words.spoken(conversation) if conversation else []
    facts = [fact_in_scene(viewer, receipt, spoken) for receipt in item.receipts[:MOST_FACTS]]
    scene = Scene(conversation_id=item.conversation_id, start=item.start, facts=facts)
    if conversation is None or (outline := stretch_at(conversation, item.start)) is None:
        return scene
    stretch, floor = outline.stretch, moment.floor(conversation.id)
    within = [words for words in spoken if words.origins[0].stretch == stretch and words.origins[0].at >= floor]
    heard = conversation.only(tuple(line for line in conversation.lines if stretch.start <= line.at <= stretch.end))
    every, asked = [words.origins[0] for words in spoken], needs_roster(moment, outline)
    rosters = moment.statements(conversation.id).rosters_over(stretch.start, stretch.end)
    return scene.but(
        end=stretch.end,
        summary=shown_summary(moment, conversation),
        read=True,
        lines=len(within),
        first_lines=[text[:200] for words in within[:2] if (text := viewer.gate.show(words))],
        likely_tv=signal(heard).likely,
        roster=[name for roster in rosters for name in roster.names],
        choices=choices(viewer.engine, moment, outline, every, past) if asked else [],
    )
