"""Conversations and voice notes."""

import json
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from domain.consent.gate import MARKERS, Words
from domain.speech.lines import NOTE, Conversation, ConversationId, Whose
from lambdas.services.consent.conversations import first_kept, is_kept, read_kept
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Asked
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.viewer import Viewer
from lambdas.services.workflows.gateway.replies import MOST_BYTES, SECONDS, Json, governed, listing, ms, reply

AT_ONCE = 20  # each is read whole, since its summary follows its voices
LINE_BYTES = 200  # of JSON around a line's words


class Turn(NamedTuple):
    speaker: str
    text: str  # a marker where it is withheld
    withheld: bool


def list_conversations(engine: Engine, caller: Caller, asked: Asked) -> Json:
    page = engine.bee.browsing().conversations(asked.but(limit=min(asked.limit, AT_ONCE)))
    moment, has_time = engine.moment(), deadline(SECONDS)
    fetched = engine.bee.fetch([c.id for c in page.items if not c.final or c.last_at >= moment.floor(c.id)])
    viewer, items = Viewer(engine, caller), []  # after Bee's answer, so that a refusal made meanwhile holds
    for listed in page.items:
        whole = fetched.conversations.get(listed.id)
        if (whole or listed.id in fetched.failed) and is_kept(viewer, whole or listed):
            items.append(header(viewer, whole if whole and has_time() else listed.but(summary=None)))
    more = not page.items or page.items[-1].last_at >= viewer.moment.horizon
    what = listing("summaries of conversations", items)
    return reply(viewer, what, conversations=items, next_cursor=page.next_cursor if more else None)


def get_conversation(engine: Engine, caller: Caller, id: int) -> Json:
    viewer, conversation = read_kept(engine, caller, id)
    return reply(viewer, f"conversation {id}", conversation=_transcribed(viewer, conversation))


def get_batch(engine: Engine, caller: Caller, ids: Sequence[int]) -> Json:
    """As many as fit in the time and the size of one answer. Bee's client asks for the rest one by one."""
    wanted, has_time, room = list(dict.fromkeys(ids)), deadline(SECONDS), MOST_BYTES
    viewer, items = Viewer(engine, caller), list[Json]()
    for start in range(0, len(wanted), AT_ONCE):
        if room <= 0 or not has_time():
            break
        found = engine.bee.fetch(wanted[start : start + AT_ONCE]).conversations.values()
        viewer = Viewer(engine, caller)
        for conversation in found:
            if is_kept(viewer, conversation) and has_time() and (room := room - _sizes(conversation)[-1]) > 0:
                items.append(_transcribed(viewer, conversation))
                viewer.log(f"conversation {conversation.id}")
    return reply(viewer, None if items else "conversations (none)", conversations=items)


def list_notes(engine: Engine, caller: Caller, asked: Asked) -> Json:
    page = engine.bee.browsing().voice_notes(asked.but(limit=min(asked.limit, AT_ONCE)))
    viewer = Viewer(engine, caller)
    items = [note(viewer, each) for each in page.items if is_kept(viewer, each)]
    more = not page.items or page.items[-1].last_at >= viewer.moment.horizon
    return reply(viewer, listing("voice notes", items), journals=items, next_cursor=page.next_cursor if more else None)


def get_note(engine: Engine, caller: Caller, id: ConversationId) -> Json:
    viewer, found = read_kept(engine, caller, id)
    return reply(viewer, f"conversation {id}", **note(viewer, found))


def turns(viewer: Viewer, conversation: Conversation, page: slice) -> list[Turn]:
    spoken, id = Words.spoken(conversation), conversation.id
    voices, found = viewer.gate.voices(id), []
    for words, text in zip(spoken[page], viewer.passage(spoken, "transcript", id, page), strict=True):
        origin = words.origins[0]
        voice = voices.of(origin)
        # A client has only this one field, so what the wearer said of a line outranks Bee's label here.
        label = "Unknown" if voices.stated(origin) is False else viewer.name(origin.label, id)
        speaker = {Whose.WEARER: viewer.moment.wearer.first_name, Whose.BROADCAST: "Broadcast"}.get(voice.whose, label)
        found.append(Turn(speaker, MARKERS[voice.standing] if text is None else text, text is None))
    return found


def header(viewer: Viewer, conversation: Conversation) -> Json:
    id = conversation.id
    summary = governed(viewer, viewer.summary(conversation), "summary", id) if conversation.summary else None
    return {
        "id": id,
        "start_time": ms(conversation.started_at),
        "end_time": ms(conversation.ended_at),
        "created_at": ms(conversation.started_at),
        "updated_at": ms(conversation.last_at),
        "state": "COMPLETED" if conversation.final else "CAPTURING",
        "device_type": "unknown",
        "summary": summary,
        "short_summary": summary and _opening(summary),
        "primary_location": None,
        "timezone": viewer.moment.wearer.timezone,
    }


def note(viewer: Viewer, found: Conversation) -> Json:
    return {
        "id": str(found.id).removeprefix(NOTE),
        "text": " ".join(turn.text for turn in turns(viewer, found, slice(None))) or None,
        "state": "READY" if found.final else "PREPARING",
        "created_at": ms(found.started_at),
        "updated_at": ms(found.started_at),
    }


def _transcribed(viewer: Viewer, conversation: Conversation) -> Json:
    page = slice(first_kept(viewer, conversation), sum(size < MOST_BYTES for size in _sizes(conversation)[1:]))
    lines, live = zip(conversation.lines[page], turns(viewer, conversation, page), strict=True), not conversation.final
    utterances = [
        {"id": n, "realtime": live, "start": None, "end": None, "spoken_at": ms(line.at), "created_at": ms(line.at)}
        | {"speaker": turn.speaker, "text": turn.text}
        for n, (line, turn) in enumerate(lines, page.start + 1)
    ]
    cut = {"reason": "It is too long for one answer, so its end is left out."}
    return header(viewer, conversation) | {
        "transcriptions": [{"id": conversation.id, "realtime": live, "utterances": utterances}],
        "suggested_links": [],
        **(cut if page.stop < len(conversation.lines) else {}),
    }


def _sizes(conversation: Conversation) -> list[int]:
    """The most that its JSON can take: before the first line, and up to each."""
    summary = 2 * len(json.dumps(conversation.summary.text)) if conversation.summary else 0
    lines = (LINE_BYTES + len(line.heard.text) for line in conversation.lines)
    return list(accumulate(lines, initial=3 * LINE_BYTES + summary))


def _opening(summary: str, width: int = 160) -> str:
    text = " ".join(summary.split())
    return text if len(text) <= width else text[:width].rsplit(" ", 1)[0] + "…"
