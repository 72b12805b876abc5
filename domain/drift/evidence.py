"""What the sources of truth say."""

from datetime import datetime
from enum import StrEnum

from domain.drift.registry import Value
from domain.frozen import Frozen


class DriftVerdict(StrEnum):
    SUPPORTED = "supported"
    DRIFTED = "drifted"
    INCONCLUSIVE = "inconclusive"
    UNSUPPORTED_TYPE = "unsupported-type"


# The published schemas call it Verdict, and generated clients rely on that.
DriftVerdict.__name__ = DriftVerdict.__qualname__ = "Verdict"


class Reading(Frozen):
    """One source's answer: a value in the registry's unit, or the problem that kept us from one."""

    source: str
    locator: str
    value: Value | None = None
    shown: str | None = None  # the value with its unit
    problem: str | None = None
    read_at: datetime
    as_of_deploy: bool = False


class Settlement(Frozen):
    verdict: DriftVerdict
    actual: Value | None = None
    reason: str
    evidence: tuple[Reading, ...] = ()


class Commit(Frozen):
    message: str
    link: str | None = None


class Change(Frozen):
    """The moment production took a new value. `before` is None where the history begins."""

    at: datetime
    before: Value | None
    after: Value | None
    source: str
    note: str | None = None
    commit: Commit | None = None


class Diff(Frozen):
    """The smallest edit that makes one document state the actual value. `repo` is None for a local file."""

    repo: str | None
    path: str
    patch: str
