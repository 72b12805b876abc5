"""Reading conversations from Bee. Final ones stay in this process's memory for a few minutes, and go nowhere else."""

import threading
from collections import OrderedDict
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from domain.errors import NotFound
from domain.speech.fingerprints import of_lines
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, ConversationId
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.ports import Fetched
from lambdas.services.core.seen import Seen

KEPT_FOR = timedelta(minutes=10)
MOST_KEPT = 64

_kept: WeakKeyDictionary[Engine, OrderedDict[ConversationId, tuple[datetime, Conversation]]] = WeakKeyDictionary()
_lock = threading.Lock()


def read_one(engine: Engine, id: ConversationId) -> Conversation | None:
    """Always from Bee. None only if Bee answers not found."""
    fetched = _fetch(engine, [id])
    if fetched.failed:
        raise fetched.failed[id]
    return fetched.conversations.get(id)


def must_read(engine: Engine, id: ConversationId) -> Conversation:
    if conversation := read_one(engine, id):
        return conversation
    raise NotFound(f"Bee has no conversation {id}. It may have been deleted.")


def read_many(
    engine: Engine, moment: Moment, ids: Sequence[ConversationId], changed: Collection[ConversationId] = ()
) -> Fetched:
    """The part of each that may be worked on. Memory serves those that still match their stored outline."""
    found: dict[ConversationId, Conversation] = {}
    with _lock:
        kept = dict(_kept.get(engine, {}))
    for seen in engine.records.get_many(Seen, [id for id in ids if id in kept and id not in changed]):
        read_at, conversation = kept[seen.id]
        if seen.final and moment.now - read_at < KEPT_FOR:
            usable = workable(conversation, moment)
            if seen.edition == of_lines(usable.lines) or (seen.read_at is None and seen.last_at <= read_at):
                found[seen.id] = usable
    fetched = _fetch(engine, [id for id in ids if id not in found])
    found |= {id: workable(conversation, moment) for id, conversation in fetched.conversations.items()}
    return Fetched({id: found[id] for id in ids if id in found}, fetched.failed)


def workable(conversation: Conversation, moment: Moment) -> Conversation:
    """With voices. Lines that were purged, erased or have expired lose their words, and their labels still restrict."""
    floor, attributed = moment.floor(conversation.id), moment.gate.attribute(conversation)
    lines = (line if line.at >= floor else line.but(heard=Heard("")) for line in attributed.lines)
    return attributed.but(lines=tuple(lines))


def _fetch(engine: Engine, ids: Sequence[ConversationId]) -> Fetched:
    if not ids:
        return Fetched({}, {})
    fetched, now = engine.bee.fetch(ids), engine.clock()
    with _lock:
        kept = _kept.setdefault(engine, OrderedDict())
        for id in ids:
            kept.pop(id, None)
        kept.update((id, (now, found)) for id, found in fetched.conversations.items() if found.final)
        while kept and (len(kept) > MOST_KEPT or now - next(iter(kept.values()))[0] > KEPT_FOR):
            kept.popitem(last=False)
    return fetched
