"""From what a source recorded, deployment by deployment or commit by commit, to the moments a value changed."""

from collections.abc import Sequence
from datetime import datetime

from domain.drift.evidence import Change, Commit
from domain.drift.registry import Property, Value
from domain.drift.settle import agrees, same, value_at
from domain.frozen import Frozen


class Step(Frozen):
    """One deployment or commit, and the value after it. None: absent, or no longer known."""

    at: datetime
    value: Value | None
    note: str | None = None
    commit: Commit | None = None
    undoes: bool = False


class Turn(Frozen):
    """How a value that was once so gave way to today's. The two are one change, unless it has moved again."""

    away: Change
    latest: Change


def turn(prop: Property, stated: Value, actual: Value | None, history: Sequence[Change]) -> Turn | None:
    """None unless the history leads from the stated value to the actual one."""
    if not history or actual is None or not same(prop, history[-1].after, actual):
        return None
    for change in reversed(history):
        was_so = change.before is not None and agrees(prop, stated, change.before)
        if was_so and (change.after is None or not agrees(prop, stated, change.after)):
            moved_back = agrees(prop, stated, actual)
            return Turn(away=change, latest=change if moved_back else history[-1])
    return None


def changes(prop: Property, steps: Sequence[Step], source: str) -> list[Change]:
    moves = _moves(prop, steps)
    return [
        Change(at=step.at, before=before, after=step.value, source=source, note=step.note, commit=step.commit)
        for before, step in zip([None, *(step.value for step in moves)], moves, strict=False)
    ]


def with_commits(prop: Property, deployed: Sequence[Step], committed: Sequence[Step]) -> list[Step]:
    """Name the commit behind each deployed value.

    That is the last commit to change the value before the deployment, if it set this value and has not gone out
    already. So a change made in the console is blamed on no commit.
    """
    commits, named = _moves(prop, committed), list[Step]()
    shipped: list[Step | None] = []
    for step in _moves(prop, deployed):
        last = next((commit for commit in reversed(commits) if commit.at <= step.at), None)
        if step.undoes:
            del shipped[-1:]  # so it can go out again
        else:
            behind = last if last and last not in shipped and same(prop, last.value, step.value) else None
            shipped.append(behind)
            step = step.model_copy(update={"commit": behind.commit if behind else None})
        named.append(step)
    return named


def across_scopes(prop: Property, histories: Sequence[Sequence[Change]]) -> list[Change]:
    """One history for several scopes, which has a value only while they all agree."""
    if len(histories) == 1:
        return list(histories[0])
    merged: list[Change] = []
    for change in sorted((change for history in histories for change in history), key=lambda change: change.at):
        first, *others = (value_at(history, change.at) for history in histories)
        after = first if all(same(prop, first, other) for other in others) else None
        before = merged[-1].after if merged else None
        if not same(prop, before, after):
            merged.append(change.model_copy(update={"before": before, "after": after}))
    return merged


def _moves(prop: Property, steps: Sequence[Step]) -> list[Step]:
    moves: list[Step] = []
    for step in sorted(steps, key=lambda step: step.at):
        if not same(prop, moves[-1].value if moves else None, step.value):
            moves.append(step)
    return moves
