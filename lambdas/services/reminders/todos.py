"""Keeping each of our to-dos in Bee in step with its reminder.

Its text is worked out afresh through the gate each time, so a to-do that quotes someone who has since declined is
rewritten. `domain/reminders.py` has its life cycle.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import islice

from domain.errors import Unavailable
from domain.reminders import LEAD, LIFETIME, ReminderEvent, ReminderState
from domain.speech.fingerprints import fingerprint
from lambdas.services.core.bee_writes import CLOCK_SKEW, Busy, Intent, write_to_bee
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.ports import Bee, Todo
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.reminders.owners import Owner, Owners, Wanted, all_wanted, wanted
from lambdas.services.reminders.records import Reminder, unclosed

EAGER = timedelta(minutes=15)  # after its alarm, a reminder is read on every pass; later on every fifth
LISTED = 50  # to-dos of the list that are looked through
TICKED = "ticked"


def out_of_step(engine: Engine, moment: Moment, owners: Owners, ringing: Sequence[Reminder]) -> list[Reminder]:
    def differs(reminder: Reminder, want: Wanted) -> bool:
        return want.close is not None if want.text is None else fingerprint(want.text) != reminder.text

    wants = all_wanted(engine, moment, owners, ringing)
    return [reminder for reminder in ringing if differs(reminder, wants[reminder.about])]


def needing_attention(engine: Engine, owners: Owners, read_all: bool) -> list[int | str]:
    """The feed may not list a tick, so our open to-dos are also read directly.

    Whatever changes a reminder's text asks for its job at once. `read_all` works every text out again all the same.
    """
    ringing, now = list(unclosed(engine.records)), engine.clock()
    amiss = [r for r in ringing if r.todo_id is None or r.outcome or now - r.created_at >= LIFETIME]
    if ringing and read_all:
        amiss += out_of_step(engine, engine.moment(), owners, [r for r in ringing if r not in amiss])
    watched = [r for r in ringing if r not in amiss and (read_all or -LEAD <= now - r.alarm_at < EAGER)]
    untouched = _untouched(engine.bee, {r.todo_id for r in watched if r.todo_id is not None})
    return [r.about for r in (*amiss, *watched) if r.todo_id not in untouched]


def _untouched(bee: Bee, ids: set[int]) -> set[int]:
    """Those that Bee shows as still open. The list saves calls, and any doubt is left to the reminder's own job."""
    found: dict[int, Todo | None] = {}
    with suppress(Unavailable):
        for todo in islice(bee.todos(), LISTED if len(ids) > 1 else 0):
            found[todo.id] = todo
            if ids <= found.keys():
                break
        found |= {id: bee.todo(id) for id in ids - found.keys()}
    return {id for id in ids if (ours := found.get(id)) and not ours.completed}


def keep_in_step(engine: Engine, owners: Owners, about: int | str) -> None:
    moment, reminder = engine.moment(), engine.records.get(Reminder, about)
    if reminder is None or reminder.state is ReminderState.CLOSED:
        return
    owner = owners[reminder.purpose]
    if reminder.todo_id is None:
        _create(engine, moment, owner, reminder)
        reminder, moment = engine.records.get(Reminder, about), engine.moment()
        if reminder is None or reminder.todo_id is None or reminder.state is ReminderState.CLOSED:
            return
    todo = engine.bee.todo(reminder.todo_id)
    if todo and todo.completed and reminder.state is ReminderState.OPEN:
        reminder = _take_tick(engine, moment, owner, reminder, todo)
    if reminder.outcome == TICKED:
        owner.act_on_tick(engine, about)
    want = wanted(engine, moment, owner, reminder)
    if todo is None or not (owner.tag(about) in todo.text or owner.wrote(todo.text)):  # reworded, it is theirs
        engine.records.save(reminder.after(ReminderEvent.LOST, "deleted"))
    elif want.close:
        closing = engine.records.save(reminder.after(ReminderEvent.UNWANTED, want.close))
        _rewrite(engine, moment, closing, todo, _closed(owner, reminder), complete=True)
    elif want.text and fingerprint(want.text) != reminder.text:
        _rewrite(engine, moment, reminder, todo, want.text, complete=False)


