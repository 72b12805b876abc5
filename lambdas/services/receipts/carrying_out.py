"""Carrying out the wearer's wish in Bee. This is the only code that deletes one of their facts."""

from functools import partial

from domain.receipts.findings import Fact, Kin
from domain.receipts.life_cycle import ARRIVING, Action, Event, State
from domain.receipts.receipt import Wish
from lambdas.services.core import jobs
from lambdas.services.core.bee_writes import (
    Intent,
    delete_fact,
    find_created_fact,
    may_have_deleted,
    put_fact,
    write_to_bee,
)
from lambdas.services.core.engine import Engine
from lambdas.services.core.logs import TapeEntry
from lambdas.services.core.ports import Bee
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.receipts.examine import examine
from lambdas.services.receipts.facts import noted
from lambdas.services.receipts.outdated import supersedes
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.reminders.ringing import nudge_reminder

OVERWRITTEN = "Not changed: the fact has since been edited in Bee."


def carry_out(engine: Engine, id: int) -> None:
    receipt = engine.records.get(StoredReceipt, id)
    if receipt is None or (wish := receipt.wish) is None:
        return
    if receipt.decision == "forgotten" and wish.action is not Action.FORGET:
        _restore(engine, receipt, wish)
    elif wish.action is Action.FORGET:
        _forget(engine, receipt, wish)
    elif wish.wordings:
        _reword(engine, receipt, wish)
    else:
        _confirm(engine, receipt, wish)
    if wish.via != "tick":
        nudge_reminder(engine, id)


def _forget(engine: Engine, receipt: StoredReceipt, wish: Wish) -> None:
    coming = (due for due in jobs.waiting(engine, "live") if due.job.kind in ("conversation", "erasure"))
    news = wish.via == "tick" and any(not due.failures for due in coming)
    if wish.via != "wearer" and (receipt.unsettled or news):  # what has not been read yet may support the fact
        receipt = examine(engine, engine.moment(), receipt)
    if wish.via != "wearer" and receipt.outdated:  # the newer line may turn out not to be the wearer's
        newer = engine.records.get(StoredReceipt, receipt.outdated.by)
        newer = newer and examine(engine, engine.moment(), newer)
        if supersedes(newer) != receipt.fact.id:
            receipt = engine.records.save(receipt.but(outdated=None))
    in_bee = engine.bee.fact(receipt.fact.id)
    record = partial(_record, engine, receipt, wish, None, Event.DELETED, "Bee answered: not found.")
    if in_bee is None:
        record()
    elif bar := receipt.bar_to_forgetting(wish, in_bee) or _last_copy(engine, receipt, wish):
        _record(engine, receipt, wish, in_bee, None, f"Not forgotten: the fact has since been {bar}.")
    else:
        delete_fact(engine, in_bee.id, [receipt], record)


def _last_copy(engine: Engine, receipt: StoredReceipt, wish: Wish) -> str | None:
    """A fact that goes because of another goes only if that one, or one that it repeats, stays."""
    kin = receipt.finding.kin if receipt.finding else Kin()
    id = receipt.outdated.by if receipt.outdated else kin.contradicts or kin.duplicate_of
    own = receipt.said_by_wearer or receipt.outdated
    if id is None or wish.via == "wearer" or (wish.via == "tick" and not own):
        return None
    while id is not None:
        other = engine.records.get(StoredReceipt, id)
        going = other and other.wish and other.wish.action is Action.FORGET
        if not going and engine.bee.fact(id):
            return None
        id = other.finding.kin.duplicate_of if other and other.finding else None
    return "left as the only one, because the fact beside it is gone"


def _confirm(engine: Engine, receipt: StoredReceipt, wish: Wish) -> None:
    in_bee, keep = engine.bee.fact(receipt.fact.id), wish.action is not Action.REOPEN
    if in_bee is None and may_have_deleted(engine, receipt.fact.id):
        # Our own deletion went through before they changed their mind.
        _restore(engine, engine.records.save(receipt.after(Event.DELETED, engine.clock())), wish)
    elif in_bee is None:
        _record(engine, receipt, wish, None, None, "Not changed: Bee no longer has the fact.")
    elif keep and in_bee.text != wish.seen.text:
        _record(engine, receipt, wish, in_bee, None, "Not kept: the fact has since been edited.")
    else:
        confirmed, event = keep or receipt.confirmed_before, Event.CONFIRMED if keep else Event.REOPENED
        answer = f"Bee answered: {'confirmed' if confirmed else 'unconfirmed'}."
        record = partial(_record, engine, receipt, wish, event=event, read_back=answer)
        tags = in_bee.tags or (wish.seen.tags if receipt.restored_from else ())
        put_fact(engine, in_bee.but(confirmed=confirmed, tags=tags), [receipt], record)


