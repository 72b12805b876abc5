"""The daily look at everything: what has expired, what the feed missed, and what production has changed."""

from collections.abc import Callable
from functools import partial

from lambdas.services.core import jobs
from lambdas.services.core.account import Account
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Kind, NotConnected
from lambdas.services.core.seen import Seen
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.facts import redo_older_findings
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.workflows.doctor_writes import clean_up
from lambdas.services.workflows.following.listing import LISTS, take_in
from lambdas.services.workflows.following.records import Cursor


def sweep(engine: Engine, has_time: Callable[[], bool]) -> None:
    if engine.records.get(Account) is None:
        return
    jobs.schedule(engine, "expiry", ["all"])  # retention holds during a pause, and with Bee away
    if not engine.settings().paused:
        jobs.schedule(engine, "topic", [record.name() for record in engine.records.all(Beliefs)], "backlog")
        redo_older_findings(engine, engine.moment())
        try:
            _compare_with_bee(engine, has_time)
            list(clean_up(engine))  # what `doctor --writes` could not remove
        except NotConnected:
            engine.telemetry.log("sweep skipped Bee")
        finally:
            jobs.dispatch(engine)
    engine.records.update(Cursor, "", lambda cursor: cursor.but(swept_at=engine.clock()))


def _compare_with_bee(engine: Engine, has_time: Callable[[], bool]) -> None:
    listed: set[tuple[Kind, int | str]] = set()
    for kind, read in LISTS:
        cursor, more = None, True
        while more:
            if not has_time():
                return
            page = read(engine.bee, cursor)
            retry_on_conflict(partial(take_in, engine, kind, page))
            listed.update((kind, id) for id in (*(item.id for item in page.items), *page.unreadable))
            cursor, more = page.next_cursor, page.next_cursor is not None
    # Only whole lists get here, and even they prove nothing: each job asks Bee for the item itself.
    facts = (r.fact.id for r in engine.records.all(StoredReceipt) if r.decision != "forgotten")
    jobs.schedule(engine, "fact", [id for id in facts if ("fact", id) not in listed], "backlog")
    conversations = (seen.id for seen in engine.records.all(Seen) if not seen.gone)
    jobs.schedule(engine, "conversation", [id for id in conversations if ("conversation", id) not in listed], "backlog")
