"""Reading conversations from Bee. Recent final ones are kept in this process's memory, and go nowhere else."""

import threading
from collections import OrderedDict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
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


@dataclass(repr=False)
class _Kept:
    read_at: datetime
    conversation: Conversation
    _worked: tuple[object, Conversation, str] | None = None

    def workable(self, moment: Moment) -> tuple[Conversation, str]:
        """With its edition. A day's facts read the same talk, so voices are kept until they may differ."""
        id, ledger = self.conversation.id, moment.ledger
        statements, floor = moment.statements(id), moment.floor(id)
        standings = [each.standing(moment.now) for each in (*ledger.participants, *statements.clusters)]
        wordless = sum(line.at < floor for line in self.conversation.lines)
        basis, worked = (ledger.revision, statements.revision, moment.wearer, standings, wordless), self._worked
        if worked is None or worked[0] != basis:
            usable = workable(self.conversation, moment)
            self._worked = worked = basis, usable, of_lines(usable.lines)
        return worked[1:]


_kept: WeakKeyDictionary[Engine, OrderedDict[ConversationId, _Kept]] = WeakKeyDictionary()
_lock = threading.Lock()


def read_one(engine: Engine, id: ConversationId) -> Conversation | None:
    """Always from Bee. None only if Bee answers not found."""
    fetched, _ = _fetch(engine, [id])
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
    outlines = engine.records.get_many(Seen, [id for id in ids if id in kept and id not in changed])
    moment.statements.read_ahead(seen.id for seen in outlines)
    for seen in outlines:
        read_at = kept[seen.id].read_at
        if seen.final and moment.now - read_at < KEPT_FOR:
            usable, edition = kept[seen.id].workable(moment)
            if seen.edition == edition or (seen.read_at is None and seen.last_at <= read_at):
                found[seen.id] = usable
    fetched, fresh = _fetch(engine, [id for id in ids if id not in found])
    moment.statements.read_ahead(fetched.conversations)
    found |= {id: each.workable(moment)[0] for id, each in fresh.items()}
    return Fetched({id: found[id] for id in ids if id in found}, fetched.failed)


def workable(conversation: Conversation, moment: Moment) -> Conversation:
    """With voices. Lines that were purged, erased or have expired lose their words, and their labels still restrict."""
    floor, attributed = moment.floor(conversation.id), moment.gate.attribute(conversation)
    lines = (line if line.at >= floor else line.but(heard=Heard("")) for line in attributed.lines)
    return attributed.but(lines=tuple(lines))


def _fetch(engine: Engine, ids: Sequence[ConversationId]) -> tuple[Fetched, dict[ConversationId, _Kept]]:
    if not ids:
        return Fetched({}, {}), {}
    fetched, now = engine.bee.fetch(ids), engine.clock()
    fresh = {id: _Kept(now, found) for id, found in fetched.conversations.items()}
    with _lock:
        kept = _kept.setdefault(engine, OrderedDict())
        for id in ids:
            kept.pop(id, None)
        kept.update((id, each) for id, each in fresh.items() if each.conversation.final)
        while kept and (len(kept) > MOST_KEPT or now - next(iter(kept.values())).read_at > KEPT_FOR):
            kept.popitem(last=False)
    return fetched, fresh
