"""What a backup holds. It holds no token, no job and no unfinished write to Bee."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from domain.errors import BadInput
from domain.frozen import Frozen
from lambdas.services.consent.records import ConsentEvent
from lambdas.services.core.account import Account, Settings, StoredLedger, StoredStatements
from lambdas.services.core.logs import Release, TapeEntry
from lambdas.services.core.migrations import FORMAT
from lambdas.services.core.seen import Seen
from lambdas.services.core.store import Entity, Item, Unreadable, load
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.added import Addition
from lambdas.services.receipts.records import Batch, StoredReceipt
from lambdas.services.reminders.records import Budget, Reminder
from lambdas.services.workflows.following.records import Cursor
from lambdas.services.workflows.gateway.records import Gap

Kinds = tuple[type[Entity], ...]

LEDGER: Kinds = (Account, Settings, StoredLedger, StoredStatements, Gap, ConsentEvent)
"""The wearer's own word, which holds no speech and no fact, and which Bee cannot give again."""

# The cursor is read first, so that whatever changes while the rest is read is still ahead of it in Bee's feed.
REST: Kinds = (Cursor, Addition, StoredReceipt, Beliefs, Reminder, Budget, Batch, Seen, Release, TapeEntry)
EVERYTHING = LEDGER + REST
KINDS = {each.kind: each for each in EVERYTHING}

NEWER = "The backup was made by a newer Earwitness. Upgrade this one, and then restore it."

E = TypeVar("E", bound=Entity)


class Record(Frozen):
    kind: str
    format: int
    data: str


def packed(entity: Entity) -> Record:
    return Record(kind=entity.kind, format=FORMAT, data=entity.model_dump_json(exclude={"stored_pointers"}))


def unpacked(record: Record) -> Entity:
    if record.format > FORMAT or record.kind not in KINDS:
        raise BadInput(NEWER)
    try:
        return load(KINDS[record.kind], Item("", "", record.format, record.data)).but(stored_pointers=())
    except Unreadable:
        raise BadInput(f"The backup holds a {record.kind} record that cannot be read.") from None


def only(type: type[E], entities: Iterable[Entity]) -> Iterator[E]:
    return (entity for entity in entities if isinstance(entity, type))
