"""The laptop host: it does for the handlers what EventBridge, SQS and API Gateway do on AWS."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import groupby, islice

from cli.events import http_event, http_reply
from domain.clock import NEVER, is_waiting
from domain.errors import Problem
from lambdas.bootstrap import LocalQueues
from lambdas.handlers import reconcile, sweep, worker
from lambdas.handlers.invocation import Event
from lambdas.services.core import jobs
from lambdas.services.core.engine import Engine
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import Job, Lane
from lambdas.services.workflows.following.records import Cursor
from lambdas.services.workflows.work import PAUSED, WITHOUT_BEE

SWEEP_EVERY = timedelta(days=1)
BACKLOG_AT_ONCE = 50  # then whatever became live meanwhile goes first

Progress = Callable[[int, int], None]
"""Told how many jobs are done, and how many are known of."""


@dataclass
class Context:
    """Lambda's context, with the engine in it."""

    engine: Engine
    stop: threading.Event = field(default_factory=threading.Event)
    ends: float = field(default_factory=lambda: time.monotonic() + 86_400)

    def get_remaining_time_in_millis(self) -> int:
        return 0 if self.stop.is_set() else round((self.ends - time.monotonic()) * 1000)


class Host:
    def __init__(
        self, engine: Engine, facts_at_once: int = 1, refreshed: Callable[[Engine], Engine] = lambda engine: engine
    ) -> None:
        self.facts_at_once = facts_at_once
        assert isinstance(engine.queues, LocalQueues)
        self.engine, self.queues, self.stop = engine, engine.queues, threading.Event()
        self._refreshed = refreshed
        self.refresh()

    def refresh(self) -> Engine:
        """The engine, with any edit to its registry."""
        self.engine = self._refreshed(self.engine)
        return self.engine

    def context(self) -> Context:
        return Context(self.refresh(), self.stop)

    def http(
        self, method: str, target: str, headers: list[tuple[str, str]], content: bytes = b""
    ) -> tuple[int, dict[str, str], bytes]:
        event = http_event(method, target, headers, content)
        # Each takes a while to import, and most commands need only one of them.
        if event["rawPath"] == "/mcp":
            from lambdas.handlers.mcp import handler
        else:
            from lambdas.handlers.api import handler
        return http_reply(handler(event, self.context()))

    def work(self, job: Job) -> bool:
        """Whether it succeeded."""
        event: Event = {"Records": [{"messageId": "0", "body": job.model_dump_json()}]}
        return not worker.handler(event, self.context())["batchItemFailures"]

    def drain(self) -> None:
        """Run the live jobs that this process asked for. The backlog is left to `serve` or `once`."""
        while job := self.queues.receive("live"):
            self.work(job)

    def sweep_if_due(self) -> None:
        cursor = self.engine.records.get(Cursor)
        if cursor and not is_waiting(self.engine.clock(), (cursor.swept_at or NEVER) + SWEEP_EVERY, SWEEP_EVERY):
            sweep.handler({}, self.context())

    def once(self, progress: Progress = lambda done, total: None) -> list[Due]:
        """One pass, then every waiting job. Returns those that are left."""
        try:
            reconcile.handler({"thorough": True}, self.context())
            self.sweep_if_due()
        except Problem:
            self.work_off(progress, lambda job: job.kind in WITHOUT_BEE)
            raise
        paused = self.engine.settings().paused
        return self.work_off(progress, lambda job: not (paused and job.kind in PAUSED))

    def work_off(self, progress: Progress, wanted: Callable[[Job], bool] = lambda job: True) -> list[Due]:
        """Each job gets one try, until Bee has failed a few in a row."""
        self.engine.back_off.reset()
        failed: set[Job] = set()
        done, total = 0, sum(1 for _ in self.engine.records.all(Due))

        def ready(due: Due) -> bool:
            return wanted(due.job) and due.job not in failed and not self._given_up(due.job)

        while True:
            if not (batch := self._next_batch(ready)):
                return [due for due in self.engine.records.all(Due) if wanted(due.job)]
            total = max(total, done + len(batch))
            for job, succeeded in self._work_through([due.job for due in batch]):
                progress(done, total)
                if not succeeded:
                    failed.add(job)
                done += 1

    def _next_batch(self, ready: Callable[[Due], bool]) -> list[Due]:
        """Earlier failures come last, so that a few jobs that always fail cannot stop every run."""

        def untried(lane: Lane) -> Iterator[Due]:
            return (due for due in jobs.waiting(self.engine, lane) if ready(due) and not due.failures)

        return (
            jobs.in_working_order(untried("live"))
            or list(islice(untried("backlog"), BACKLOG_AT_ONCE))
            or sorted(jobs.in_working_order(filter(ready, self.engine.records.all(Due))), key=lambda d: d.failures)
        )

    def _given_up(self, job: Job) -> bool:
        return self.engine.back_off.tripped and job.kind not in WITHOUT_BEE

    def _try(self, job: Job) -> bool:
        return not self._given_up(job) and self.work(job)

    def _work_through(self, batch: list[Job]) -> Iterator[tuple[Job, bool]]:
        """Facts spend their time in the models, which leave the other cores free."""
        if self.facts_at_once > 1:  # by time, conversations part the facts into runs too short to share out
            batch = sorted(batch, key=lambda job: job.kind == "fact")
        for kind, group in groupby(batch, key=lambda job: job.kind):
            run = list(group)
            if kind != "fact" or self.facts_at_once == 1:
                yield from ((job, self._try(job)) for job in run)
                continue
            lost = []  # perhaps only to a neighbour that changed the same receipt
            with ThreadPoolExecutor(self.facts_at_once) as pool:
                for job, succeeded in zip(run, pool.map(self._try, run), strict=True):
                    if succeeded:
                        yield job, True
                    else:
                        lost.append(job)
            yield from ((job, self._try(job)) for job in lost)
