"""When some conversations were and what they were about, for the wearer's lists that know only their ids."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime

from domain.consent.gate import Words
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.speech.lines import Conversation, ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen
from lambdas.services.core.transcripts import read_many

MOST = 30


class Title(Frozen):
    id: ConversationId
    started_at: datetime
    summary: str | None


class Titles(Frozen):
    titles: list[Title]


def get_titles(engine: Engine, caller: Caller, ids: Sequence[ConversationId]) -> Titles:
    """With Bee away, or a recording deleted, only the time is known."""
    caller.must_be_wearer()
    outlines = engine.records.get_many(Seen, ids)
    read = readable(engine, [seen.id for seen in outlines if not seen.gone])
    moment = engine.moment()
    return Titles(
        titles=[
            Title(id=seen.id, started_at=seen.started_at, summary=shown_summary(moment, read.get(seen.id)))
            for seen in outlines
            if seen.last_at >= moment.floor(seen.id)
        ]
    )


def readable(engine: Engine, ids: Collection[ConversationId]) -> dict[ConversationId, Conversation]:
    with suppress(Unavailable):
        return read_many(engine, engine.moment(), list(ids)).conversations
    return {}


def shown_summary(moment: Moment, conversation: Conversation | None) -> str | None:
    """Bee's summary covers every line, so it goes with the first that is erased."""
    if conversation is None or any(line.at < moment.floor(conversation.id) for line in conversation.lines[:1]):
        return None
    return moment.gate.show(Words.summary(conversation))
