"""The life of one of our to-dos in Bee, and when it rings.

Theory of operation. Only a to-do that we find completed while its reminder is *open* is a tick. We store *closing*
before we complete one ourselves, and nothing leads back to *open*, so our own write can never delete a fact.
"""

from datetime import datetime, time, timedelta
from enum import StrEnum, auto
from typing import Literal
from zoneinfo import ZoneInfo

FRESH = timedelta(days=1)  # only what is this new rings
LIFETIME = timedelta(days=1)
LEAD = timedelta(seconds=20)  # Bee fires an alarm 5 to 30 s ahead on time

Purpose = Literal["fact", "card"]


class ReminderState(StrEnum):
    PLANNED = auto()
    OPEN = auto()
    CLOSING = auto()
    CLOSED = auto()


class ReminderEvent(StrEnum):
    CREATED = auto()  # Bee shows the to-do
    TICKED = auto()
    UNWANTED = auto()  # what it is about was decided, has changed or has grown old
    COMPLETED = auto()  # Bee shows it as we closed it
    LOST = auto()  # the wearer deleted or reworded it


_State, _Event = ReminderState, ReminderEvent

REMINDERS = {
    _State.PLANNED: {_Event.CREATED: _State.OPEN, _Event.UNWANTED: _State.CLOSED},
    _State.OPEN: {_Event.TICKED: _State.CLOSING, _Event.UNWANTED: _State.CLOSING, _Event.LOST: _State.CLOSED},
    _State.CLOSING: {_Event.UNWANTED: _State.CLOSING, _Event.COMPLETED: _State.CLOSED, _Event.LOST: _State.CLOSED},
    # A to-do that turns up after it was given up has yet to be closed.
    _State.CLOSED: {_Event.CREATED: _State.CLOSING, _Event.COMPLETED: _State.CLOSED},
}


def alarm_time(now: datetime, timezone: str, quiet_from: time, quiet_until: time) -> datetime:
    """Now, or the end of quiet hours. Equal times mean that there are none."""
    local = (now + LEAD).astimezone(ZoneInfo(timezone))
    clock, overnight = local.time(), quiet_from > quiet_until
    quiet = (clock >= quiet_from or clock < quiet_until) if overnight else quiet_from <= clock < quiet_until
    if not quiet:
        return now + LEAD
    day = local.date() + timedelta(days=clock >= quiet_until)
    return datetime.combine(day, quiet_until, local.tzinfo).astimezone(now.tzinfo)
