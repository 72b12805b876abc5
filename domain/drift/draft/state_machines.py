"""The steps of a Step Functions state machine."""

from collections.abc import Iterator
from typing import Any

from domain.drift.draft.keys import Keys, at, leaves, listed, mapping, phrase
from domain.drift.draft.setting import File, Setting, Subject, found

_OWN = ("TimeoutSeconds", "HeartbeatSeconds", "MaxConcurrency")
_OF_A_RETRY = {
    "MaxAttempts": "retries",
    "IntervalSeconds": "retry interval seconds",
    "BackoffRate": "retry backoff rate",
}


def is_a_state_machine(document: Any) -> bool:
    return mapping(document).keys() >= {"StartAt", "States"}


def settings(file: File) -> Iterator[Setting]:
    """A step may lie inside another, as in a `Map`."""
    steps: dict[Keys, None] = {
        keys[:-1]: None for keys, _ in leaves(file.document, lists=True) if keys[-3:-2] == ("States",)
    }
    for where in steps:
        step = file.document
        for key in where:
            step = step[key]
        subject = Subject(f"{phrase(where[-1])} step", ("step", "state"), hints=("state machine",))
        yield from (found(file, subject, key, at(step, key), (*where, key)) for key in _OWN)
        for index, retry in enumerate(listed(at(step, "Retry"))):
            for key, name in _OF_A_RETRY.items():
                yield found(file, subject, name, at(retry, key), (*where, "Retry", index, key))
