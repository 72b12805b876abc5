"""Deleting what lies before the horizon. A purge moves the horizon to now, so the two are one routine."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import takewhile

from domain.reminders import ReminderState
from lambdas.services.core.bee_writes import Intent
from lambdas.services.core.engine import Engine, Moment, deadline
from lambdas.services.core.jobs import Due
from lambdas.services.core.logs import Release, TapeEntry
from lambdas.services.core.removals import oldest_removals, removals_of
from lambdas.services.core.seen import Seen, oldest_seen
from lambdas.services.core.store import Entity, Timed, retry_on_conflict
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.added import Addition
from lambdas.services.receipts.records import Batch, StoredReceipt, oldest
from lambdas.services.reminders.records import Budget, Reminder
from lambdas.services.workflows.gateway.records import Gap
from lambdas.services.workflows.regating import SECONDS, erase

BOOKKEEPING = timedelta(days=2)
UNFINISHED = timedelta(days=30)


def expire(engine: Engine, seconds: float = SECONDS) -> bool:
    """Whether all of it went in the time allowed."""
    has_time, moment = deadline(seconds), engine.moment().certain
    if (first := next(oldest_seen(engine.records), None)) and first.last_at < moment.horizon:
        retry_on_conflict(lambda: engine.records.save(engine.settings().but(has_expired=True)))
    for entity in _expired(engine, moment):
        if not has_time():
            return False
        engine.records.update(type(entity), entity.name(), lambda _: None)
    return erase(engine, has_time=has_time).complete


def has_expired(entity: Entity, moment: Moment) -> bool:
    """The same of one record, for a backup. Reminders and budgets hold nothing that was heard, so they are left out."""
    match entity:
        case StoredReceipt():
            return entity.fact.created_at < moment.horizon
        case Seen():
            return entity.last_at < moment.horizon
        case Gap():
            return entity.until < moment.horizon
        case Timed() | Addition():
            return entity.at < moment.horizon
        case Beliefs():
            return entity.heard_at < moment.horizon and not (entity.correction and entity.correction.fact_id)
    return False


def _expired(engine: Engine, moment: Moment) -> Iterator[Entity]:
    records, horizon = engine.records, moment.horizon
    recent = max(horizon, moment.now - BOOKKEEPING)
    yield from takewhile(lambda r: r.fact.created_at < horizon, oldest(records))
    for seen in takewhile(lambda seen: seen.last_at < horizon, oldest_seen(records)):
        yield from removals_of(records, seen.id)
        yield seen
    yield from takewhile(lambda removals: removals.found_at < horizon, oldest_removals(records))
    yield from (gap for gap in records.all(Gap) if gap.until < horizon)
    yield from (addition for addition in records.all(Addition) if addition.at < recent)
    yield from takewhile(lambda release: release.at < horizon, records.all(Release))
    yield from takewhile(lambda batch: batch.at < horizon, records.all(Batch))
    yield from takewhile(lambda entry: entry.at < recent, records.all(TapeEntry))
    # One that knows our fact in Bee stays, emptied of speech, so that the fact is kept true and can be deleted.
    unheard = (record for record in records.all(Beliefs) if record.heard_at < horizon)
    yield from (record for record in unheard if not (record.correction and record.correction.fact_id))
    if purged_at := moment.ledger.purged_at:
        yield from (d for d in records.all(Due) if d.asked_at < purged_at and d.job.kind not in ("reminder", "expiry"))
    yield from (r for r in records.all(Reminder) if r.state is ReminderState.CLOSED and r.created_at < recent)
    yield from (b for b in records.all(Budget) if b.day < (moment.now - BOOKKEEPING).date())
    yield from (i for i in records.all(Intent) if i.busy_until < moment.now - UNFINISHED)
