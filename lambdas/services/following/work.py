"""Running one job."""

import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import takewhile
from pathlib import Path
from typing import Any

from domain.errors import Problem, Unavailable
from lambdas.services.consent.erasure import erase
from lambdas.services.consent.retention import expire
from lambdas.services.drift.settling import settle_topic
from lambdas.services.engine import Engine, deadline
from lambdas.services.entities import Due
from lambdas.services.following.conversations import follow_conversation
from lambdas.services.ports import Job, Kind
from lambdas.services.receipts import wrist
from lambdas.services.receipts.decisions import carry_out
from lambdas.services.receipts.examine import follow_fact
from lambdas.services.receipts.reminders import tend
from lambdas.services.store import Stale, persist

LONGEST_BACK_OFF = timedelta(hours=6)
ERASING = 120  # seconds, of a worker's 170

# A step that returns False ran out of time, and the next pass resumes it.
STEPS: dict[Kind, Callable[[Engine, Any], bool | None]] = {
    "fact": follow_fact,
    "conversation": follow_conversation,
    "decision": carry_out,
    "reminder": tend,
    "topic": settle_topic,
    "erasure": lambda engine, _: erase(engine, has_time=deadline(ERASING)).complete,
    "expiry": lambda engine, _: expire(engine, ERASING),
}
PAUSED: tuple[Kind, ...] = ("fact", "conversation", "topic")


def run(engine: Engine, job: Job) -> None:
    """Raises only a `Problem`, whose message is safe to log. The job then stays due."""
    due = engine.records.get(Due, f"{job.kind}#{job.id}")
    if due is None or (job.kind in PAUSED and engine.settings().paused):
        return
    try:
        done = persist(lambda: STEPS[job.kind](engine, job.id)) is not False
    except Exception as error:
        problem = plainly(error)
        engine.telemetry.log("job failed", kind=job.kind, id=job.id, problem=str(problem))
        engine.telemetry.count("Failures")
        engine.records.update(Due, due.name(), lambda stored: _backed_off(engine, stored, problem))
        _offer(engine, due)
        raise problem from None
    again = {"send_at": engine.clock()}
    engine.records.update(Due, due.name(), lambda d: None if done and d.stamp == due.stamp else d.but(**again))
    _offer(engine, due)


def run_now(engine: Engine, jobs: Iterable[Job]) -> None:
    """As many as a request has time for. The rest, and those that fail, stay due for the next pass."""
    has_time = deadline(5)
    for job in takewhile(lambda _: has_time(), jobs):
        with suppress(Problem):
            run(engine, job)


def plainly(error: Exception) -> Problem:
    """An unforeseen error's message may hold speech, so only its type and place are kept."""
    if isinstance(error, Problem):
        return error
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return Unavailable(f"Unexpected {type(error).__name__} at {places}.")


def _backed_off(engine: Engine, due: Due, problem: Problem) -> Due:
    wait = min(LONGEST_BACK_OFF, timedelta(seconds=30) * 2 ** min(due.failures, 10))
    return due.but(failures=due.failures + 1, problem=str(problem), send_at=engine.clock() + wait)


def _offer(engine: Engine, due: Due) -> None:
    if due.lane == "live" and due.job.kind in ("fact", "conversation"):
        with suppress(Stale):  # another worker is at it, and so is the next pass
            wrist.offer(engine)
