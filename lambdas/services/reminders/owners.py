"""What a feature must say about a reminder of its own. This package knows nothing of facts or cards."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from domain.reminders import LIFETIME, Purpose
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.store import Entity
from lambdas.services.reminders.records import Reminder


class Wanted(NamedTuple):
    """The text that it should have, or why it should close. With neither, it is left as it is."""

    text: str | None = None
    close: str | None = None


class Owner(NamedTuple):
    wanted: Callable[[Engine, Moment, Sequence[Reminder]], Sequence[Wanted]]  # several at once, to share reads
    tag: Callable[[Any], str]  # ends the to-do's text, and shows that it is ours
    wrote: Callable[[str], bool] = lambda text: False  # whether a text that has lost its tag is still ours
    take_tick: Callable[[Engine, Moment, Reminder], Sequence[Entity]] = lambda *_: ()  # saved together with the tick
    act_on_tick: Callable[[Engine, Any], None] = lambda *_: None


Owners = Mapping[Purpose, Owner]


def wanted(engine: Engine, moment: Moment, owner: Owner, reminder: Reminder) -> Wanted:
    return all_wanted(engine, moment, {reminder.purpose: owner}, [reminder])[reminder.about]


def all_wanted(engine: Engine, moment: Moment, owners: Owners, among: Sequence[Reminder]) -> dict[int | str, Wanted]:
    """By what each is about."""
    found = {r.about: Wanted(close=why) for r in among if (why := _over(moment, r))}
    for purpose, owner in owners.items():
        own = [r for r in among if r.purpose == purpose and r.about not in found]
        found.update(zip((r.about for r in own), owner.wanted(engine, moment, own), strict=True))
    return found


def _over(moment: Moment, reminder: Reminder) -> str | None:
    if reminder.outcome:
        return reminder.outcome
    if moment.now - reminder.created_at >= LIFETIME or reminder.created_at < moment.horizon:
        return "expired"
    if moment.settings.paused and reminder.alarm_at > moment.now:
        return "paused"
    return None
