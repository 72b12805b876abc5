"""Reading the whole account, a page at a time: on a first run, and after a refused cursor."""

from collections.abc import Callable
from datetime import datetime

from domain.receipts.findings import Fact
from domain.receipts.life_cycle import Work
from domain.reminders import FRESH
from domain.speech.lines import Conversation
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import Bee, CursorRefused, Kind, Lane, Page
from lambdas.services.core.seen import Seen
from lambdas.services.receipts.facts import noted
from lambdas.services.receipts.records import StoredReceipt, any_examined
from lambdas.services.workflows.following.records import Cursor, Listing

LISTS: list[tuple[Kind, Callable[[Bee, str | None], Page]]] = [
    ("conversation", lambda bee, page: bee.conversations(page)),
    ("conversation", lambda bee, page: bee.voice_notes(page)),
    ("fact", lambda bee, page: bee.facts(True, page)),
    ("fact", lambda bee, page: bee.facts(False, page)),
]


def continue_listing(engine: Engine, has_time: Callable[[], bool]) -> bool:
    """Whether it is complete. The next pass resumes from the stored page."""
    while (cursor := engine.records.get(Cursor)) and (listing := cursor.listing):
        if not has_time():
            return False
        kind, read = LISTS[listing.stage]
        try:
            page = read(engine.bee, listing.page)
        except CursorRefused:
            engine.records.save(cursor.but(listing=Listing(stage=listing.stage)))
            raise
        take_in(engine, kind, page)
        stage = listing.stage + (page.next_cursor is None)
        following = Listing(stage=stage, page=page.next_cursor) if stage < len(LISTS) else None
        engine.records.save(cursor.but(listing=following))
    return True


def take_in(engine: Engine, kind: Kind, page: Page) -> None:
    """Make a job due for each item that is new or looks changed. Nothing is sent until the pass dispatches."""
    moment = engine.moment()
    first = not any_examined(engine.records)  # no receipt can have overlooked these
    for item in page.items:
        if isinstance(item, Fact):
            _take_fact(engine, moment, item, first)
        else:
            _take_conversation(engine, moment, item)
    for id in page.unreadable:  # its own job fails, in plain sight, until Bee sends something readable
        jobs.record(engine, kind, id, "backlog")


def _take_fact(engine: Engine, moment: Moment, fact: Fact, first: bool) -> None:
    known = engine.records.get(StoredReceipt, fact.id)
    if known and known.fact == fact and not known.stale and known.decision != "forgotten":
        return
    # A page may be older than what is stored, so it only ever adds. The job reads the fact again.
    new = None if known else noted(engine, moment, None, fact)
    if known or new:
        added = [new.once(Work.ANNOUNCED) if first else new] if new else []
        due = _due(engine, moment, "fact", fact.id, fact.created_at)
        engine.records.commit(*added, due, unchanged=[moment.ledger])


def _take_conversation(engine: Engine, moment: Moment, listed: Conversation) -> None:
    known = engine.records.get(Seen, listed.id)
    expired = listed.final and listed.last_at < moment.floor(listed.id)
    if expired or (known and known.read_at and known.final and listed.final and listed.last_at <= known.last_at):
        return
    outline = Seen(id=listed.id, started_at=listed.started_at, last_at=listed.last_at, final=listed.final)
    due = _due(engine, moment, "conversation", listed.id, listed.last_at)
    engine.records.commit(*([] if known else [outline]), due, unchanged=[moment.ledger])


def _due(engine: Engine, moment: Moment, kind: Kind, id: int | str, at: datetime) -> Due:
    lane: Lane = "live" if moment.now - at < FRESH else "backlog"
    return jobs.due(engine, kind, id, lane, at).but(send_at=moment.now)
