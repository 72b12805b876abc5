"""What any released version stored opens, whole, in this one."""

import pytest

from domain.receipts.receipt import METHOD
from fixtures import sample_account
from lambdas.services.core.ports import Job
from lambdas.services.core.store import FORMAT, Entity
from lambdas.services.receipts import facts
from lambdas.services.receipts.records import StoredReceipt
from tests.contract.stores import opened


def kinds(base=Entity):
    for each in base.__subclasses__():
        yield from [(each.kind, each)] if hasattr(each, "kind") else kinds(each)


KINDS = dict(kinds())
# Format 1's release advised forgetting on no evidence, and turned older MCP clients away.
CORRECTED = ("suggested", "mcp_protocol_floor")


def within(then, now):
    """`now`, without the fields that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: within(then[name], now[name]) for name in then if name in now} | {
            name: then[name] for name in CORRECTED if name in then and name in now
        }
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(within, then, now))
    return now


@pytest.fixture(params=range(1, FORMAT + 1))
def released(request, tmp_path):
    return opened(f"format-{request.param}", tmp_path)


def test_every_item_loads(released):
    world, _ = released
    stored = [line.partition("#")[0] for line in world.stored().split("\n") if not line.startswith("to#")]
    loaded = [kind for kind, entity in KINDS.items() for _ in world.engine.records.all(entity)]
    assert sorted(loaded) == sorted(stored) and len(set(stored)) >= 18


def test_it_gives_the_answers_that_it_gave_then(released):
    world, record = released
    for route, answer in record["answers"].items():
        assert within(answer, world.api.get(route)) == answer, route
    assert world.http("GET", "/api/receipts", record["agent_token"])[0] == 200


def test_a_decision_that_was_under_way_is_carried_out(released):
    world, _ = released
    for n in range(5):
        world.bee.learn("Robin is vegan" if n == 4 else "Another fact")
    world.host.work_off(lambda *_: None, lambda job: job.kind == "decision")
    assert world.receipt(5)["decision"] == "forgotten" and list(world.bee.facts) == [1, 2, 3, 4]


def test_the_sweep_redoes_a_few_undecided_receipts_of_an_older_method_and_none_rings(tmp_path, monkeypatch):
    world, record = opened("format-1", tmp_path)
    sample_account.fill(world.bee, world.now)
    monkeypatch.setattr(facts, "REDONE_A_DAY", 2)
    undecided = [r["fact_id"] for r in record["answers"]["receipts"]["receipts"] if r["waiting"]]

    facts.redo_older_findings(world.engine, world.engine.moment())
    redone = [r for r in world.engine.records.all(StoredReceipt) if r.stale and r.undecided]
    assert len(undecided) > len(redone) == 2 and all(receipt.offered for receipt in redone)
    for receipt in redone:
        assert world.host.work(Job(kind="fact", id=receipt.fact.id))
        assert world.engine.records.get(StoredReceipt, receipt.fact.id).finding.method == METHOD
