"""Write the fixture for a new format: one item or more of every kind, and work that is still under way."""

import gzip
import json
import sys
import tempfile
from pathlib import Path

import tests.conftest  # noqa: F401  (dummy AWS keys, and no address but loopback)
from fixtures import sample_account
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.adapters.sqlite import SqliteStore
from lambdas.services.core.store import FORMAT
from lambdas.services.workflows.following.records import Lease
from tests.contract.stores import HERE
from tests.world import World

ROUTES = ("receipts", "drift", "consent", "audit", "backlog", "heard", "tokens", "today", "status")

if (target := HERE / f"format-{FORMAT}.db.gz").exists():
    sys.exit(f"{target.name} exists. A fixture is written once.")
with tempfile.TemporaryDirectory() as folder:
    world = World(SqliteStore(file := Path(folder, "earwitness.db")))
    sample_account.fill(world.bee, world.now)
    with sample_production(world.now) as production:
        world.follow(SAMPLE_REGISTRY, **vars(production))
        for name, role, state in sample_account.LEDGER:
            world.consent(name, state, role=role, until="2027-01-01")
        world.consent("speaker 0", "consented", conversation_id=106)
        world.api.post("consent/labels", label="Robbie")
        world.api.post("consent/private-hours", name="Dana", weekday=1, start="14:00", end="15:00")
        world.api.post("conversations/110/roster", names=["broadcast"])
        world.api.post("settings", retention_days=400)
        world.settle()
        for route in ("receipts/11/tick", "receipts/8/forget", "receipts/8/undo", "receipts/4/keep"):
            world.api.post(route)
        world.api.post("receipts/6/speaker", who="me")
        world.api.post("batches", action="forget", picks=world.api.get("backlog/likely-tv")["picks"])
        world.agent.get("conversations/107")
        world.settle()
    world.bee.fail(500, method="DELETE")
    world.http("POST", "/api/receipts/5/forget")
    world.engine.records.save(Lease(until=world.now))
    world.engine.store.shred()
    answers = {route: world.api.get(route) for route in ROUTES}
    record = {"now": world.now.isoformat(), "agent_token": world.agent_token, "answers": answers}
    target.write_bytes(gzip.compress(file.read_bytes()))
    (HERE / f"format-{FORMAT}.json.gz").write_bytes(gzip.compress(json.dumps(record).encode()))
