"""Reminders about cards: which cards ring, and what their reminders say."""

from domain.drift.beliefs import Belief, severity
from domain.drift.history import turn
from domain.drift.registry import Property
from domain.drift.settle import show
from domain.errors import NotFound
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.drift.beliefs import day, find_card, is_live, title, with_belief
from lambdas.services.drift.records import Beliefs
from lambdas.services.reminders.owners import Owner, Wanted
from lambdas.services.reminders.records import Reminder
from lambdas.services.reminders.ringing import ring


def offer(engine: Engine, moment: Moment, prop: Property, name: str) -> None:
    def rings(belief: Belief) -> bool:
        high = severity(prop, len(belief.statements)) == "high"
        return belief.live and high and not belief.offered and belief.last_said > moment.settings.rings_from(moment.now)

    while (record := engine.records.get(Beliefs, name)) and (belief := next(filter(rings, record.beliefs), None)):
        ring(engine, moment, "card", belief.id, with_belief(record, belief.but(offered=True)))


def _wanted(engine: Engine, moment: Moment, reminder: Reminder) -> Wanted:
    id = str(reminder.about)
    if engine.registry is None and is_live(engine, moment, id):
        return Wanted()  # a command run without the registry cannot word it, and must not close it
    text = _text(engine, moment, id)
    return Wanted(text) if text else Wanted(close="settled")


def _text(engine: Engine, moment: Moment, id: str) -> str | None:
    """None when the card no longer calls for one."""
    try:
        record, belief, prop = find_card(engine, moment, id)
    except NotFound:
        return None
    if not belief.live or belief.settlement is None or (actual := belief.settlement.actual) is None:
        return None
    moved = turn(prop, belief.value, actual, record.changes)
    since = f" It changed on {day(moved.latest.at, moment.wearer.timezone)}." if moved else ""
    values = f"{show(prop, actual)}, not {show(prop, belief.value)}"
    return f"Out of date? {title(prop, record.topic)}: {values}.{since} {_tag(id)}"


def _tag(id: str) -> str:
    return f"[drift:{id}]"


CARDS = Owner(lambda engine, moment, reminders: [_wanted(engine, moment, each) for each in reminders], _tag)
