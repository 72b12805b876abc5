"""What is stored of reminders."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Self

from domain.life_cycle import step
from domain.reminders import REMINDERS, Purpose, ReminderEvent, ReminderState
from lambdas.services.core.store import Entity, Records, sortable


class Reminder(Entity):
    """A to-do of ours. It holds fingerprints of its text, never the text."""

    kind = "reminder"
    purpose: Purpose
    about: int | str  # the fact's id, or the card's
    state: ReminderState = ReminderState.PLANNED
    created_at: datetime
    alarm_at: datetime
    fact: str | None = None
    verdict: str | None = None
    todo_id: int | None = None
    drafts: tuple[str, ...] = ()  # each text that we may have created it with
    text: str | None = None  # the last that Bee read back
    outcome: str | None = None

    def name(self) -> int | str:
        return self.about

    def after(self, event: ReminderEvent, outcome: str | None = None) -> Self:
        return self.but(state=step(REMINDERS, self.state, event), outcome=self.outcome or outcome)

    def pointers(self) -> Iterator[str]:
        if self.state is not ReminderState.CLOSED:
            yield f"ringing#{sortable(self.created_at)}"


class Budget(Entity):
    kind = "budget"
    day: date
    spent: int = 0

    def name(self) -> date:
        return self.day


def unclosed(records: Records) -> Iterator[Reminder]:
    return records.follow(Reminder, "ringing")