def _reword(engine: Engine, receipt: StoredReceipt, wish: Wish) -> None:
    in_bee, wanted = engine.bee.fact(receipt.fact.id), wish.wordings[-1]
    if in_bee is None:
        _record(engine, receipt, wish, None, None, "Not changed: Bee no longer has the fact.")
    elif in_bee.text not in (wish.seen.text, wanted.text):
        _record(engine, receipt, wish, in_bee, None, OVERWRITTEN)
    else:
        answer = f"Bee answered with the {'new' if wish.action is Action.EDIT else 'earlier'} wording."
        record = partial(_record, engine, receipt, wish, event=ARRIVING[wanted.state], read_back=answer)
        # The tags as the wearer saw them too, in case an earlier attempt lost them.
        tags = in_bee.tags or (wish.seen.tags if in_bee.text == wanted.text else ())
        put_fact(engine, in_bee.but(text=wanted.text, confirmed=wanted.confirmed, tags=tags), [receipt], record)


def _restore(engine: Engine, old: StoredReceipt, wish: Wish) -> None:
    """Bee cannot undelete, so the fact is made anew, and then kept or reopened like any other."""

    def find(bee: Bee, intent: Intent) -> Fact | None:
        return find_created_fact(bee, intent, old.fact.text, lambda id: bool(engine.records.get(StoredReceipt, id)))

    def link(made: Fact) -> None:
        moment, current = engine.moment(), engine.records.get(StoredReceipt, old.fact.id)
        if current is None or current.state is not State.FORGOTTEN:
            return
        seen = made.but(tags=old.fact.tags)
        was_kept = wish.action is Action.RESTORE and old.fact.confirmed and not old.confirmed_before
        action = Action.KEEP if was_kept or wish.action is Action.KEEP else Action.REOPEN
        new = StoredReceipt(
            fact=made,
            noted_at=moment.now,
            finding=current.finding,
            terms=current.terms,
            offered=True,
            confirmed_before=old.confirmed_before,
            wish=wish.but(action=action, seen=seen),
            restored_from=old.fact.id,
            first_written_at=current.written_at,
        )
        due, news = jobs.due(engine, "decision", made.id), TapeEntry(at=moment.now, event="restored", about=made.id)
        replaced = current.after(Event.RECREATED, moment.now).but(wish=None, restored_as=made.id)
        engine.records.commit(replaced, new, due, news, unchanged=[moment.ledger])
        jobs.send(engine, due)

    if old.state is State.FORGOTTEN:
        subject, text = f"restore-{old.fact.id}", old.fact.text
        write_to_bee(
            engine,
            subject,
            [old],
            lambda bee: bee.create_fact(text),
            find,
            lambda f: retry_on_conflict(lambda: link(f)),
        )


def _record(
    engine: Engine, receipt: StoredReceipt, wish: Wish, in_bee: Fact | None, event: Event | None, read_back: str
) -> None:
    """What Bee answered. With no `event`, the wish came to nothing. A newer wish stays, and has a job of its own."""

    def attempt() -> None:
        moment, current = engine.moment(), engine.records.get(StoredReceipt, receipt.fact.id)
        if current is None:
            return
        decided = event is not None and current.after(event, moment.now, wish.via) != current
        if current.wish != wish and not decided:
            return
        done = (noted(engine, moment, current, in_bee) if in_bee else None) or current
        if event and decided:
            done = done.after(event, moment.now, wish.via).but(offered=True)
        if event and wish.wordings and done.state is State.MENDED:
            done = done.but(wordings=wish.wordings[:-1])
        done = done.but(wish=None if current.wish == wish else current.wish, read_back=read_back)
        news = [TapeEntry(at=moment.now, event=done.decision or "restored", about=done.fact.id)] if decided else []
        due = jobs.due(engine, "fact", done.fact.id, "backlog" if wish.via == "batch" else "live")
        engine.records.commit(done, due, *news)
        jobs.send(engine, due)
        if decided and done.decision:
            engine.telemetry.log("decision", fact_id=done.fact.id, decision=done.decision, via=wish.via)
            engine.telemetry.count("Forgotten", int(done.decision == "forgotten"))

    retry_on_conflict(attempt)
