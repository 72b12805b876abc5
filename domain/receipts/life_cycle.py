"""The life of a receipt, as three tables.

Theory of operation. What the wearer asks for is only a *wish* (`REQUESTS`). The *state* moves when Bee has answered
(`DECISIONS`), so it records what is so and never what we tried. Beside it, the *upkeep* says what work the receipt
needs because its fact or the talk behind it has changed (`UPKEEP`).
"""

from enum import StrEnum, auto
from typing import Literal

Verb = Literal["forget", "keep", "undo"]


class State(StrEnum):
    UNDECIDED = auto()
    KEPT = auto()
    FORGOTTEN = auto()
    REPLACED = auto()  # forgotten, and made anew under another id


class Action(StrEnum):
    FORGET = "forget"
    KEEP = "keep"
    RESTORE = "restore"  # undo a forget; the fact comes back as it was
    REOPEN = "reopen"  # undo a decision; the fact is undecided again


class Event(StrEnum):
    """Bee's answer to a write of ours, or how a read found the fact."""

    DELETED = auto()
    CONFIRMED = auto()
    REOPENED = auto()
    RECREATED = auto()
    SEEN_CONFIRMED = auto()
    SEEN_UNCONFIRMED = auto()


# What each verb wishes for. None: it is so already. A verb that is not listed is refused.
REQUESTS: dict[State, dict[Verb, Action | None]] = {
    State.UNDECIDED: {"forget": Action.FORGET, "keep": Action.KEEP},
    State.KEPT: {"forget": Action.FORGET, "keep": Action.KEEP, "undo": Action.REOPEN},
    State.FORGOTTEN: {"forget": None, "undo": Action.RESTORE},
    State.REPLACED: {"undo": None},
}
# An undo while a wish is under way takes that wish back.
TAKING_BACK: dict[tuple[State, Action], Action] = {
    **{(State.UNDECIDED, wished): Action.REOPEN for wished in Action},
    (State.KEPT, Action.FORGET): Action.KEEP,
}

_HELD = {Event.DELETED: State.FORGOTTEN, Event.CONFIRMED: State.KEPT, Event.REOPENED: State.UNDECIDED}
_SEEN = dict.fromkeys((Event.SEEN_CONFIRMED, Event.SEEN_UNCONFIRMED), State.UNDECIDED)
_LATE = (Event.DELETED, Event.CONFIRMED, Event.REOPENED)  # an answer to an earlier write revives nothing

DECISIONS: dict[State, dict[Event, State]] = {
    State.UNDECIDED: {**_HELD, **_SEEN},
    State.KEPT: {**_HELD, **_SEEN, Event.SEEN_CONFIRMED: State.KEPT},
    State.FORGOTTEN: {**dict.fromkeys(_LATE, State.FORGOTTEN), **_SEEN, Event.RECREATED: State.REPLACED},
    State.REPLACED: dict.fromkeys((*_LATE, *_SEEN), State.REPLACED),
}


class Upkeep(StrEnum):
    NEW = auto()  # it needs examining, and the receipts of related facts have yet to hear of it
    STALE = auto()  # it needs examining
    CHANGED = auto()  # the receipts of related facts have yet to hear of a change
    CURRENT = auto()


class Work(StrEnum):
    EDITED = auto()  # the fact's text
    DECIDED = auto()  # or confirmed in Bee's app
    OVERTAKEN = auto()  # by more talk, another fact or the ledger
    ANNOUNCED = auto()  # to the receipts of related facts
    EXAMINED = auto()


def _row(*states: Upkeep) -> dict[Work, Upkeep]:
    return dict(zip(Work, states, strict=True))


# fmt: off
UPKEEP = {
    #                    EDITED      DECIDED         OVERTAKEN     ANNOUNCED       EXAMINED
    Upkeep.NEW:     _row(Upkeep.NEW, Upkeep.NEW,     Upkeep.NEW,   Upkeep.STALE,   Upkeep.CHANGED),
    Upkeep.STALE:   _row(Upkeep.NEW, Upkeep.NEW,     Upkeep.STALE, Upkeep.STALE,   Upkeep.CURRENT),
    Upkeep.CHANGED: _row(Upkeep.NEW, Upkeep.CHANGED, Upkeep.NEW,   Upkeep.CURRENT, Upkeep.CHANGED),
    Upkeep.CURRENT: _row(Upkeep.NEW, Upkeep.CHANGED, Upkeep.STALE, Upkeep.CURRENT, Upkeep.CURRENT),
}
# fmt: on
