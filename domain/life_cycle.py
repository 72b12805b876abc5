"""A life cycle is a table: for each state, the events that can happen in it, and the state that each leads to."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from domain.errors import Conflict

State = TypeVar("State", bound=StrEnum)
Event = TypeVar("Event", bound=StrEnum)


def step(table: Mapping[State, Mapping[Event, State]], state: State, event: Event) -> State:
    if event not in table[state]:
        raise Conflict(f"That cannot happen now: it is {state}, and the event is {event}.")
    return table[state][event]
