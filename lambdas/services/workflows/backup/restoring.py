"""The host's side of a restore. From `begin` to `finish` there is no `Moment`, so nothing is read, rung or released."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from domain.errors import BadInput, Conflict, Unavailable
from domain.frozen import Frozen
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.account import Account, Settings, StoredLedger, StoredStatements
from lambdas.services.core.engine import Engine, Moment, deadline
from lambdas.services.core.store import Entity, Records, random_stamp, retry_on_conflict
from lambdas.services.workflows.backup.admitting import admitted, combined_settings
from lambdas.services.workflows.backup.contents import Record, only, unpacked
from lambdas.services.workflows.erasing import erase_traces

SECONDS = 10  # an API call ends at 30
HEAD = (Account, Settings, StoredLedger)
ANOTHERS = "The backup is of another Bee account than the one that is connected here."


class Begun(Frozen):
    restore: str


class Taken(Frozen):
    taken: int  # the rest must be sent again


class Restored(Frozen):
    paused: bool


def begin(engine: Engine, caller: Caller, head: Sequence[Record], ledger_version: int) -> Begun:
    """`head` is the backup's account and settings, and the ledger as it becomes from the one of `ledger_version`."""
    caller.must_be_wearer()
    entities, id = list(map(unpacked, head)), random_stamp()
    if tuple(map(type, entities)) != HEAD:
        raise BadInput("A restore begins with an account, its settings and its ledger.")
    [account], [settings], [ledger] = only(Account, entities), only(Settings, entities), only(StoredLedger, entities)
    if _connected(engine) not in (None, account.wearer.id):
        raise BadInput(ANOTHERS)
    records = Records(engine.store, lambda: str(account.wearer.id))

    def shut() -> None:
        held, known = engine.ledger(), engine.records.get(Account)
        if held.version != ledger_version:
            raise Conflict("The consent ledger has just changed, so nothing was restored. Run the restore again.")
        moment = engine.moment(restoring=engine.settings().restoring)
        present = moment.settings
        if combined_settings(present, settings).retention_days > present.retention_days:
            present = present.but(expired_before=moment.expired_before)
        shutting = combined_settings(present, settings).but(restoring=id)
        # Saving the ledger also fails every job that is under way.
        records.commit(_in_place_of(held, ledger), shutting, known or Account(wearer=account.wearer, salt=account.salt))

    retry_on_conflict(shut)
    return Begun(restore=id)


def take(engine: Engine, caller: Caller, id: str, records: Sequence[Record]) -> Taken:
    """Statements are sent before anything else, because they decide what may be stored of the rest."""
    caller.must_be_wearer()
    has_time, entities = deadline(SECONDS), list(map(unpacked, records))
    if any(isinstance(entity, HEAD) for entity in entities):
        raise BadInput("The account, its settings and its ledger are sent only when a restore begins.")
    moment = _moment(engine, id)
    for taken, entity in enumerate(entities, 1):
        retry_on_conflict(partial(_take, engine, moment, entity))
        if not has_time():
            return Taken(taken=taken)
    return Taken(taken=len(entities))


def finish(engine: Engine, caller: Caller, id: str) -> Restored:
    caller.must_be_wearer()

    def reopen() -> Settings:
        moment = _moment(engine, id)
        # What the store held before may now be refused, erased or too old.
        due = jobs.due(engine, "expiry", "all")
        settings = engine.records.save(moment.settings.but(restoring=None, restored_at=moment.now), due)
        jobs.send(engine, due)
        return settings

    return Restored(paused=retry_on_conflict(reopen).paused)


def _connected(engine: Engine) -> int | None:
    if account := engine.records.get(Account):
        return account.wearer.id
    with suppress(Unavailable):  # a restore needs no Bee
        return engine.unverified_bee.me().id
    return None


def _moment(engine: Engine, id: str) -> Moment:
    if engine.settings().restoring != id:
        raise Conflict("That restore is no longer under way: it has finished, or another has taken its place.")
    return engine.moment(restoring=id)


def _take(engine: Engine, moment: Moment, offered: Entity) -> None:
    held = engine.records.get(type(offered), offered.name())
    if isinstance(offered, StoredStatements):
        if offered.erased_at and not (isinstance(held, StoredStatements) and held.erased_at == offered.erased_at):
            erase_traces(engine, offered.conversation_id)
        kept: Entity | None = offered
    else:
        kept = admitted(engine.records, moment, held, offered)
    if kept and (kept := _in_place_of(held, kept)) != held:
        engine.records.save(kept, unchanged=[moment.settings])


def _in_place_of(held: Entity | None, new: Entity) -> Entity:
    return new.but(revision=held.revision, stored_pointers=held.stored_pointers) if held else new
