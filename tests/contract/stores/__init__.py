"""Stores that released versions wrote, from the invented sample account, with what they answered. Never edit one."""

import gzip
import json
from datetime import datetime
from pathlib import Path

from fixtures.sample_production import SAMPLE_REGISTRY
from lambdas.adapters.sqlite import SqliteStore
from tests.world import World

HERE = Path(__file__).parent


def opened(name, folder):
    """The world on a copy of a stored database, and the answers that were recorded with it."""
    (copy := folder / "earwitness.db").write_bytes(gzip.decompress((HERE / f"{name}.db.gz").read_bytes()))
    record = json.loads(gzip.decompress((HERE / f"{name}.json.gz").read_bytes()))
    world = World(SqliteStore(copy), now=datetime.fromisoformat(record["now"]))
    world.follow(SAMPLE_REGISTRY)
    return world, record
