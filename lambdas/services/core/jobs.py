"""Asking for work, and doing it.

Theory of operation. A job is first stored as `Due`, and only then sent. The worker removes the record when the job has
succeeded, unless it was asked for again meanwhile. So a message may be lost, repeated or late: each pass sends whatever
is still due, and a message with no record does nothing. The backlog is fed a little at a time, newest first.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from pydantic import Field

from domain.clock import is_waiting
from domain.errors import Problem
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly
from lambdas.services.core.ports import Job, Kind, Lane
from lambdas.services.core.store import Entity, Stale, random_stamp, retry_on_conflict, sortable

RESEND_AFTER = timedelta(minutes=15)
LONGEST_BACK_OFF = timedelta(hours=6)
IN_FLIGHT = 100  # backlog jobs on the queue at once
URGENT: tuple[Kind, ...] = ("erasure", "reminder", "decision", "conversation")


class Due(Entity):
    """A job that has yet to succeed. This is the record; a queue's message only points to it."""

    kind = "due"
    job: Job
    lane: Lane
    about: datetime  # the backlog is worked newest first
    stamp: str = Field(default_factory=random_stamp)  # changes when the job is asked for again
    asked_at: datetime
    send_at: datetime
    failures: int = 0
    problem: str | None = None

    def name(self) -> str:
        return f"{self.job.kind}#{self.job.id}"

    def is_ready(self, now: datetime) -> bool:
        return not is_waiting(now, self.send_at, max(RESEND_AFTER, _back_off(self.failures)))

    def pointers(self) -> Iterator[str]:
        yield f"lane#{self.lane}#{sortable(self.about)}"


def find(engine: Engine, kind: Kind, ids: Iterable[int | str]) -> list[Due]:
    return engine.records.get_many(Due, (f"{kind}#{id}" for id in ids))


def all_of(engine: Engine, kind: Kind) -> list[Due]:
    return list(engine.records.all(Due, f"{kind}#"))


def due(engine: Engine, kind: Kind, id: int | str, lane: Lane = "live", about: datetime | None = None) -> Due:
    """The record to commit, often beside the change that calls for it. Pass it to `send` afterwards."""
    now = engine.clock()
    earlier = next(iter(find(engine, kind, [id])), None)
    lane = "live" if earlier and earlier.lane == "live" else lane
    send_at = now + RESEND_AFTER if lane == "live" else now
    fresh = Due(job=Job(kind=kind, id=id), lane=lane, about=about or now, asked_at=now, send_at=send_at)
    return fresh.but(revision=earlier.revision, stored_pointers=earlier.stored_pointers) if earlier else fresh


def send(engine: Engine, *records: Due) -> None:
    """Live jobs go at once. The backlog waits for a pass."""
    if jobs := [record.job for record in records if record.lane == "live"]:
        engine.queues.send("live", jobs)


def schedule(engine: Engine, kind: Kind, ids: Iterable[int | str], lane: Lane = "live") -> None:
    send(engine, *(record(engine, kind, id, lane) for id in ids))


def record(engine: Engine, kind: Kind, id: int | str, lane: Lane = "live", about: datetime | None = None) -> Due:
    return retry_on_conflict(lambda: engine.records.save(due(engine, kind, id, lane, about)))


def waiting(engine: Engine, lane: Lane) -> Iterable[Due]:
    return engine.records.follow(Due, f"lane#{lane}", descending=True)


def in_working_order(records: Iterable[Due]) -> list[Due]:
    return sorted(records, key=lambda r: URGENT.index(r.job.kind) if r.job.kind in URGENT else len(URGENT))


def dispatch(engine: Engine, *, backlog: bool = True) -> None:
    """Send what has not been sent, or has been waiting too long."""
    if not engine.records.any("lane"):
        return
    now = engine.clock()
    _resend(engine, "live", in_working_order(r for r in waiting(engine, "live") if r.is_ready(now)))
    if backlog:
        # Jobs that are backing off take no place in the window, so that failures never hold up the rest.
        window = islice((r for r in waiting(engine, "backlog") if not r.failures or r.is_ready(now)), IN_FLIGHT)
        _resend(engine, "backlog", [r for r in window if r.is_ready(now)])


def dispatch_erasures(engine: Engine) -> None:
    """They need no Bee, so they go on when no pass can be made."""
    erasures = [*find(engine, "erasure", ["all"]), *find(engine, "expiry", ["all"])]
    _resend(engine, "live", [each for each in erasures if each.is_ready(engine.clock())])


def run(engine: Engine, due: Due, step: Callable[[], bool | None]) -> None:
    """Raises only a `Problem`, whose message is safe to log. The job then stays due, as when `step` gives False."""
    try:
        done = retry_on_conflict(step) is not False
    except Exception as error:
        problem = plainly(error)
        engine.telemetry.log("job failed", kind=due.job.kind, id=due.job.id, problem=str(problem))
        engine.telemetry.count("Failures")
        engine.records.update(Due, due.name(), lambda stored: _backed_off(engine, stored, problem))
        raise problem from None
    now = engine.clock()
    engine.records.update(Due, due.name(), lambda d: None if done and d.stamp == due.stamp else d.but(send_at=now))


def _backed_off(engine: Engine, due: Due, problem: Problem) -> Due:
    return due.but(failures=due.failures + 1, problem=str(problem), send_at=engine.clock() + _back_off(due.failures))


def _back_off(failures: int) -> timedelta:
    wait: timedelta = timedelta(seconds=30) * 2 ** min(failures, 10)
    return min(LONGEST_BACK_OFF, wait)


def _resend(engine: Engine, lane: Lane, records: Sequence[Due]) -> None:
    if records:
        engine.queues.send(lane, [record.job for record in records])
    for sent in records:
        with suppress(Stale):  # a worker got there first
            engine.records.save(sent.but(send_at=engine.clock() + RESEND_AFTER))
