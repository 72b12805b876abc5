"""What every handler does first and last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from lambdas.bootstrap import engine_for
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly

Event = dict[str, Any]


class Context(Protocol):
    def get_remaining_time_in_millis(self) -> int: ...


@contextmanager
def invocation(context: Context) -> Iterator[Engine]:
    """Lambda logs whatever is raised, so nothing leaves here but a message that holds no speech."""
    try:
        yield engine_for(context)
    except Exception as error:
        raise plainly(error) from None


def more_than(seconds: float, context: Context) -> Callable[[], bool]:
    """Whether there is time to begin another step."""
    return lambda: context.get_remaining_time_in_millis() > seconds * 1000
