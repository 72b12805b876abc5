"""A month of an account against ten months, timed in turns. Nobody has reviewed it, so its backlog is tenfold too."""

import gc
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.speed import Figure, busy
from benchmarks.speed.padding import earlier, pad, worth_copying
from lambdas.adapters.sqlite import SqliteStore
from lambdas.services.core import jobs
from tests.models import MODELS
from tests.world import BEE_TOKEN, World

SMALL, LARGE = 30, 300  # days
TURNS, TURNS_IF_SLOW, SLOW = 31, 9, 0.1  # seconds
PAGES = {
    "A page of receipts": "receipts",
    "A page of conversations": "conversations",
    "A page of the audit trail": "audit",
    "Today": "today",
    "A page of the review": "review",
}


def accounts(folder: Path) -> list[World]:
    """They share one simulated Bee, which holds the latest month."""
    first: World = World(SqliteStore(folder / "0.db"), MODELS, bee=busy.TimedBee(BEE_TOKEN, lambda: first.now))
    first.settle()
    busy.live(bee := first.bee, 0, first.ago(hours=13))
    first.settle()
    for id in list(bee.conversations)[:2]:
        first.agent.get(f"conversations/{id}")
    for id in bee.facts:
        first.agent.get(f"receipts/{id}")
    real, talks = worth_copying(first.engine.records), list(bee.conversations.values())
    bee.conversations |= {copy["id"]: copy for day in range(1, SMALL) for copy in earlier(talks, day)}
    pad(first.engine.records, real, range(1, SMALL))
    first.engine.store.shred()  # which leaves all of it in the one file
    second = World(SqliteStore(shutil.copy(folder / "0.db", folder / "1.db")), MODELS, first.now, bee)
    second.agent_token = first.agent_token
    pad(second.engine.records, real, range(SMALL, LARGE))
    second.engine.store.shred()
    gc.collect()
    gc.freeze()  # the simulator's objects are not the product's to scan
    return [first, second]


def in_turns(worlds: Sequence[World], step: Callable[[World], object], turn: int = 0) -> list[float]:
    """Who goes first alternates, since the second finds the process warmer."""
    seconds, order = list[float](), -1 if turn % 2 else 1
    for world in worlds[::order]:
        with world.bee.timing(seconds):
            step(world)
    return seconds[::order]


def page(worlds: Sequence[World], path: str, reader: str = "api") -> list[float]:
    def read(world: World) -> None:
        getattr(world, reader).get(path)

    in_turns(worlds, read)
    turns = range(TURNS_IF_SLOW if max(in_turns(worlds, read)) > SLOW else TURNS)
    return list(map(statistics.median, zip(*(in_turns(worlds, read, turn) for turn in turns), strict=True)))


def new_receipts(worlds: Sequence[World]) -> list[float]:
    def examine(id: int, world: World) -> None:
        assert world.host.work(jobs.record(world.engine, "fact", id).job)

    facts = [worlds[0].bee.learn(scene["fact"], worlds[0].now) for scene in busy.SCENES[::97][:11]]
    turns = [in_turns(worlds, partial(examine, id), turn) for turn, id in enumerate(facts)]
    return list(map(statistics.mean, zip(*turns[1:], strict=True)))


def compared(name: str, seconds: Sequence[float], at_most: float) -> Figure:
    small, large = seconds
    return Figure(f"{name}: {1000 * small:,.1f} ms, then {1000 * large:,.1f} ms", large / small, "times", at_most)


def scale() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        worlds = accounts(Path(folder))
        for name, path in PAGES.items():
            yield compared(name, page(worlds, path), 1.2)
        yield compared("An agent's page of receipts", page(worlds, "receipts", "agent"), 1.2)
        # These two answer for the whole account, so they may grow with it, but no faster.
        yield compared("The review's counts of all facts", page(worlds, "review/progress"), 12)
        yield compared("The whole ledger, which has no pages", page(worlds, "consent"), 12)
        yield compared("A new receipt", new_receipts(worlds), 1.5)
    gc.unfreeze()
