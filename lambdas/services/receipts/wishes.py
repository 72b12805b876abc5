"""Taking the wearer's word on a fact. It is stored as a wish, and `carrying_out` takes it to Bee."""

import time
from typing import Literal

from domain.errors import Conflict, NotFound, Problem, Unavailable
from domain.receipts.life_cycle import Action, Verb
from domain.receipts.receipt import Wish
from domain.reminders import ReminderState
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.bee_writes import Busy
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.jobs import Due
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.receipts.carrying_out import carry_out
from lambdas.services.receipts.queries import get_receipt, stored_receipt
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.ringing import FACTS
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.reminders.records import Reminder
from lambdas.services.reminders.todos import complete_for_wearer

PATIENCE = 2  # seconds


def decide(engine: Engine, caller: Caller, id: int, verb: Verb) -> ReceiptView:
    """Returns the receipt as Bee's answer leaves it: after an undo, the new one."""
    caller.must_be_wearer()

    def ask() -> Due | None:
        receipt = stored_receipt(engine, engine.moment(), id)
        action = receipt.requested(verb)
        return wish(engine, receipt, action, "wearer") if action else None

    if retry_on_conflict(ask):
        _carry_out_now(engine, id)
    receipt = get_receipt(engine, caller, id)
    if verb == "undo" and receipt.restored_as is not None:
        _carry_out_now(engine, receipt.restored_as)
        return get_receipt(engine, caller, receipt.restored_as)
    done = {"forget": receipt.decision == "forgotten", "keep": receipt.decision == "kept"}
    if not done.get(verb, receipt.decision != "forgotten" and receipt.pending is None):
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
        complete_for_wearer(engine, FACTS, reminder)
        jobs.record(engine, "decision", id)
        _carry_out_now(engine, id)
    finally:
        jobs.send(engine, closing)
    return get_receipt(engine, caller, id)


def wish(engine: Engine, receipt: StoredReceipt, action: Action, via: Literal["wearer", "batch"]) -> Due:
    wished = receipt.wishing(Wish(action=action, via=via, seen=receipt.fact, at=engine.clock()))
    due = jobs.due(engine, "decision", receipt.fact.id, "backlog" if via == "batch" else "live")
    return engine.records.save(due, wished)


def _carry_out_now(engine: Engine, id: int) -> None:
    try:
        for due in jobs.find(engine, "decision", [id]):
            jobs.run(engine, due, lambda: carry_out(engine, id))
    except Problem as problem:
        if isinstance(problem, Busy) and _finished_elsewhere(engine, id):
            return
        raise Unavailable(f"{problem} Your decision is stored, and will be carried out when Bee answers.") from None


def _finished_elsewhere(engine: Engine, id: int) -> bool:
    """A worker may have taken the same job a moment before this request did."""
    has_time = deadline(PATIENCE)
    while (due := jobs.find(engine, "decision", [id])) and has_time():
        time.sleep(0.02)
    return not due
