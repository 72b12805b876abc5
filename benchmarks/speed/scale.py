"""A month of an account against ten months. This part takes over an hour."""

import statistics
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from benchmarks.accuracy import export
from benchmarks.speed import Figure, busy
from benchmarks.speed.latency import examine_a_day
from lambdas.adapters.bee.export import Export
from lambdas.adapters.sqlite import SqliteStore
from lambdas.services.core.access import Caller
from lambdas.services.workflows.audit import audit, prepare
from tests.models import MODELS
from tests.world import BEE_TOKEN, World

NEW_DAYS = (1001, 1002)  # the same for both accounts


def measure(days: int, folder: Path) -> dict[str, float]:
    """The audit's store then serves as the account's, so that the history is examined only once."""
    world: World = World(SqliteStore(folder / "store.db"), MODELS, bee=busy.TimedBee(BEE_TOKEN, lambda: world.now))
    for n in range(days):
        busy.live(world.bee, n, world.now - timedelta(days=days - n))
    (file := folder / "export.json").write_text(export(world.bee))
    client, auditing, paging = world.engine.unverified_bee, list[float](), list[float]()
    with world.bee.timing(auditing):
        world.rebuild(unverified_bee=Export(file))
        prepare(world.engine, None)
        world.settle()
        assert len(audit(world.engine, Caller()).receipts) == days * busy.FACTS
    world.rebuild(unverified_bee=client)
    examining = [seconds for seed in NEW_DAYS for seconds in examine_a_day(world, seed)[0]]
    for _ in range(21):
        with world.bee.timing(paging):
            world.api.get("receipts")
    return {
        "A new receipt": statistics.mean(examining),
        "A page of the API": statistics.median(paging),
        "`audit`": auditing[0],
    }


def scale() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as ten:
        small, large = measure(30, Path(one)), measure(300, Path(ten))
    for (name, seconds), limit in zip(small.items(), (1.5, 1.5, 12), strict=True):
        yield Figure(f"{name}, 750 facts", seconds, "s")
        yield Figure(f"{name}, 7,500 facts", large[name], "s")
        yield Figure(f"{name}, ten times the account", large[name] / seconds, "times", at_most=limit)
