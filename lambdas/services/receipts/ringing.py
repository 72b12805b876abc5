"""Reminders about facts: which facts ring, what their reminders say, and what a tick means."""

from collections.abc import Sequence
from datetime import timedelta

from domain.consent.gate import Words
from domain.receipts.life_cycle import Action
from domain.receipts.receipt import Wish
from domain.receipts.reminder import OPENING, doubt_order, may_well_be_true, out_of_date_text, reminder_text, tag
from domain.speech.fingerprints import fingerprint
from lambdas.services.core import jobs
from lambdas.services.core.account import Settings
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.receipts.carrying_out import carry_out
from lambdas.services.receipts.records import StoredReceipt, quoted_in, unoffered
from lambdas.services.reminders.owners import Owner, Wanted
from lambdas.services.reminders.records import Reminder
from lambdas.services.reminders.ringing import ring

LONGEST_HOLD = timedelta(minutes=5)


def offer(engine: Engine, settings: Settings) -> None:
    """Give each fresh, doubtful fact its one chance, the most doubtful first. What does not fit waits on the page."""
    now = engine.clock()

    def waiting(under: Settings) -> list[StoredReceipt]:
        since = under.rings_from(now)
        return [] if under.paused else unoffered(engine.records, since, unlabelled_too=under.ring_unlabelled)

    # The caller's settings may be old by now, so they only tell whether to look at all.
    if not (fresh := waiting(settings) and waiting(engine.settings())):
        return
    # A fact that is still being examined may be more doubtful, and a conversation may yet clear one.
    coming = (due for due in jobs.waiting(engine, "live") if due.job.kind in ("fact", "conversation"))
    examined = min(receipt.finding.checked_at for receipt in fresh if receipt.finding)
    if now - examined < LONGEST_HOLD and any(not due.failures for due in coming):
        return
    moment = engine.moment()
    for receipt in sorted(fresh, key=doubt_order):
        if not receipt.stale and receipt.fact.created_at >= moment.horizon:
            text = fingerprint(receipt.fact.text)
            ring(engine, moment, "fact", receipt.fact.id, receipt.but(offered=True), text, receipt.verdict)


def _all_wanted(engine: Engine, moment: Moment, reminders: Sequence[Reminder]) -> list[Wanted]:
    receipts = engine.records.get_many(StoredReceipt, (reminder.about for reminder in reminders))
    moment.statements.read_ahead(quoted_in(receipts))
    by_id: dict[int | str, StoredReceipt] = {receipt.fact.id: receipt for receipt in receipts}
    return [_wanted(engine, moment, reminder, by_id.get(reminder.about)) for reminder in reminders]


def _wanted(engine: Engine, moment: Moment, reminder: Reminder, receipt: StoredReceipt | None) -> Wanted:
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


def _take_tick(engine: Engine, moment: Moment, reminder: Reminder) -> list[StoredReceipt]:
    receipt = engine.records.get(StoredReceipt, reminder.about)
    if receipt is None or fingerprint(receipt.fact.text) != reminder.fact:
        return []
    wish = Wish(action=Action.FORGET, via="tick", seen=receipt.fact, at=moment.now)
    return [receipt.wishing(wish)] if receipt.undecided or receipt.out_of_date else []


FACTS = Owner(_all_wanted, tag, lambda text: text.startswith(OPENING), _take_tick, carry_out)
