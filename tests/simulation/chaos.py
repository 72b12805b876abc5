"""A world in which everything that can go wrong does, at places that a seed picks.

Theory of operation. Every store write, queue send and call to Bee is a step. At a step the invocation may die, before
or after its effect, and then does nothing more, as a killed Lambda would. Or another invocation runs in full right
there, which makes races repeatable.
"""

import random
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import NamedTuple

import httpx

from domain.errors import Problem
from tests.world import World, without_a_socket

PROXY = "a proxy's 404"
BEE_FAULTS = (429, 500, "drop", "lose", "time-out", PROXY, "time-out, done", "time-out, done later", "false success")
READ_FAULTS = BEE_FAULTS[:6]
NOT_BEE = ({"json": {"message": "Not Found"}}, {"json": {"error": "not found"}}, {"html": "<h1>404 Not Found</h1>"})
JUMPS = [sign * timedelta(hours=hours) for sign in (1, -1) for hours in (3, 24 * 9, 24 * 730)]


class Crash(BaseException):
    pass


class Odds(NamedTuple):
    crash: float = 0
    race: float = 0
    bee: float = 0
    message: float = 0  # of being lost, and of being delivered again
    clock: float = 0  # of being wrong for a step of the story


class Chaos(World):
    def __init__(self, seed, odds, crash_at=None):
        super().__init__()
        self.random, self.odds, self.crash_at = random.Random(seed), odds, crash_at
        self.messages, self.late, self.writes, self.faults = [], [], 0, set()
        self._dead, self._depth, self._bee = False, 0, without_a_socket(self.bee)
        self._not_bee = None  # what a proxy answers in Bee's place, until the invocation ends
        self.on_write = lambda writes: None
        transact = self.engine.store.transact
        self.engine.store.transact = lambda writes: self._write(lambda: (transact(writes), self.on_write(writes)))
        self.queues.send = lambda lane, jobs: self._write(lambda: self.messages.extend(jobs))
        self.rebuild(unverified_bee=self.client(httpx.MockTransport(self._call_bee)))

    def invoke(self, handler):
        """Whether it ran to its end."""
        self._depth += 1
        try:
            with suppress(Problem, Crash):
                handler()
                return True
            return False
        finally:
            self._dead, self._depth = False, self._depth - 1
            self._not_bee = self._not_bee if self._depth else None

    @contextmanager
    def unreliable_clock(self):
        if self._hit("clock jump", self.odds.clock):
            self.clock_error = self.random.choice(JUMPS)
        yield
        self.clock_error = timedelta()

    def drain(self):
        while self.messages:
            self._deliver()

    def wait(self, **span):
        while self.late:
            self._bee.handle_request(self.late.pop())
        super().wait(**span)

    def minute(self, count=1):
        for _ in range(count):
            self.wait(minutes=1)
            self.invoke(self.reconcile)
            self.drain()

    def _deliver(self):
        index = self.random.randrange(len(self.messages)) if self.odds.message else 0
        job = self.messages[index] if self._hit("duplicate", self.odds.message) else self.messages.pop(index)
        if not self._hit("lost message", self.odds.message / 4):
            self.invoke(lambda: self.host.work(job))

    def _hit(self, fault, odds):
        if hit := self.random.random() < odds:
            self.faults.add(fault)
        return hit

    def _step(self):
        if self._dead:
            raise Crash
        if self._depth == 1 and self._hit("race", self.odds.race):
            if self.messages and self.random.random() < 0.8:
                self._deliver()
            else:
                self.invoke(lambda: self.reconcile(woken=True))

    def _write(self, effect):
        self._step()
        self._maybe_die()
        result = effect()
        self._maybe_die()
        return result

    def _maybe_die(self):
        self.writes += self._depth > 0
        if self._depth and (self.writes == self.crash_at or self._hit("crash", self.odds.crash)):
            self._dead = True
            raise Crash

    def _call_bee(self, request):
        if request.method == "GET" or "/search" in request.url.path or "/batch" in request.url.path:
            self._step()
            reply = self._answer(request, READ_FAULTS, self.odds.bee)
            self._step()  # what was read is old by the time it is used
            return reply
        return self._write(lambda: self._answer(request, BEE_FAULTS, self.odds.bee * 3))

    def _answer(self, request, faults, odds):
        fault = self.random.choice(faults)
        if self._not_bee:
            return httpx.Response(404, **self._not_bee)
        if not self._hit(fault, odds):
            return self._bee.handle_request(request)
        if fault == PROXY:
            answer = self.random.choice(NOT_BEE)
            self._not_bee = answer if self._depth else None
            return httpx.Response(404, **answer)
        if fault == "false success":
            self.bee.pretend(request.method)
        elif fault == "time-out, done":
            self._bee.handle_request(request)
        elif fault == "time-out, done later":
            self.late.append(request)
        elif fault != "time-out":
            self.bee.fail(fault, times=1)
        if str(fault).startswith("time-out"):
            raise httpx.ReadTimeout("")
        return self._bee.handle_request(request)
