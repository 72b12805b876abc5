import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from fixtures.bee import SimulatedBee
from tests.world import BEE_TOKEN


@pytest.fixture
def bee(monkeypatch):
    with SimulatedBee(BEE_TOKEN) as bee:
        monkeypatch.setenv("BEE_API_URL", bee.url)
        monkeypatch.setenv("BEE_TOKEN", BEE_TOKEN)
        earlier = datetime.now(UTC) - timedelta(minutes=20)
        bee.converse([("Dana", "I collect violins, despite the pelicans.")], earlier)
        bee.learn("Robin collects violins")
        yield bee


@pytest.fixture
def home(earwitness, bee, tmp_path):
    """The data folder of a laptop that has read Bee, and rung for Dana's line."""
    assert earwitness("once").code == 0 and len(bee.todos) == 1
    return tmp_path / "home"


@pytest.fixture
def stored(home):
    def rows():
        with closing(sqlite3.connect(home / "earwitness.db")) as db:
            return db.execute("SELECT * FROM items ORDER BY 1, 2").fetchall()

    return rows
