"""What each kind of job does."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Any

from domain.errors import Problem
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine, deadline
from lambdas.services.core.ports import Job, Kind
from lambdas.services.core.store import Stale
from lambdas.services.drift.settling import settle_topic
from lambdas.services.receipts.carrying_out import carry_out
from lambdas.services.receipts.examine import follow_fact
from lambdas.services.receipts.ringing import offer
from lambdas.services.reminders.todos import keep_in_step
from lambdas.services.workflows.following.conversations import follow_conversation
from lambdas.services.workflows.regating import erase
from lambdas.services.workflows.retention import expire
from lambdas.services.workflows.wrist import OWNERS

ERASING = 120  # seconds, of a worker's 170


def _expire(engine: Engine, _: object) -> bool:
    engine.check_clock()
    return expire(engine, ERASING)


# A step that returns False ran out of time, and the next pass resumes it.
STEPS: dict[Kind, Callable[[Engine, Any], bool | None]] = {
    "fact": follow_fact,
    "conversation": follow_conversation,
    "decision": carry_out,
    "reminder": lambda engine, about: keep_in_step(engine, OWNERS, about),
    "topic": settle_topic,
    "erasure": lambda engine, _: erase(engine, has_time=deadline(ERASING)).complete,
    "expiry": _expire,
}
PAUSED: tuple[Kind, ...] = ("fact", "conversation", "topic")
WITHOUT_BEE: tuple[Kind, ...] = ("erasure", "expiry")


def run(engine: Engine, job: Job) -> None:
    """Raises only a `Problem`, whose message is safe to log. The job then stays due."""
    settings = engine.settings() if job.kind in PAUSED else None
    if settings and settings.paused:
        return
    for due in jobs.find(engine, job.kind, [job.id]):
        try:
            jobs.run(engine, due, lambda: _step(engine, job))
        finally:
            if settings and due.lane == "live" and job.kind in ("fact", "conversation"):
                with suppress(Stale):  # another worker is at it, and so is the next pass
                    offer(engine, settings)


def run_now(engine: Engine, wanted: Iterable[Job]) -> None:
    """As many as a request has time for. The rest, and those that fail, stay due for the next pass."""
    has_time = deadline(5)
    for job in takewhile(lambda _: has_time(), wanted):
        with suppress(Problem):
            run(engine, job)


def _step(engine: Engine, job: Job) -> bool | None:
    if job.kind in WITHOUT_BEE:
        return STEPS[job.kind](engine, job.id)
    try:
        if job.kind != "topic":  # a card is settled with Bee away
            engine.recognise_account()  # first, so that no part of the job goes by a wrong clock
        done = STEPS[job.kind](engine, job.id)
    except Problem as problem:
        engine.back_off.failed(problem, engine.machine_clock())
        raise
    engine.back_off.reset()
    return done
