"""The wearer's decisions: on one fact, by a tick, or on a previewed batch."""

import time
from typing import Literal

from domain.errors import Conflict, NotFound, Problem, Unavailable
from domain.receipts.receipt import Action, Wish
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.bee_writes import Busy
from lambdas.services.engine import Engine, deadline
from lambdas.services.entities import Due, Reminder, StoredReceipt
from lambdas.services.following.work import run
from lambdas.services.ports import Job
from lambdas.services.receipts.queries import get_receipt, stored_receipt
from lambdas.services.receipts.reminders import complete_for_wearer
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.store import persist

PATIENCE = 2  # seconds


def decide(engine: Engine, caller: Caller, id: int, verb: Literal["forget", "keep", "undo"]) -> ReceiptView:
    """Returns the receipt as Bee's answer leaves it: after an undo, the new one."""
    caller.must_be_wearer()

    def ask() -> Due | None:
        receipt = stored_receipt(engine, engine.moment(), id)
        action = _action(receipt, verb)
        return wish(engine, receipt, action, "wearer") if action else None

    if due := persist(ask):
        _run_now(engine, due.job)
    receipt = get_receipt(engine, caller, id)
    if verb == "undo" and receipt.restored_as is not None:
        _run_now(engine, Job(kind="decision", id=receipt.restored_as))
        return get_receipt(engine, caller, receipt.restored_as)
    done = {"forget": receipt.decision == "forgotten", "keep": receipt.decision == "kept"}
    if not done.get(verb, receipt.decision != "forgotten" and receipt.pending is None):
        raise Conflict(f"{receipt.read_back or 'Bee has not confirmed it.'} Look at the receipt again.")
    return receipt


def tick(engine: Engine, caller: Caller, id: int) -> ReceiptView:
    """Complete the real to-do, as the watch would, and let the usual path take it from there."""
    caller.must_be_wearer()
    reminder = engine.records.get(Reminder, id)
    if reminder is None or reminder.state != "open":
        raise NotFound("That reminder is no longer on the wrist.")
    closing = jobs.record(engine, "reminder", id)  # the wearer does not wait for this, and it finishes what fails here
    try:
        complete_for_wearer(engine, reminder)
        _run_now(engine, jobs.record(engine, "decision", id).job)
    finally:
        jobs.send(engine, closing)
    return get_receipt(engine, caller, id)


def wish(engine: Engine, receipt: StoredReceipt, action: Action, via: Literal["wearer", "batch"]) -> Due:
    wished = receipt.wishing(Wish(action=action, via=via, seen=receipt.fact, at=engine.clock()))
    due = jobs.due(engine, "decision", receipt.fact.id, "backlog" if via == "batch" else "live")
    return engine.records.save(due, wished)


def _action(receipt: StoredReceipt, verb: str) -> Action | None:
    if receipt.restored_as is not None and verb != "undo":
        raise Conflict(f"That fact was restored as fact {receipt.restored_as}. Decide on that one.")
    if receipt.decision == "forgotten":
        if verb == "keep":
            raise Conflict("That fact is forgotten. Undo brings it back.")
        return Action.RESTORE if verb == "undo" and receipt.restored_as is None else None
    if verb == "undo" and receipt.decision is None and receipt.wish is None:
        raise Conflict("There is no decision to undo on that fact.")
    if verb == "undo" and receipt.decision == "kept" and receipt.wish and receipt.wish.action is Action.FORGET:
        return Action.KEEP  # as it was before
    return {"forget": Action.FORGET, "keep": Action.KEEP, "undo": Action.REOPEN}[verb]


def _run_now(engine: Engine, job: Job) -> None:
    try:
        run(engine, job)
    except Problem as problem:
        if isinstance(problem, Busy) and _finished_elsewhere(engine, job):
            return
        raise Unavailable(f"{problem} Your decision is stored, and will be carried out when Bee answers.") from None


def _finished_elsewhere(engine: Engine, job: Job) -> bool:
    """A worker may have taken the same job a moment before this request did."""
    has_time = deadline(PATIENCE)
    while (due := engine.records.get(Due, f"{job.kind}#{job.id}")) and has_time():
        time.sleep(0.02)
    return due is None
