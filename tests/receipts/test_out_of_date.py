"""When the wearer's own newer words contradict a confirmed fact, the older fact is the one in doubt."""

import pytest

from tests.world import UNKNOWN

OLD, NEW, SAID = "Robin works at Oldfield", "Robin works at Brightwater", "I work at Brightwater now."


@pytest.fixture
def old(world):
    id = world.bee.learn(OLD, world.ago(days=30), confirmed=True)
    world.settle()
    return id


@pytest.fixture
def new(world, old):
    id = world.hear(NEW, SAID)
    world.minute(2)
    return id


def test_the_older_fact_rings_and_a_tick_forgets_only_that(world, old, new):
    [todo] = world.ringing()
    assert todo["text"] == f"Tick to FORGET: “{OLD}” Out of date? You have since said: “{NEW}” [rcpt:{old}]"
    assert world.receipt(new)["verdict"] == "contradicts"
    assert {g["key"]: g["suggested"] for g in world.api.get("backlog")["groups"]} == {
        "out-of-date": None,
        "newer": "keep",
    }
    world.bee.tick(todo["id"])
    world.minute(2)
    assert list(world.bee.facts) == [new] and world.receipt(new)["verdict"] == "supported"


@pytest.mark.parametrize("then", ["kept", "not me", "deleted in Bee"])
def test_a_tick_spares_it_once_it_is_no_longer_out_of_date(world, old, new, then):
    todo = world.reminder(old)
    if then == "deleted in Bee":
        del world.bee.facts[new]
    else:
        world.api.post(
            f"receipts/{old}/keep" if then == "kept" else f"receipts/{new}/speaker",
            **({} if then == "kept" else {"who": "not-me"}),
        )
    world.bee.tick(todo["id"])
    world.minute(2)
    world.sweep()
    assert world.bee.facts[old]["confirmed"] and not world.receipt(old)["waiting"]


def test_neither_rings_when_only_the_label_is_missing(world, old):
    world.hear(NEW, (UNKNOWN, SAID))
    world.minute(2)
    assert not world.ringing()
