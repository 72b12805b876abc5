"""Taking the wearer's word on a fact. It is stored as a wish, and `carrying_out` takes it to Bee."""

import time
from typing import Literal

from domain.errors import Conflict, NotFound, Problem, Unavailable
from domain.receipts.life_cycle import Action, Verb
from domain.reminders import ReminderState
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.bee_writes import Busy
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.jobs import Due
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.receipts.carrying_out import OVERWRITTEN, carry_out
from lambdas.services.receipts.queries import get_receipt, stored_receipt
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.ringing import FACTS
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.reminders.records import Reminder
from lambdas.services.reminders.todos import complete_for_wearer

PATIENCE = 2  # seconds


class Deferred(Unavailable):
    """Bee is away, and the decision is stored."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(f"{problem} Your decision is stored, and will be carried out when Bee answers.")


def decide(engine: Engine, caller: Caller, id: int, verb: Verb, text: str = "", seen: str | None = None) -> ReceiptView:
    """Returns the receipt as Bee's answer leaves it: after an undo, the new one.

    `text` is an edit's wording. `seen` is the fact as the wearer read it, if they may have read it a while ago.
    """
    caller.must_be_wearer()

    def ask() -> Due | None:
        receipt = stored_receipt(engine, engine.moment(), id)
        if seen not in (None, receipt.fact.text):
            raise Conflict("That fact has been edited since you read it. Look at it again.")
        action = receipt.requested(verb)
        return wish(engine, receipt, action, "wearer", text) if action else None

    if retry_on_conflict(ask):
        _carry_out_now(engine, id)
    receipt = get_receipt(engine, caller, id)
    if verb == "undo" and receipt.restored_as is not None:
        _carry_out_now(engine, receipt.restored_as)
        return get_receipt(engine, caller, receipt.restored_as)
    done = {
        "forget": receipt.decision == "forgotten",
        "keep": receipt.decision == "kept",
        "edit": receipt.mended and receipt.fact == text,
        "undo": receipt.decision != "forgotten" and receipt.pending is None and receipt.read_back != OVERWRITTEN,
    }
    if not done[verb]:
        raise Conflict(f"{receipt.read_back or 'Bee has not confirmed it.'} Look at the receipt again.")
    return receipt


def tick(engine: Engine, caller: Caller, id: int) -> ReceiptView:
    """Complete the real to-do, as the watch would, and let the usual path take it from there."""
    caller.must_be_wearer()
    reminder = engine.records.get(Reminder, id)
    if reminder is None or reminder.state is not ReminderState.OPEN:
        raise NotFound("That reminder is no longer on the wrist.")
    closing = jobs.record(engine, "reminder", id)  # the wearer does not wait for this, and it finishes what fails here
    try:
        _complete(engine, reminder)
        jobs.record(engine, "decision", id)
        _carry_out_now(engine, id)
    finally:
        jobs.send(engine, closing)
    return get_receipt(engine, caller, id)


def wish(
    engine: Engine, receipt: StoredReceipt, action: Action, via: Literal["wearer", "batch"], text: str = ""
) -> Due:
    wished = receipt.wishing(receipt.wish_for(action, via, engine.clock(), text))
    due = jobs.due(engine, "decision", receipt.fact.id, "backlog" if via == "batch" else "live")
    return engine.records.save(due, wished)


def _complete(engine: Engine, reminder: Reminder) -> None:
    """With Bee away the tick is stored all the same, under all the checks of a tick."""

    def store() -> Due | None:
        wished = FACTS.take_tick(engine, engine.moment(), reminder)
        return engine.records.save(jobs.due(engine, "decision", reminder.about), *wished) if wished else None

    try:
        complete_for_wearer(engine, FACTS, reminder)
    except Unavailable as problem:
        if (due := retry_on_conflict(store)) is None:
            raise
        jobs.send(engine, due)
        raise Deferred(problem) from None


def _carry_out_now(engine: Engine, id: int) -> None:
    try:
        for due in jobs.find(engine, "decision", [id]):
            jobs.run(engine, due, lambda: carry_out(engine, id))
    except Problem as problem:
        if isinstance(problem, Busy) and _finished_elsewhere(engine, id):
            return
        raise Deferred(problem) from None


def _finished_elsewhere(engine: Engine, id: int) -> bool:
    """A worker may have taken the same job a moment before this request did."""
    has_time = deadline(PATIENCE)
    while (due := jobs.find(engine, "decision", [id])) and has_time():
        time.sleep(0.02)
    return not due
