"""Governed transcripts, and summaries or the refusal to make one."""

from collections import Counter
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import Literal

from domain.consent.gate import MARKERS, Words
from domain.consent.outline import outlines
from domain.consent.refusal import Refusal, refusal
from domain.consent.trail import Row
from domain.consent.voices import origins
from domain.errors import Conflict, NotFound, Unavailable
from domain.frozen import Frozen
from domain.receipts.broadcast import signal
from domain.receipts.findings import Signal
from domain.speech.lines import Conversation, ConversationId, Standing, Whose
from lambdas.services.consent.stretches import StretchView, stretch_view
from lambdas.services.consent.trail import row_of
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Fetched
from lambdas.services.core.seen import newest_seen
from lambdas.services.core.transcripts import must_read
from lambdas.services.core.viewer import Viewer

MOST_LINES = 1500  # in one answer: scrubbing has to fit in an API call


class Paused(Conflict):
    code = "paused"


class LineView(Frozen):
    key: str | None  # names the line in "that was me"; agents get none
    speaker: str
    spoken_at: datetime | None
    whose: Whose
    standing: Standing
    text: str  # a marker where the turn is withheld
    withheld: bool
    stated: bool | None = None


class ConversationView(Frozen):
    id: ConversationId
    started_at: datetime
    ended_at: datetime | None
    final: bool
    summary: str | None
    media: Signal | None
    refusal: Refusal | None  # None if all of it may go downstream
    standings: dict[Standing, int]
    link: str


class Transcript(ConversationView):
    stretches: list[StretchView]
    lines: list[LineView]
    next_offset: int | None
    removals: list[Row]


class Conversations(Frozen):
    conversations: list[ConversationView]
    next_cursor: str | None


class Summary(Frozen):
    conversation_id: ConversationId
    summary: str | None = None
    source: Literal["bedrock", "bee"] | None = None
    refusal: Refusal | None = None
    note: str | None = None
    link: str


def list_conversations(engine: Engine, caller: Caller, cursor: str | None = None, limit: int = 20) -> Conversations:
    refuse_in_a_pause(engine, caller)
    viewer = Viewer(engine, caller)
    listed = newest_seen(engine.records, cursor, limit + 1)
    outlines = list(islice((s for s in listed if not s.gone and s.last_at >= viewer.moment.floor(s.id)), limit + 1))
    page = outlines[:limit]
    fetched = engine.bee.fetch([seen.id for seen in page]) if page else Fetched({}, {})
    if fetched.failed and not fetched.conversations:
        raise next(iter(fetched.failed.values()))
    views = [_view(viewer, fetched.conversations[seen.id]) for seen in page if seen.id in fetched.conversations]
    viewer.log(f"summaries of conversations {', '.join(str(view.id) for view in views) or '(none)'}")
    next_cursor = page[-1].position if len(outlines) > limit else None
    return Conversations(conversations=views, next_cursor=next_cursor)


def get_conversation(engine: Engine, caller: Caller, id: ConversationId, offset: int = 0) -> Transcript:
    viewer, conversation, spoken, first = _read(engine, caller, id)
    window, floor = slice(first + offset, first + offset + MOST_LINES), viewer.moment.floor(id)
    texts, voices, lines = viewer.passage(spoken, "transcript", id, window), viewer.gate.voices(id), []
    for words, text in zip(spoken[window], texts, strict=True):
        origin = words.origins[0]
        voice = voices.of(origin)
        view = LineView(
            key=None if caller.downstream or text is None else origin.key,
            speaker=viewer.name(origin.label, id),
            spoken_at=origin.spoken_at,
            whose=voice.whose,
            standing=voice.standing,
            text=MARKERS[voice.standing] if text is None else text,
            withheld=text is None,
            stated=voices.stated(origin),
        )
        lines.append(view)
    header, what = _view(viewer, conversation), f"conversation {id}"
    return Transcript(
        **dict(header),
        stretches=[stretch_view(viewer, outline) for outline in outlines(conversation) if outline.until >= floor],
        lines=lines,
        next_offset=offset + MOST_LINES if window.stop < len(spoken) else None,
        removals=[row_of(cut, "", viewer.moment.now, caller.name, what, caller) for cut in viewer.log(what)],
    )


