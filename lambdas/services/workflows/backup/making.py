"""Reading the store out, a page at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from domain.frozen import Frozen
from lambdas.services.core.access import Caller
from lambdas.services.core.cursors import BadCursor
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.store import Entity, Stale, retry_on_conflict
from lambdas.services.drift.beliefs import pruned
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.workflows.backup.contents import EVERYTHING, LEDGER, Kinds, Record, packed
from lambdas.services.workflows.regating import regated
from lambdas.services.workflows.retention import has_expired

PAGE_BYTES = 1_000_000  # a Lambda may answer with 6 MB, after two more rounds of escaping
SECONDS = 10  # an API call ends at 30

Part = Literal["all", "ledger"]


class BackupPage(Frozen):
    records: list[Record]
    ledger_version: int  # pages belong together only if this is the same in all
    next_cursor: str | None


def backup_page(engine: Engine, caller: Caller, part: Part, cursor: str | None) -> BackupPage:
    """The ledger alone can be read during an unfinished restore, which needs it to finish."""
    caller.must_be_wearer()
    return retry_on_conflict(partial(_page, engine, part, cursor, deadline(SECONDS)))


def _page(engine: Engine, part: Part, cursor: str | None, has_time: Callable[[], bool]) -> BackupPage:
    version, records, size, following = engine.ledger().version, [], 0, None
    as_kept = _gate(engine) if part == "all" else lambda entity: entity
    for entity in _from(engine, EVERYTHING if part == "all" else LEDGER, cursor):
        if kept := as_kept(entity):
            records.append(packed(kept))
            size += len(records[-1].data.encode())
        if size >= PAGE_BYTES or not has_time():
            following = entity.key
            break
    if engine.ledger().version != version:  # the page may hold a refusal's event, and the ledger from before it
        raise Stale
    return BackupPage(records=records, ledger_version=version, next_cursor=following)


def _from(engine: Engine, kinds: Kinds, cursor: str | None) -> Iterator[Entity]:
    names = [each.kind for each in kinds]
    kind, _, after = (cursor or names[0]).partition("#")
    if kind not in names:
        raise BadCursor
    for each in kinds[names.index(kind) :]:
        yield from engine.records.all(each, after=after if cursor and each.kind == kind else None)


def _gate(engine: Engine) -> Callable[[Entity], Entity | None]:
    """An erasure may still be under way, and a file is beyond its reach."""
    moment = engine.moment()

    def as_kept(entity: Entity) -> Entity | None:
        if has_expired(entity, moment.certain):
            return None
        if isinstance(entity, StoredReceipt):
            return regated(moment, entity)
        return pruned(entity, moment.certain) if isinstance(entity, Beliefs) else entity

    return as_kept
