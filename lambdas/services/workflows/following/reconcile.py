"""One pass over Bee's change feed. The cursor moves only after every id in it is stored as due and queued."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from domain.clock import is_waiting
from domain.errors import Problem
from lambdas.services.core import jobs
from lambdas.services.core.account import Settings
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import CursorRefused, Feed, Kind, Lane, NotConnected, TokenRejected
from lambdas.services.core.seen import still_open
from lambdas.services.core.store import Stale, retry_on_conflict
from lambdas.services.drift.hearing import unheard
from lambdas.services.drift.records import Beliefs, watched
from lambdas.services.drift.renaming import follow_renames
from lambdas.services.receipts.ringing import offer
from lambdas.services.reminders.records import unclosed
from lambdas.services.reminders.todos import needing_attention
from lambdas.services.workflows.following.listing import continue_listing
from lambdas.services.workflows.following.records import Cursor, Lease, Listing
from lambdas.services.workflows.wrist import OWNERS

LEASE = timedelta(minutes=2)
LOOK_BACK = timedelta(minutes=10)
LOOK_BACK_EVERY = 10
READ_ALL_EVERY = 5  # our open reminders
LONGEST_WAIT = timedelta(minutes=5)  # between reads of a conversation that is open and silent


def reconcile(engine: Engine, has_time: Callable[[], bool], *, woken: bool = False, thorough: bool = False) -> None:
    """A `thorough` pass is one that a person asked for: it waits for no lease and skips no check."""
    try:
        credential = engine.unverified_bee.credential()
    except NotConnected:
        jobs.dispatch_erasures(engine)
        if thorough:
            raise
        return
    moved = None
    try:
        settings, lease = engine.records.get_both(Settings, Lease)
        if settings and settings.must_be_whole().paused:
            jobs.dispatch(engine, backlog=False)  # decisions and erasures go on
        elif thorough:
            engine.verify_account()
            retry_on_conflict(lambda: _pass(engine, has_time, woken=True, thorough=True))
        else:
            # Behind `bee proxy` there is no token, so the account can change with no sign of it.
            (engine.recognise_account if credential else engine.verify_account)()
            moved = _leased_passes(engine, has_time, lease, woken)
    except Problem as problem:
        engine.telemetry.count("TokenRejected", int(isinstance(problem, TokenRejected)))
        _note(engine, str(problem))
        jobs.dispatch_erasures(engine)
        raise
    finally:
        settings, cursor = (None, moved) if moved else engine.records.get_both(Settings, Cursor)
        if cursor and cursor.moved_at and not (settings and settings.paused):
            engine.telemetry.count("CursorAge", (engine.clock() - cursor.moved_at).total_seconds())


def _leased_passes(engine: Engine, has_time: Callable[[], bool], seen: Lease | None, woken: bool) -> Cursor | None:
    """The cursor as it was left, or None if another pass holds the lease."""
    try:
        held = _take_lease(engine, seen, woken)
    except Stale:
        held = retry_on_conflict(lambda: _take_lease(engine, engine.records.get(Lease), woken))
    if held is None:
        return None
    try:
        cursor = retry_on_conflict(lambda: _pass(engine, has_time, woken=woken))
        while has_time() and _release_unless_woken(engine, held):
            cursor = retry_on_conflict(lambda: _pass(engine, has_time, woken=True))
    except Exception:
        engine.records.update(Lease, "", lambda _: None)
        raise
    if not has_time():
        engine.records.update(Lease, "", lambda _: None)
    return cursor


def _take_lease(engine: Engine, seen: Lease | None, woken: bool) -> Lease | None:
    now = engine.clock()
    lease = seen or Lease(until=now)
    if not is_waiting(now, lease.until, LEASE):
        return engine.records.save(lease.but(until=now + LEASE, again=False))
    if woken:
        engine.records.save(lease.but(again=True))
    return None


def _release_unless_woken(engine: Engine, held: Lease) -> bool:
    """If a wake-up arrived during the pass, one more pass runs."""
    with suppress(Stale):  # a wake-up has changed it
        engine.records.commit(delete=[held])
        return False
    return engine.records.update(Lease, "", lambda lease: lease.but(again=False) if lease.again else None) is not None


def _pass(engine: Engine, has_time: Callable[[], bool], *, woken: bool, thorough: bool = False) -> Cursor:
    counts = thorough or not woken  # a wake comes with every line, and must not hurry what is done every few passes
    settings, cursor = engine.records.get_both(Settings, Cursor)
    cursor = _follow_feed(engine, cursor or Cursor(swept_at=engine.clock()), counts)
    _watch_open_conversations(engine, woken)
    if counts:
        _ask_once(
            engine, "reminder", needing_attention(engine, OWNERS, thorough or cursor.passes % READ_ALL_EVERY == 0)
        )
    if thorough or (counts and cursor.passes % LOOK_BACK_EVERY == 0):
        _ask_once(engine, "topic", _watched_topics(engine, thorough))
    if cursor.registry != engine.registry_edition:
        follow_renames(engine)
        _ask_once(engine, "topic", [record.name() for record in engine.records.all(Beliefs)] if engine.registry else [])
        _ask_once(engine, "conversation", unheard(engine) if engine.registry else [], "backlog")
        engine.records.update(Cursor, "", lambda stored: stored.but(registry=engine.registry_edition))
    listed = True  # a listing that fails holds nothing up; one that is under way holds the backlog for its older facts
    try:
        listed = cursor.listing is None or continue_listing(engine, has_time)
    finally:
        jobs.dispatch(engine, backlog=listed)
    offer(engine, settings or Settings())
    return cursor


def _follow_feed(engine: Engine, cursor: Cursor, counts: bool) -> Cursor:
    position, looked_back_at, listing = cursor.position, cursor.looked_back_at, cursor.listing
    # Bee can commit a change after the snapshot that should have held it.
    tenth = counts and cursor.passes % LOOK_BACK_EVERY == 0
    if looked_back_at and (tenth or engine.clock() - looked_back_at >= LOOK_BACK):
        position, looked_back_at = engine.bee.cursor_at(looked_back_at - LOOK_BACK), None
    try:
        feed = engine.bee.changes(position)
    except CursorRefused:
        feed, position = engine.bee.changes(None), None
    if position is None:
        listing, looked_back_at = Listing(), None
    if cursor.position is not None:  # on a first run the lists hold all of it, and in order
        _queue(engine, feed)
    moved = cursor.but(position=feed.next_cursor, moved_at=engine.clock(), passes=cursor.passes + counts)
    return engine.records.save(moved.but(problem=None, looked_back_at=looked_back_at or feed.until, listing=listing))


def _queue(engine: Engine, feed: Feed) -> None:
    ours = (r.about for r in unclosed(engine.records) if r.todo_id in feed.todos) if feed.todos else ()
    wanted: list[tuple[Kind, int | str]] = [("reminder", about) for about in ours]
    wanted += [("conversation", id) for id in feed.conversations]
    wanted += [("fact", id) for id in feed.facts]
    # All are stored before any is sent, so that the facts that ring are picked from the whole batch.
    jobs.send(engine, *[jobs.record(engine, kind, id) for kind, id in wanted])


def _watch_open_conversations(engine: Engine, woken: bool) -> None:
    """Bee may never list one again. The longer it has been silent, the less often it is read."""
    now = engine.clock()
    read = (s for s in still_open(engine.records) if s.read_at)
    ripe = (s for s in read if woken or now - (s.read_at or now) >= min(LONGEST_WAIT, (now - s.last_at) / 4))
    _ask_once(engine, "conversation", [seen.id for seen in ripe])


def _watched_topics(engine: Engine, thorough: bool) -> list[int | str]:
    """A source that failed is asked again while the claim is fresh."""
    since = engine.clock() - timedelta(hours=1)
    return [
        r.name()
        for r in watched(engine.records)
        if thorough or any(not b.live and b.last_said > since for b in r.beliefs)
    ]


def _ask_once(engine: Engine, kind: Kind, ids: list[int | str], lane: Lane = "live") -> None:
    """A job that is already due keeps its place, and its back-off."""
    already = {due.job.id for due in jobs.find(engine, kind, ids)}
    jobs.schedule(engine, kind, [id for id in ids if id not in already], lane)


def _note(engine: Engine, problem: str) -> None:
    try:
        engine.records.update(Cursor, "", lambda cursor: cursor.but(problem=problem))
    except Stale:
        engine.telemetry.log("problem not noted")