def summarize(engine: Engine, caller: Caller, id: ConversationId) -> Summary:
    """The same for every caller, because a summary is made to be passed on."""
    viewer, conversation, spoken, first = _read(engine, caller, id)
    answer = Summary(conversation_id=id, link=viewer.link(f"capture/{id}"))
    if refused := _refusal(viewer, conversation):
        engine.telemetry.log("refusal", conversation_id=id, code=refused.code.value)
        viewer.log(f"refused summary of conversation {id}")
        return answer.but(refusal=refused)
    what, note, page = f"summary of conversation {id}", None, slice(first, first + MOST_LINES)
    if engine.bedrock:
        lines = Viewer.for_bedrock(engine).release_turns(spoken, f"conversation {id}", id, page)
        with suppress(Unavailable):
            text = engine.bedrock.summarize(lines)
            viewer.log(what)
            cut = f"It covers the first {MOST_LINES} lines." if len(spoken) > page.stop else None
            return answer.but(summary=text, source="bedrock", note=cut)
        note = "Amazon Bedrock gave no summary, so this is Bee's."
    if not viewer.gate.releases(summary := viewer.summary(conversation, passed_on=True)):
        unusable = "is not in English" if summary.heard else "covers lines that were erased"
        why = unusable if conversation.summary else "is not written yet"
        return answer.but(note=f"Bee's summary of this conversation {why}.")
    [scrubbed] = viewer.release([summary], what, id)
    return answer.but(summary=str(scrubbed), source="bee", note=note)


def refuse_in_a_pause(engine: Engine, caller: Caller) -> None:
    if caller.downstream and engine.settings().paused:
        raise Paused("The wearer has paused Earwitness, so no conversation is read.")


def read_kept(engine: Engine, caller: Caller, id: ConversationId) -> tuple[Viewer, Conversation]:
    conversation = must_read(engine, id)
    viewer = Viewer(engine, caller)  # after Bee's answer, so that a refusal made meanwhile holds
    if not is_kept(viewer, conversation):
        raise NotFound(f"Conversation {id} was erased, or is older than the retention window.")
    return viewer, conversation


def is_kept(viewer: Viewer, conversation: Conversation) -> bool:
    return conversation.last_at >= viewer.moment.floor(conversation.id)


def first_kept(viewer: Viewer, conversation: Conversation) -> int:
    """Bee still has the lines that were erased, purged or have expired here."""
    floor = viewer.moment.floor(conversation.id)
    return sum(line.at < floor for line in conversation.lines)


def _read(engine: Engine, caller: Caller, id: ConversationId) -> tuple[Viewer, Conversation, list[Words], int]:
    """With its lines, and the first that may still be read."""
    refuse_in_a_pause(engine, caller)
    viewer, conversation = read_kept(engine, caller, id)
    return viewer, conversation, Words.spoken(conversation), first_kept(viewer, conversation)


def _refusal(viewer: Viewer, conversation: Conversation) -> Refusal | None:
    voices = [line.voice for line in viewer.gate.attribute(conversation).lines]
    foreign = any(origin.foreign for origin in origins(conversation))
    return refusal(voices, lambda name: viewer.name(name, conversation.id), foreign=foreign)


def _view(viewer: Viewer, conversation: Conversation) -> ConversationView:
    attributed, refused = viewer.gate.attribute(conversation), _refusal(viewer, conversation)
    summary = viewer.summary(conversation)
    return ConversationView(
        id=conversation.id,
        started_at=conversation.started_at,
        ended_at=conversation.ended_at,
        final=conversation.final,
        summary=viewer.text(summary, "summary", conversation.id),
        media=viewer.signal(signal(attributed), withheld=refused is not None),
        refusal=refused,
        standings=Counter(line.voice.standing for line in attributed.lines),
        link=viewer.link(f"capture/{conversation.id}"),
    )
