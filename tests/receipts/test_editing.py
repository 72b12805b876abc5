"""Mending a fact's wording, and deciding on several facts at once."""

import json

import pytest

from cli.server import serving
from domain.errors import Problem
from tests.world import WEARER_TOKEN

OLD, NEW = "Robin plays the tuba", "Robin plays the flute"


@pytest.fixture
def id(world):
    id = world.hear(OLD, tags=["music"])
    world.minute()
    return id


def in_bee(world, id):
    return tuple(world.bee.facts[id][name] for name in ("text", "confirmed", "tags"))


def test_an_edit_keeps_the_tags_and_each_undo_goes_back_one_step(world, id):
    receipt = world.api.post(f"receipts/{id}/edit", text=NEW)
    assert (receipt["fact"], receipt["decision"], receipt["mended"]) == (NEW, "kept", True)
    world.api.post(f"receipts/{id}/edit", text="Robin plays the oboe")
    world.minute()
    assert not world.ringing()
    world.api.post(f"receipts/{id}/undo")
    assert in_bee(world, id) == (NEW, True, ["music"])
    assert world.api.post(f"receipts/{id}/undo")["decision"] is None
    assert in_bee(world, id) == (OLD, False, ["music"])


def test_undoing_an_edit_leaves_a_kept_fact_kept(world, id):
    world.api.post(f"receipts/{id}/keep")
    world.api.post(f"receipts/{id}/edit", text=NEW)
    assert world.api.post(f"receipts/{id}/undo")["decision"] == "kept"
    assert in_bee(world, id) == (OLD, True, ["music"])


def test_an_edit_is_recorded_only_once_bee_shows_it(world, id):
    world.bee.pretend("PUT", "/v1/facts")
    with pytest.raises(Problem, match="Your decision is stored"):
        world.api.post(f"receipts/{id}/edit", text=NEW)
    assert (world.receipt(id)["fact"], world.receipt(id)["pending"]) == (OLD, "edit")
    world.minute(2)
    assert world.receipt(id)["mended"] and in_bee(world, id) == (NEW, True, ["music"])


@pytest.mark.parametrize("went_through", [False, True])
def test_an_edit_under_way_can_be_taken_back(world, id, went_through):
    world.bee.fail(500, "/v1/facts")
    assert world.http("POST", f"/api/receipts/{id}/edit", body={"text": NEW})[0] == 503
    world.bee.faults.clear()
    world.bee.facts[id].update({"text": NEW, "confirmed": True} if went_through else {})
    world.api.post(f"receipts/{id}/undo")
    world.minute(2)
    assert in_bee(world, id) == (OLD, False, ["music"]) and world.receipt(id)["waiting"]


@pytest.mark.parametrize("verb", ["edit", "undo"])
def test_neither_overwrites_an_edit_made_in_bees_app(world, id, verb):
    world.api.post(f"receipts/{id}/edit", text=NEW)
    world.bee.facts[id]["text"] = "Robin plays poker"
    with pytest.raises(Problem, match="since been edited in Bee"):
        world.api.post(f"receipts/{id}/{verb}", **({"text": OLD} if verb == "edit" else {}))
    assert world.bee.facts[id]["text"] == "Robin plays poker" and not world.receipt(id)["mended"]


def test_a_tick_on_the_page_outlasts_an_outage(world, id):
    world.bee.fail(500)
    with pytest.raises(Problem, match="Your decision is stored"):
        world.api.post(f"receipts/{id}/tick")
    world.bee.faults.clear()
    world.minute(2)
    assert id not in world.bee.facts and not world.ringing()


def test_the_commands_take_several_ids_and_go_on_past_a_bad_one(world, id, earwitness):
    other = world.hear("Robin owns a kiln")
    world.minute()
    with serving(world.host, 0) as url:
        signed = {"EARWITNESS_URL": url, "EARWITNESS_TOKEN": WEARER_TOKEN}
        ran = earwitness("keep", id, 77, other, "--json", **signed)
        assert (ran.code, ran.err) == (1, "Fact 77: There is no receipt for fact 77.\n")
        assert [json.loads(line)["decision"] for line in ran.out.splitlines()] == ["kept", "kept"]
        assert NEW in earwitness("edit", id, *NEW.split(), **signed).out
        assert "Bee confirms that it is gone" in earwitness("forget", id, other, **signed).out
        assert not world.bee.facts and earwitness("undo", id, other, **signed).code == 0
    assert sorted(fact["text"] for fact in world.bee.facts.values()) == ["Robin owns a kiln", NEW]


def test_only_the_wearers_search_forgives(world):
    facts = ["Robin is a lawyer", "Robin ran a marathon", "Robin is allergic to penicillin", "Robin keeps bees"]
    for fact in facts:
        world.bee.learn(fact, confirmed=True)
    world.minute()
    for typed, fact in zip(["law", "marath", "penicilin", "bee"], facts, strict=True):
        assert [each["fact"] for each in world.api.post("why", text=typed)["receipts"]] == [fact]
        assert world.agent.post("why", text=typed)["receipts"] == []
