"""Choosing what rings, within the day's budget."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from domain.receipts.reminder import FRESH, doubt_order
from domain.speech.fingerprints import fingerprint
from lambdas.services import jobs
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import Budget, Reminder, StoredReceipt
from lambdas.services.store import Entity, sortable

LONGEST_HOLD = timedelta(minutes=5)


def offer(engine: Engine) -> None:
    """Give each fresh, doubtful fact its one chance, the most doubtful first. What does not fit waits on the page."""
    settings, now = engine.settings(), engine.clock()
    pools = ["unoffered#doubt", *(["unoffered#label"] if settings.ring_unlabelled else [])]
    fresh = [r for pool in pools for r in engine.records.follow(StoredReceipt, pool, after=sortable(now - FRESH))]
    if not fresh or settings.paused:
        return
    # A fact that is still being examined may be more doubtful, and a conversation may yet clear one.
    coming = (due for due in jobs.waiting(engine, "live") if due.job.kind in ("fact", "conversation"))
    examined = min(receipt.finding.checked_at for receipt in fresh if receipt.finding)
    if now - examined < LONGEST_HOLD and any(not due.failures for due in coming):
        return
    moment = engine.moment()
    for receipt in sorted(fresh, key=doubt_order):
        if not receipt.stale and receipt.fact.created_at >= moment.horizon:
            basis = {"fact": fingerprint(receipt.fact.text), "verdict": receipt.verdict}
            ring(engine, moment, receipt.fact.id, receipt.but(offered=True), **basis)


def ring(engine: Engine, moment: Moment, about: int | str, offered: Entity, **basis: str | None) -> None:
    """Save `offered` and, if the budget allows, plan its reminder in the same transaction."""
    settings, zone, alarm_at = moment.settings, moment.wearer.timezone, moment.alarm_time
    # One made tonight for the morning counts on both days, so that no day sees more than its share of either.
    days = {at.astimezone(ZoneInfo(zone)).date() for at in (moment.now, alarm_at)}
    budgets = [engine.records.get(Budget, day) or Budget(day=day) for day in days]
    if any(budget.spent >= settings.reminders_per_day for budget in budgets) or engine.records.get(Reminder, about):
        engine.records.save(offered)
        return
    reminder = Reminder(about=about, created_at=moment.now, alarm_at=alarm_at).but(**basis)
    due = jobs.due(engine, "reminder", about)
    engine.records.commit(offered, reminder, due, *(budget.but(spent=budget.spent + 1) for budget in budgets))
    jobs.send(engine, due)
