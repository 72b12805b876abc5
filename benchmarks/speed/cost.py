"""A busy day through the real handlers, counted, and then priced for 30 days."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import get_args

from benchmarks.speed import Figure, busy
from benchmarks.speed.latency import timed_world
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.adapters.secrets import KEPT_SECONDS
from lambdas.handlers import sweep
from lambdas.services.core.ports import Metric
from lambdas.services.core.store import Item, Store, Write
from tests.world import ME

# Assumed, because a simulator cannot show them.
BEE_SECONDS, AWS_SECONDS = 2.5, 0.01  # for one call
COLD_STARTS, COLD_SECONDS = 20, 12  # a day, among the functions with models, their download included
PAGE_REQUESTS = 200
IDLE_POLLS = 2 * 2 * 3 * 1440  # two queues, two pollers each, every 20 s
WHOLE_CPU_MB = 1769
STEP = timedelta(seconds=10)  # a line is spoken in each

# Dollars, in us-east-1. They were not checked against AWS's price list.
PRICES = {
    "Lambda GB-seconds": 0.0000133334,
    "Lambda invocations": 0.2e-6,
    "DynamoDB write units": 0.625e-6,
    "DynamoDB read units": 0.125e-6,
    "SQS calls": 0.4e-6,
    "Secrets Manager calls": 5e-6,
    "AppConfig configurations": 0.0008,
    "API Gateway requests": 1e-6,
}
STANDING = {
    "CloudWatch::Dashboard": 3,
    "CloudWatch::Alarm": 0.1,
    "CloudWatch metrics": 0.3,
    "SecretsManager::Secret": 0.4,
}
LOGS_AND_STORAGE = 0.15
# Each month, for a whole AWS account, and unchecked too. DynamoDB's allowance does not cover on-demand requests.
ALWAYS_FREE = {
    "Lambda GB-seconds": 400_000,
    "Lambda invocations": 1_000_000,
    "SQS calls": 1_000_000,
    "CloudWatch::Dashboard": 3,
    "CloudWatch::Alarm": 10,
    "CloudWatch metrics": 10,
}


class MeteredStore:
    """Counts as DynamoDB would bill: consistent reads by 4 kB, and transactional writes twice by 1 kB."""

    def __init__(self, store: Store, used: Counter[str]) -> None:
        self._store, self._used = store, used

    def get(self, partition: str, keys: Sequence[str]) -> dict[str, Item]:
        found = self._store.get(partition, keys)
        self._count("read", len(keys) + sum(len(item.data) // 4096 for item in found.values()))
        return found

    def query(self, partition: str, prefix: str, after: str | None, limit: int, descending: bool) -> list[Item]:
        found = self._store.query(partition, prefix, after, limit, descending)
        self._count("read", 1 + sum(len(item.key) + len(item.data) + 40 for item in found) // 4096)
        return found

    def count(self, partition: str, prefix: str, after: str) -> int:
        found = self._store.count(partition, prefix, after)
        self._count("read", 1 + found * (len(after) + 40) // 4096)
        return found

    def transact(self, writes: Sequence[Write]) -> None:
        self._count("write", sum(2 * math.ceil((len(write.item.data) + 100) / 1024) for write in writes))
        self._store.transact(writes)

    def _count(self, kind: str, units: int) -> None:
        self._used.update({"DynamoDB calls": 1, f"DynamoDB {kind} units": units})


class MeteredDay:
    def __init__(self, memory: dict[str, int]) -> None:
        self.world, self.memory, self.used = timed_world(), memory, Counter[str]()
        self.world.rebuild(store=MeteredStore(self.world.engine.store, self.used))

    def invoke(self, function: str, handler: Callable[[], object]) -> None:
        bee, aws, cpu = len(self.world.bee.requests), self.used["DynamoDB calls"], list[float]()
        with self.world.bee.timing(cpu):
            handler()
        bee, aws, memory = len(self.world.bee.requests) - bee, self.used["DynamoDB calls"] - aws, self.memory[function]
        seconds = bee * BEE_SECONDS + aws * AWS_SECONDS + cpu[0] * max(1, WHOLE_CPU_MB / memory)
        self.used.update({"Bee calls": bee, "Lambda invocations": 1, "Lambda GB-seconds": seconds * memory / 1024})

    def reconcile(self, **event: bool) -> None:
        self.invoke("reconcile", partial(self.world.reconcile, **event))
        while job := self.world.queues.receive("live") or self.world.queues.receive("backlog"):
            self.invoke("worker", partial(self.world.host.work, job))

    def play(self) -> None:
        world, listener = self.world, "listen" in self.memory
        happenings = _happenings(world.bee)
        for step in range(timedelta(days=1) // STEP):
            world.now += STEP
            for happen in happenings[step]:
                happen()
            if happenings[step] and listener:
                self.reconcile(woken=True)
            if step % 6 == 0:
                self.reconcile()
        self.invoke("sweep", partial(sweep.handler, {}, world.host.context()))
        self.reconcile()
        for _ in range(PAGE_REQUESTS):
            self.invoke("api", partial(world.api.get, "today"))
        waiting = COLD_STARTS * COLD_SECONDS * self.memory["worker"] + 900 * 1440 / 14 * self.memory.get("listen", 0)
        self.used.update({"Lambda GB-seconds": waiting / 1024, "SQS calls": IDLE_POLLS + 3 * len(world.queues.sent)})
        self.used.update({"Secrets Manager calls": 2 * 86_400 / KEPT_SECONDS, "API Gateway requests": PAGE_REQUESTS})


def _happenings(bee: busy.TimedBee) -> dict[int, list[Callable[[], object]]]:
    found, talks = defaultdict(list), busy.day(0)
    talks[3].said[9:9] = [(ME, "Checkout retries three times."), (ME, "Search runs on six replicas.")]
    for id, talk in enumerate(talks, 101):
        start = talk.start // STEP
        found[start].append(partial(bee.converse, [], open=True))
        for n, line in enumerate(talk.said):
            found[start + n].append(partial(bee.say, id, [line]))
        silent = start + len(talk.said) + timedelta(minutes=8) // STEP
        found[silent] += [partial(bee.complete, id), *(partial(bee.learn, fact) for fact in talk.facts)]
    return found


def cost() -> Iterator[Figure]:
    from tests.infrastructure.template import synthesized  # starts Node.js

    idle = timed_world()
    idle.bee.requests.clear()
    idle.minute(110)
    yield Figure("Bee calls in a pass with nothing new", len(idle.bee.requests) / 110, at_most=3)
    for label, listener, calls, limit in (("", "false", 31_000, 10), (", with the listener", "true", None, 20)):
        stack = synthesized(listener=listener)
        day = MeteredDay({name: function["MemorySize"] for name, function in stack.functions.items()})
        with sample_production(day.world.now) as production:
            day.world.follow(SAMPLE_REGISTRY, **vars(production))
            day.play()
            day.used["AppConfig configurations"] = production.appconfig.configurations_sent
        for name in ("Bee calls", "DynamoDB calls", "DynamoDB write units", "SQS calls", "Lambda GB-seconds"):
            assert day.used[name], f"No {name} were counted."
            yield Figure(f"{name} a day{label}", day.used[name], at_most=calls if name == "DynamoDB calls" else None)
        standing = {kind: len(stack.all(kind)) for kind in STANDING} | {"CloudWatch metrics": len(get_args(Metric))}
        month = standing | {name: 30 * day.used[name] for name in PRICES}
        yield Figure(f"A month's standing charges{label}", _dollars(standing, {}), "$")
        yield Figure(f"A month in all{label}", _dollars(month, {}) + LOGS_AND_STORAGE, "$", at_most=limit)
        yield Figure("  with AWS's always-free allowance", _dollars(month, ALWAYS_FREE) + LOGS_AND_STORAGE, "$")


def _dollars(used: Mapping[str, float], free: Mapping[str, int]) -> float:
    return sum((PRICES | STANDING)[name] * max(0, amount - free.get(name, 0)) for name, amount in used.items())
