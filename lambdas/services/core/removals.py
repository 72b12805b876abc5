"""What the scrubber found in a conversation, as offsets, so that it is scrubbed once. No text is kept."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from domain.consent import downstream
from domain.consent.downstream import Place
from domain.consent.scrub import Found
from domain.speech.lines import ConversationId
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.store import Entity, Records, Stale, sortable

NAME_MODEL = 1  # raise it with a new name model, so that everything is scrubbed again
MOST_STORED = 10_000  # spans, which keeps an item within DynamoDB's 400 KB
MOST_IN_MEMORY = 4096

_memory: WeakKeyDictionary[Engine, OrderedDict[str, Sequence[Found]]] = WeakKeyDictionary()
_lock = threading.Lock()


class Removals(Entity):
    kind = "removals"
    conversation_id: ConversationId
    part: str
    digest: str = ""
    found: tuple[Found, ...] = ()
    found_at: datetime

    def name(self) -> str:
        return f"{self.conversation_id}#{self.part}"

    def pointers(self) -> Iterator[str]:
        yield f"scrubbed#{sortable(self.found_at)}"


def oldest_removals(records: Records) -> Iterator[Removals]:
    return records.follow(Removals, "scrubbed")


def removals_of(records: Records, id: ConversationId) -> Iterator[Removals]:
    return records.all(Removals, f"{id}#")


def remember(
    engine: Engine, moment: Moment, place: Place | None, digest: str, find: Callable[[], list[Found]]
) -> Sequence[Found]:
    """From this process's memory, or the store. Text with no `place` is short, and memory is enough for it."""
    with _lock:
        memory = _memory.setdefault(engine, OrderedDict())
        if digest in memory:
            memory.move_to_end(digest)
            return memory[digest]
    found = _stored(engine, moment, place, f"{_scrubber()} {digest}", find) if place and moment.wearer.id else find()
    with _lock:
        memory[digest] = found
        if len(memory) > MOST_IN_MEMORY:
            memory.popitem(last=False)
    return found


def erase_removals(engine: Engine, id: ConversationId) -> None:
    for record in removals_of(engine.records, id):
        engine.records.update(Removals, record.name(), lambda _: None)


def _stored(
    engine: Engine, moment: Moment, place: Place, digest: str, find: Callable[[], list[Found]]
) -> Sequence[Found]:
    new = Removals(conversation_id=place.conversation_id, part=place.part, found_at=moment.now)
    known = engine.records.get(Removals, new.name()) or new
    if known.digest == digest:
        return known.found
    found = find()
    if len(found) <= MOST_STORED:
        with suppress(Stale):  # another read was first, or an erasure came between
            kept = known.but(digest=digest, found=tuple(found), found_at=moment.now)
            engine.records.save(kept, unchanged=[moment.ledger])
    return found


@cache
def _scrubber() -> str:
    """Changes with the scrubber's rules and words, so that an upgrade never serves what an older one missed."""
    folder = Path(downstream.__file__).parent
    files = sorted(file for pattern in ("*.py", "*.gz") for file in folder.rglob(pattern))
    return f"{NAME_MODEL}-{hashlib.blake2s(b''.join(map(Path.read_bytes, files)), digest_size=8).hexdigest()}"