def _create(engine: Engine, moment: Moment, owner: Owner, reminder: Reminder) -> None:
    subject, want = f"remind-{reminder.about}", wanted(engine, moment, owner, reminder)
    unfinished = engine.records.get(Intent, subject)
    if want == Wanted():
        return

    def find(bee: Bee, intent: Intent) -> Todo | None:
        if intent.made is not None:
            # Missing at once, it was never made. Missing later, the wearer deleted it, and that is an answer too.
            return bee.todo(intent.made) or (Todo(id=intent.made, text="") if intent == unfinished else None)
        since = intent.started_at - CLOCK_SKEW
        ours = (todo for todo in bee.todos() if fingerprint(todo.text) in reminder.drafts)
        return next((todo for todo in ours if (todo.created_at or since) >= since), None)

    def record(todo: Todo) -> None:
        def opened(stored: Reminder) -> Reminder:
            return stored.after(ReminderEvent.CREATED).but(todo_id=todo.id, text=fingerprint(todo.text))

        news = TapeEntry(at=engine.clock(), event="reminder", about=reminder.about)
        engine.records.update(Reminder, reminder.about, lambda r: r if r.todo_id else opened(r), news)
        engine.telemetry.count("Reminders")

    if (text := want.text) and not moment.settings.paused:
        alarm_at = max(reminder.alarm_at, moment.alarm_time)
        if fingerprint(text) not in reminder.drafts or alarm_at != reminder.alarm_at:
            drafts = tuple(dict.fromkeys([*reminder.drafts, fingerprint(text)]))
            reminder = engine.records.save(reminder.but(drafts=drafts, alarm_at=alarm_at))
        write_to_bee(
            engine, subject, [reminder, moment.ledger], lambda bee: bee.create_todo(text, alarm_at), find, record
        )
        return
    # It is no longer wanted, but an earlier attempt may have made it, and then it has to be closed.
    if unfinished and (made := find(engine.bee, unfinished)):
        record(made)
    elif unfinished and unfinished.busy_until > moment.now:
        raise Busy
    else:
        nothing_began = unfinished or Intent(subject=subject, started_at=moment.now, busy_until=moment.now)
        engine.records.save(reminder.after(ReminderEvent.UNWANTED, want.close or "paused"), unchanged=[nothing_began])


def _closed(owner: Owner, reminder: Reminder) -> str:
    return f"Earwitness: closed {owner.tag(reminder.about)}"


def _take_tick(engine: Engine, moment: Moment, owner: Owner, reminder: Reminder, todo: Todo) -> Reminder:
    if todo.text == _closed(owner, reminder):  # by the host that the account has moved to
        return engine.records.save(reminder.after(ReminderEvent.UNWANTED, "closed elsewhere"))
    wished = owner.take_tick(engine, moment, reminder) if owner.tag(reminder.about) in todo.text else []
    return engine.records.save(reminder.after(ReminderEvent.TICKED, TICKED), *wished)


def _rewrite(engine: Engine, moment: Moment, reminder: Reminder, todo: Todo, text: str, *, complete: bool) -> None:
    def shown(bee: Bee, _: Intent) -> bool | None:
        found = bee.todo(todo.id)
        return True if found is None or (found.text == text and (found.completed or not complete)) else None

    def record(_: bool) -> None:
        def rewritten(stored: Reminder) -> Reminder:
            return (stored.after(ReminderEvent.COMPLETED) if complete else stored).but(text=fingerprint(text))

        engine.records.update(Reminder, reminder.about, rewritten)

    basis = [reminder] if complete else [reminder, moment.ledger]
    write_to_bee(
        engine, f"todo-{todo.id}", basis, lambda bee: bee.update_todo(todo.id, text, complete=complete), shown, record
    )


def complete_for_wearer(engine: Engine, owner: Owner, reminder: Reminder) -> None:
    """The wearer's tick on the page. Like any tick, it counts only once Bee shows the to-do as completed."""
    todo = engine.bee.todo(reminder.todo_id) if reminder.todo_id else None
    if todo is None:
        return

    def shown(bee: Bee, _: Intent) -> Todo | None:
        found = bee.todo(todo.id) or todo  # deleted meanwhile, it is no tick
        return found if found is todo or found.completed else None

    def take(found: Todo) -> None:
        current = engine.records.get(Reminder, reminder.about)
        if found.completed and current and current.state is ReminderState.OPEN:
            _take_tick(engine, engine.moment(), owner, current, found)

    def complete(bee: Bee) -> None:
        bee.update_todo(todo.id, todo.text, complete=True)

    if todo.completed:
        retry_on_conflict(lambda: take(todo))
    else:
        write_to_bee(
            engine, f"todo-{todo.id}", [reminder], complete, shown, lambda found: retry_on_conflict(lambda: take(found))
        )
