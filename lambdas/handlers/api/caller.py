"""The engine and the caller of the request that is being resolved."""

from contextvars import ContextVar

from lambdas.services.access import Caller
from lambdas.services.engine import Engine

CURRENT: ContextVar[tuple[Engine, Caller]] = ContextVar("current")


def who() -> tuple[Engine, Caller]:
    return CURRENT.get()
