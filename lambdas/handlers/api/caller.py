"""The engine and the caller of the request that is being resolved."""

from contextvars import ContextVar

from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine

CURRENT: ContextVar[tuple[Engine, Caller]] = ContextVar("current")


def who() -> tuple[Engine, Caller]:
    return CURRENT.get()


def wearers_engine() -> Engine:
    """For work that comes before a use case's own check of its caller."""
    engine, caller = who()
    caller.must_be_wearer()
    return engine
