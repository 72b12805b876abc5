"""The life of one of our to-dos in Bee.

Theory of operation. A reminder is planned, open, closing, then closed. Only a to-do that we find completed while its
reminder is *open* is a tick: we store *closing* before we complete one ourselves. Its text is worked out afresh through
the gate each time, so a to-do that quotes someone who has since declined is rewritten.
"""

from contextlib import suppress
from datetime import timedelta
from itertools import islice
from typing import NamedTuple

from domain.consent.gate import Words
from domain.errors import Unavailable
from domain.receipts.receipt import Action, Wish
from domain.receipts.reminder import LEAD, LIFETIME, OPENING, may_well_be_true, out_of_date_text, reminder_text, tag
from domain.speech.fingerprints import fingerprint
from lambdas.services.bee_writes import CLOCK_SKEW, Busy, write_to_bee
from lambdas.services.drift.beliefs import card_reminder, is_live
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import Intent, Reminder, StoredReceipt, TapeEntry
from lambdas.services.ports import Bee, Todo
from lambdas.services.receipts.decisions import carry_out
from lambdas.services.store import persist

EAGER = timedelta(minutes=15)  # after its alarm, a reminder is read on every pass; later on every fifth
LISTED = 50  # to-dos of the list that are looked through
TICKED = "ticked"


class Wanted(NamedTuple):
    """The text that it should have, or why it should close. With neither, it is left as it is."""

    text: str | None = None
    close: str | None = None


def wanted(engine: Engine, moment: Moment, reminder: Reminder) -> Wanted:
    if reminder.outcome:
        return Wanted(close=reminder.outcome)
    if moment.now - reminder.created_at >= LIFETIME or reminder.created_at < moment.horizon:
        return Wanted(close="expired")
    if moment.settings.paused and reminder.alarm_at > moment.now:
        return Wanted(close="paused")
    if isinstance(reminder.about, str):
        if engine.registry is None and is_live(engine, moment, reminder.about):
            return Wanted()  # a command run without the registry cannot word it, and must not close it
        text = card_reminder(engine, moment, reminder.about)
        return Wanted(text) if text else Wanted(close="settled")
    receipt = engine.records.get(StoredReceipt, reminder.about)
    if receipt is None or receipt.fact.created_at < moment.horizon or (receipt.finding and receipt.finding.erased):
        return Wanted(close="gone")
    if not (receipt.undecided or receipt.out_of_date):
        return Wanted(close="decided")
    if (fingerprint(receipt.fact.text), receipt.verdict) != (reminder.fact, reminder.verdict):
        return Wanted(close="changed")
    if receipt.outdated and (newer := engine.records.get(StoredReceipt, receipt.outdated.by)):
        return Wanted(out_of_date_text(receipt, newer))
    if receipt.outdated or may_well_be_true(receipt):
        return Wanted(close="changed")
    line = moment.gate.show(Words.quoted(receipt.evidence.quote)) if receipt.evidence else None
    return Wanted(reminder_text(receipt, line))


def out_of_step(engine: Engine, moment: Moment, reminder: Reminder) -> bool:
    text, close = wanted(engine, moment, reminder)
    return close is not None if text is None else fingerprint(text) != reminder.text


def needing_attention(engine: Engine, read_all: bool) -> list[int | str]:
    """The feed may not list a tick, so our open to-dos are also read directly."""
    if not (ringing := list(engine.records.follow(Reminder, "ringing"))):
        return []
    moment = engine.moment()
    amiss = [r for r in ringing if r.todo_id is None or out_of_step(engine, moment, r)]
    watched = [r for r in ringing if r not in amiss and (read_all or -LEAD <= moment.now - r.alarm_at < EAGER)]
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


