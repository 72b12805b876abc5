"""Asking for work.

Theory of operation. A job is first stored as `Due`, and only then sent. The worker removes the record when the job has
succeeded, unless it was asked for again meanwhile. So a message may be lost, repeated or late: each pass sends whatever
is still due, and a message with no record does nothing. The backlog is fed a little at a time, newest first.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from lambdas.services.engine import Engine
from lambdas.services.entities import Due
from lambdas.services.ports import Job, Kind, Lane
from lambdas.services.store import Stale, persist

RESEND_AFTER = timedelta(minutes=15)
IN_FLIGHT = 100  # backlog jobs on the queue at once
URGENT: tuple[Kind, ...] = ("erasure", "reminder", "decision", "conversation")


def due(engine: Engine, kind: Kind, id: int | str, lane: Lane = "live", about: datetime | None = None) -> Due:
    """The record to commit, often beside the change that calls for it. Pass it to `send` afterwards."""
    now = engine.clock()
    earlier = engine.records.get(Due, f"{kind}#{id}")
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
    return persist(lambda: engine.records.save(due(engine, kind, id, lane, about)))


def waiting(engine: Engine, lane: Lane) -> Iterable[Due]:
    return engine.records.follow(Due, f"lane#{lane}", descending=True)


def in_working_order(records: Iterable[Due]) -> list[Due]:
    return sorted(records, key=lambda r: URGENT.index(r.job.kind) if r.job.kind in URGENT else len(URGENT))


def dispatch(engine: Engine, *, backlog: bool = True) -> None:
    """Send what has not been sent, or has been waiting too long."""
    now = engine.clock()
    _resend(engine, "live", in_working_order(r for r in waiting(engine, "live") if r.send_at <= now))
    if backlog:
        # Jobs that are backing off take no place in the window, so that failures never hold up the rest.
        window = islice((r for r in waiting(engine, "backlog") if not r.failures or r.send_at <= now), IN_FLIGHT)
        _resend(engine, "backlog", [r for r in window if r.send_at <= now])


def dispatch_erasures(engine: Engine) -> None:
    """They need no Bee, so they go on when no pass can be made."""
    erasures = engine.records.get_many(Due, ["erasure#all", "expiry#all"])
    _resend(engine, "live", [each for each in erasures if each.send_at <= engine.clock()])


def _resend(engine: Engine, lane: Lane, records: Sequence[Due]) -> None:
    if records:
        engine.queues.send(lane, [record.job for record in records])
    for sent in records:
        with suppress(Stale):  # a worker got there first
            engine.records.save(sent.but(send_at=engine.clock() + RESEND_AFTER))
