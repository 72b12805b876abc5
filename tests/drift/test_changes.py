"""A card while production, the registry and Bee change under it."""

import pytest

from domain.drift.sources import FileSource
from domain.errors import Problem
from tests.drift.test_cards import CLAIM, card, deploy
from tests.production import sources

pytestmark = pytest.mark.usefixtures("production")


def edit_registry(world, old, new):
    text = world.engine.registry.model_dump_json()
    assert old in text
    world.rebuild(registry=type(world.engine.registry).model_validate_json(text.replace(old, new)))


@pytest.fixture
def raised(world):
    world.talk(CLAIM)
    world.minute()
    return f"drift/{card(world)['id']}"


@pytest.mark.parametrize("edit", ["rename a property", "rename a system", "leave a system out"])
def test_a_card_and_our_fact_outlast_an_edit_to_the_registry(world, raised, edit):
    link, whole = world.api.post(f"{raised}/pull-request")["pull_request"], world.engine.registry
    world.api.post(f"{raised}/dismiss")
    if edit == "leave a system out":
        world.rebuild(registry=whole.but(systems={"search-api": whole.systems["search-api"]}))
        world.minute(2)
        world.rebuild(registry=whole)
    else:
        edit_registry(
            world,
            '"retries":{' if "property" in edit else '"checkout-worker":',
            '"tries":{' if "property" in edit else '"till":',
        )
    world.talk(CLAIM)
    world.minute(3)
    found = card(world)
    assert (f"drift/{found['id']}", found["status"], found["pull_request"]) == (raised, "dismissed", link)
    assert len(world.bee.facts) == 1


def test_todays_value_goes_with_the_change_that_set_it(world, production):
    deploy(world, production, retries=2)
    world.talk(CLAIM)
    world.minute()
    found, [checked] = card(world), world.api.post("check", sentence="Checkout retries three times")["claims"]
    assert found["headline"].endswith("changed on 5 Aug 2026. It became 2 on 14 Sep 2026.")
    assert "2, not 3. It changed on 14 Sep 2026." in world.ringing()[0]["text"]
    for each in (found, checked):
        assert (each["changed"]["after"], each["changed"]["commit"], each["held_until"][:10]) == (2, None, "2026-08-05")


def test_a_pull_request_for_an_older_value_gives_way_to_a_new_one(world, production, raised):
    first = world.api.post(f"{raised}/pull-request")["pull_request"]
    deploy(world, production, retries=2)
    assert world.api.post(f"{raised}/check")["pull_request"] is None
    assert world.api.post(f"{raised}/pull-request")["pull_request"] not in (None, first)


def test_a_dismissed_card_opens_no_pull_request(world, production, raised):
    world.api.post(f"{raised}/dismiss")
    with pytest.raises(Problem, match="dismissed"):
        world.api.post(f"{raised}/pull-request")
    assert not production.github.pulls


def test_any_fresh_read_updates_the_card(world, production, raised):
    deploy(world, production, retries=3)
    assert world.agent.post("check", sentence="Checkout retries three times")["all_clear"]
    assert card(world)["resolution"] == "production-moved-back"
    world.drain()
    assert [fact["text"][:19] for fact in world.bee.facts.values()] == ["Checkout retries: 3"]


def test_our_correction_read_aloud_is_shown_and_its_fact_is_a_duplicate(world, raised):
    [(ours, correction)] = world.bee.facts.items()
    world.wait(minutes=5)
    learnt = world.hear("Checkout retries once", "Checkout retries once, since the fifth of August.")
    more = world.bee.learn("Checkout only retries once, so failed payments go straight to the finance team")
    world.minute(2)
    assert "retries once" in card(world)["resolved_by"]["quote"]
    receipt = world.receipt(learnt)
    assert receipt["verdict"] == "duplicate"
    assert [(each["fact_id"], each["fact"]) for each in receipt["others"]] == [(ours, correction["text"])]
    assert world.receipt(more)["verdict"] != "duplicate"


def test_a_correction_that_cannot_be_verified_is_an_error(world, production):
    world.talk(CLAIM, at=world.ago(days=2))
    world.minute(2)
    production.appconfig.fail(500)
    with pytest.raises(Problem, match="Nothing was written"):
        world.api.post(f"drift/{card(world)['id']}/correct")
    assert not world.bee.facts


def test_heards_counts_add_up(world):
    registry = world.engine.registry
    world.rebuild(registry=None)
    world.talk("Good morning.", CLAIM, at=world.ago(days=45))
    world.minute(2)
    assert world.api.get("heard")["enabled"] is False
    world.rebuild(registry=registry)
    deleted = world.talk("Search runs on six replicas.", "Lovely.")
    world.talk("Hello there.")
    world.minute(2)
    del world.bee.conversations[deleted]
    world.sweep()
    world.minute()
    counts = world.api.get("heard", days=60)
    assert (counts["lines"], counts["claims"], counts["dropped"]) == (3, 0, {"not-heard": 2, "no-system": 1})
    assert len(world.api.get("heard/lines", outcome="not-heard", days=60)["lines"]) == 2


def test_a_card_says_why_it_has_no_history(world, registry):
    world.follow(registry)
    world.talk(CLAIM)
    world.minute()
    assert card(world)["notes"] == ["There is no history: live.json is not in a git checkout."]


def test_a_sentence_about_a_default_leaves_the_card_as_production_has_it(world, tmp_path):
    (tmp_path / "main.tf").write_text('variable "retries" { default = 3 }')
    (tmp_path / "prod.tfvars").write_text("retries = 1")
    source = FileSource(kind="file", file="main.tf", path="$.variable.retries.value", variables=("prod.tfvars",))
    system = world.engine.registry.systems["checkout-worker"]
    retries = system.properties["retries"].but(source=source, several=(), history=None, documents=())
    registry = world.engine.registry.but(systems={"checkout-worker": system.but(properties={"retries": retries})})
    world.rebuild(registry=registry, sources=sources(tmp_path, clock=world.engine.clock))
    world.talk(CLAIM)
    world.minute()
    [claim] = world.api.post("check", sentence="Checkout retries three times by default")["claims"]
    assert (claim["verdict"], card(world)["status"]) == ("inconclusive", "open")
