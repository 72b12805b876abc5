"""The life of a receipt, as three tables.

Theory of operation. What the wearer asks for is only a *wish* (`REQUESTS`). The *state* moves when Bee has answered
(`DECISIONS`), so it records what is so and never what we tried. Beside it, the *upkeep* says what work the receipt
needs because its fact or the talk behind it has changed (`UPKEEP`).
"""

from enum import StrEnum, auto
from typing import Literal

Verb = Literal["forget", "keep", "edit", "undo"]


class State(StrEnum):
    UNDECIDED = auto()
    KEPT = auto()
    MENDED = auto()  # kept, in the wearer's own wording
    FORGOTTEN = auto()
    REPLACED = auto()  # forgotten, and made anew under another id


class Action(StrEnum):
    FORGET = "forget"
    KEEP = "keep"
    RESTORE = "restore"  # undo a forget; the fact comes back as it was
    REOPEN = "reopen"  # undo a decision; the fact is undecided again
    EDIT = "edit"
    REVERT = "revert"  # undo an edit; the fact has its earlier wording again


class Event(StrEnum):
    """Bee's answer to a write of ours, or how a read found the fact."""

    DELETED = auto()
    CONFIRMED = auto()
    REWORDED = auto()
    REOPENED = auto()
    RECREATED = auto()
    SEEN_CONFIRMED = auto()
    SEEN_UNCONFIRMED = auto()


# What each verb wishes for. None: it is so already. A verb that is not listed is refused.
REQUESTS: dict[State, dict[Verb, Action | None]] = {
    State.UNDECIDED: {"forget": Action.FORGET, "keep": Action.KEEP, "edit": Action.EDIT},
    State.KEPT: {"forget": Action.FORGET, "keep": Action.KEEP, "edit": Action.EDIT, "undo": Action.REOPEN},
    State.MENDED: {"forget": Action.FORGET, "keep": Action.KEEP, "edit": Action.EDIT, "undo": Action.REVERT},
    State.FORGOTTEN: {"forget": None, "undo": Action.RESTORE},
    State.REPLACED: {"undo": None},
}
# The answer that leads to each state in which Bee holds the fact. Undoing an edit may return to any of them.
ARRIVING = {State.UNDECIDED: Event.REOPENED, State.KEPT: Event.CONFIRMED, State.MENDED: Event.REWORDED}
# An undo while a wish is under way takes that wish back.
TAKING_BACK: dict[tuple[State, Action], Action] = {
    **{(State.UNDECIDED, wished): Action.REOPEN for wished in Action},
    **{(state, Action.FORGET): Action.KEEP for state in (State.KEPT, State.MENDED)},
    **{(state, wished): Action.REVERT for state in ARRIVING for wished in (Action.EDIT, Action.REVERT)},
}

_HELD = {Event.DELETED: State.FORGOTTEN, **{event: state for state, event in ARRIVING.items()}}
_SEEN = dict.fromkeys((Event.SEEN_CONFIRMED, Event.SEEN_UNCONFIRMED), State.UNDECIDED)
_LATE = tuple(_HELD)  # an answer to an earlier write revives nothing

DECISIONS: dict[State, dict[Event, State]] = {
    State.UNDECIDED: {**_HELD, **_SEEN},
    State.KEPT: {**_HELD, **_SEEN, Event.SEEN_CONFIRMED: State.KEPT},
    State.MENDED: {**_HELD, **_SEEN, Event.SEEN_CONFIRMED: State.MENDED},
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
