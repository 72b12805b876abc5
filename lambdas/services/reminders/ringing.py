"""Planning a reminder within the day's budget, and asking for one to be looked at again."""

from zoneinfo import ZoneInfo

from domain.reminders import Purpose, ReminderState
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.store import Entity
from lambdas.services.reminders.records import Budget, Reminder


def ring(
    engine: Engine,
    moment: Moment,
    purpose: Purpose,
    about: int | str,
    offered: Entity,
    fact: str | None = None,
    verdict: str | None = None,
) -> None:
    """Save `offered` and, if the budget allows, plan its reminder in the same transaction."""
    settings, zone, alarm_at = moment.settings, moment.wearer.timezone, moment.alarm_time
    # One made tonight for the morning counts on both days, so that no day sees more than its share of either.
    days = {at.astimezone(ZoneInfo(zone)).date() for at in (moment.now, alarm_at)}
    budgets = [engine.records.get(Budget, day) or Budget(day=day) for day in days]
    if any(budget.spent >= settings.reminders_per_day for budget in budgets) or engine.records.get(Reminder, about):
        engine.records.save(offered)
        return
    reminder = Reminder(
        purpose=purpose, about=about, created_at=moment.now, alarm_at=alarm_at, fact=fact, verdict=verdict
    )
    due = jobs.due(engine, "reminder", about)
    engine.records.commit(offered, reminder, due, *(budget.but(spent=budget.spent + 1) for budget in budgets))
    jobs.send(engine, due)


def nudge_reminder(engine: Engine, about: int | str) -> None:
    if (reminder := engine.records.get(Reminder, about)) and reminder.state is not ReminderState.CLOSED:
        jobs.schedule(engine, "reminder", [about])
