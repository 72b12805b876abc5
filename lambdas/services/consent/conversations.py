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
from lambdas.services.access import Caller
from lambdas.services.consent.reading import Reading
from lambdas.services.consent.stretches import StretchView, stretch_view
from lambdas.services.consent.trail import row_of
from lambdas.services.engine import Engine
from lambdas.services.entities import Seen
from lambdas.services.ports import Fetched
from lambdas.services.transcripts import must_read

MOST_LINES = 1500  # in one answer: scrubbing has to fit in an API call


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
    _refuse_in_a_pause(engine, caller)
    reading = Reading(engine, caller)
    listed = engine.records.follow(Seen, "last", after=cursor, descending=True, page=limit + 1)
    outlines = list(islice((s for s in listed if not s.gone and s.last_at >= reading.moment.floor(s.id)), limit + 1))
    page = outlines[:limit]
    fetched = engine.bee.fetch([seen.id for seen in page]) if page else Fetched({}, {})
    if fetched.failed and not fetched.conversations:
        raise next(iter(fetched.failed.values()))
    views = [_view(reading, fetched.conversations[seen.id]) for seen in page if seen.id in fetched.conversations]
    reading.log(f"summaries of conversations {', '.join(str(view.id) for view in views) or '(none)'}")
    next_cursor = page[-1].position if len(outlines) > limit else None
    return Conversations(conversations=views, next_cursor=next_cursor)


def get_conversation(engine: Engine, caller: Caller, id: ConversationId, offset: int = 0) -> Transcript:
    reading, conversation, spoken, first = _read(engine, caller, id)
    window, floor = slice(first + offset, first + offset + MOST_LINES), reading.moment.floor(id)
    texts, voices, lines = reading.passage(spoken, "transcript", id, window), reading.gate.voices(id), []
    for words, text in zip(spoken[window], texts, strict=True):
        origin = words.origins[0]
        voice = voices.of(origin)
        view = LineView(
            key=None if caller.downstream or text is None else origin.key,
            speaker=reading.name(origin.label, id),
            spoken_at=origin.spoken_at,
            whose=voice.whose,
            standing=voice.standing,
            text=MARKERS[voice.standing] if text is None else text,
            withheld=text is None,
            stated=voices.stated(origin),
        )
        lines.append(view)
    header, what = _view(reading, conversation), f"conversation {id}"
    return Transcript(
        **dict(header),
        stretches=[stretch_view(reading, outline) for outline in outlines(conversation) if outline.until >= floor],
        lines=lines,
        next_offset=offset + MOST_LINES if window.stop < len(spoken) else None,
        removals=[row_of(cut, "", reading.moment.now, caller.name, what, caller) for cut in reading.log(what)],
    )


def summarize(engine: Engine, caller: Caller, id: ConversationId) -> Summary:
    """The same for every caller, because a summary is made to be passed on."""
    reading, conversation, spoken, first = _read(engine, caller, id)
    answer = Summary(conversation_id=id, link=reading.link(f"capture/{id}"))
    if refused := _refusal(reading, conversation):
        engine.telemetry.log("refusal", conversation_id=id, code=refused.code.value)
        reading.log(f"refused summary of conversation {id}")
        return answer.model_copy(update={"refusal": refused})
    what, note, page = f"summary of conversation {id}", None, slice(first, first + MOST_LINES)
    if engine.bedrock:
        lines = Reading.for_bedrock(engine).release_turns(spoken, f"conversation {id}", id, page)
        with suppress(Unavailable):
            text = engine.bedrock.summarize(lines)
            reading.log(what)
            cut = f"It covers the first {MOST_LINES} lines." if len(spoken) > page.stop else None
            return answer.model_copy(update={"summary": text, "source": "bedrock", "note": cut})
        note = "Amazon Bedrock gave no summary, so this is Bee's."
    if not reading.gate.releases(summary := _summary(reading, conversation, passed_on=True)):
        unusable = "is not in English" if summary.heard else "covers lines that were erased"
        why = unusable if conversation.summary else "is not written yet"
        return answer.model_copy(update={"note": f"Bee's summary of this conversation {why}."})
    [scrubbed] = reading.release([summary], what, id)
    return answer.model_copy(update={"summary": str(scrubbed), "source": "bee", "note": note})


def _refuse_in_a_pause(engine: Engine, caller: Caller) -> None:
    if caller.downstream and engine.settings().paused:
        raise Conflict("The wearer has paused Earwitness, so no conversation is read.")


def _read(engine: Engine, caller: Caller, id: ConversationId) -> tuple[Reading, Conversation, list[Words], int]:
    """With its lines, and the first that may still be read: Bee keeps what was erased, purged or has expired here."""
    _refuse_in_a_pause(engine, caller)
    conversation = must_read(engine, id)
    reading = Reading(engine, caller)  # after Bee's answer, so that a refusal made meanwhile holds
    floor = reading.moment.floor(id)
    if conversation.last_at < floor:
        raise NotFound(f"Conversation {id} was erased, or is older than the retention window.")
    return reading, conversation, Words.spoken(conversation), sum(line.at < floor for line in conversation.lines)


def _summary(reading: Reading, conversation: Conversation, *, passed_on: bool = False) -> Words:
    whole = not conversation.lines or conversation.lines[0].at >= reading.moment.floor(conversation.id)
    words = Words.summary(conversation) if whole else Words(heard=None)
    if not (passed_on or reading.caller.downstream) or not reading.gate.releases(words):
        return words
    hidden = reading.downstream.hidden_in(words, Words.spoken(conversation), conversation.id)
    return words.model_copy(update={"hidden": hidden})


def _refusal(reading: Reading, conversation: Conversation) -> Refusal | None:
    voices = [line.voice for line in reading.gate.attribute(conversation).lines]
    foreign = any(origin.foreign for origin in origins(conversation))
    return refusal(voices, lambda name: reading.name(name, conversation.id), foreign=foreign)


def _view(reading: Reading, conversation: Conversation) -> ConversationView:
    attributed, refused = reading.gate.attribute(conversation), _refusal(reading, conversation)
    summary = _summary(reading, conversation)
    return ConversationView(
        id=conversation.id,
        started_at=conversation.started_at,
        ended_at=conversation.ended_at,
        final=conversation.final,
        summary=reading.text(summary, "summary", conversation.id),
        media=reading.signal(signal(attributed), withheld=refused is not None),
        refusal=refused,
        standings=Counter(line.voice.standing for line in attributed.lines),
        link=reading.link(f"capture/{conversation.id}"),
    )