def tend(engine: Engine, about: int | str) -> None:
    moment, reminder = engine.moment(), engine.records.get(Reminder, about)
    if reminder is None or reminder.state == "closed":
        return
    if reminder.todo_id is None:
        _create(engine, moment, reminder)
        reminder, moment = engine.records.get(Reminder, about), engine.moment()
        if reminder is None or reminder.todo_id is None:
            return
    todo = engine.bee.todo(reminder.todo_id)
    if todo and todo.completed and reminder.state == "open":
        reminder = _take_tick(engine, moment, reminder, todo)
    if reminder.outcome == TICKED and isinstance(about, int):
        carry_out(engine, about)
    want = wanted(engine, moment, reminder)
    if todo is None or not (_tag(about) in todo.text or todo.text.startswith(OPENING)):  # reworded, it is theirs
        engine.records.save(reminder.but(state="closed", outcome=reminder.outcome or "deleted"))
    elif want.close:
        closing = engine.records.save(reminder.but(state="closing", outcome=want.close))
        _rewrite(engine, moment, closing, todo, f"Earwitness: closed {_tag(about)}", complete=True)
    elif want.text and fingerprint(want.text) != reminder.text:
        _rewrite(engine, moment, reminder, todo, want.text, complete=False)


def _tag(about: int | str) -> str:
    return tag(about) if isinstance(about, int) else f"[drift:{about}]"


def _create(engine: Engine, moment: Moment, reminder: Reminder) -> None:
    subject, want = f"remind-{reminder.about}", wanted(engine, moment, reminder)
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
        opened = {"state": "open", "todo_id": todo.id, "text": fingerprint(todo.text)}
        news = TapeEntry(at=engine.clock(), event="reminder", about=reminder.about)
        engine.records.update(Reminder, reminder.about, lambda r: r if r.todo_id else r.but(**opened), news)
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
        engine.records.save(reminder.but(state="closed", outcome=want.close or "paused"), unchanged=[nothing_began])


def _take_tick(engine: Engine, moment: Moment, reminder: Reminder, todo: Todo) -> Reminder:
    receipt = engine.records.get(StoredReceipt, reminder.about) if isinstance(reminder.about, int) else None
    wished = []
    still_ours = _tag(reminder.about) in todo.text
    as_it_rang = receipt and fingerprint(receipt.fact.text) == reminder.fact
    if receipt and still_ours and as_it_rang and (receipt.undecided or receipt.out_of_date):
        wished = [receipt.wishing(Wish(action=Action.FORGET, via="tick", seen=receipt.fact, at=moment.now))]
    return engine.records.save(reminder.but(state="closing", outcome=TICKED), *wished)


def _rewrite(engine: Engine, moment: Moment, reminder: Reminder, todo: Todo, text: str, *, complete: bool) -> None:
    def shown(bee: Bee, _: Intent) -> bool | None:
        found = bee.todo(todo.id)
        return True if found is None or (found.text == text and (found.completed or not complete)) else None

    def record(_: bool) -> None:
        done = {"text": fingerprint(text), **({"state": "closed"} if complete else {})}
        engine.records.update(Reminder, reminder.about, lambda stored: stored.but(**done))

    basis = [reminder] if complete else [reminder, moment.ledger]
    write_to_bee(
        engine, f"todo-{todo.id}", basis, lambda bee: bee.update_todo(todo.id, text, complete=complete), shown, record
    )


def complete_for_wearer(engine: Engine, reminder: Reminder) -> None:
    """The wearer's tick on the page. Like any tick, it counts only once Bee shows the to-do as completed."""
    todo = engine.bee.todo(reminder.todo_id) if reminder.todo_id else None
    if todo is None:
        return

    def shown(bee: Bee, _: Intent) -> Todo | None:
        found = bee.todo(todo.id) or todo  # deleted meanwhile, it is no tick
        return found if found is todo or found.completed else None

    def take(found: Todo) -> None:
        current = engine.records.get(Reminder, reminder.about)
        if found.completed and current and current.state == "open":
            _take_tick(engine, engine.moment(), current, found)

    def complete(bee: Bee) -> None:
        bee.update_todo(todo.id, todo.text, complete=True)

    if todo.completed:
        persist(lambda: take(todo))
    else:
        write_to_bee(engine, f"todo-{todo.id}", [reminder], complete, shown, lambda found: persist(lambda: take(found)))
