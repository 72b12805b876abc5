"""What an agent may reach and change."""

import pytest

from fixtures.bee_extras import HOME, IMAGE
from lambdas.services.core.access import token_id
from lambdas.services.reminders.records import Reminder
from tests.world import UNKNOWN

LISTS = {
    "todos": ("todos", "todos"),
    "todoSuggestions": ("todoSuggestions", "todos"),
    "todayBrief": ("calendar_events", "calendar"),
    "locations/recent": ("visits", "places"),
    "locations/clusters": ("clusters", "places"),
    "photos": ("photos", "photos"),
}


@pytest.fixture
def full(world):
    world.talk("I must buy clay.")
    world.bee.remind("Buy clay")
    world.bee.extras.remark("Buy clay", suggested=True)
    world.bee.extras.brief["calendar_events"] = [{"title": "Pottery"}]
    world.bee.extras.go_out()
    world.bee.extras.sum_up("Clay.", calendar_summary="Pottery.")
    world.settle()


def test_each_list_needs_its_own_scope(world, agent, full):
    for allowed in (None, "todos", "calendar", "places", "photos"):
        world.api.post(f"tokens/{token_id(agent.token)}/scopes", scopes=[allowed] if allowed else [])
        for path, (name, scope) in LISTS.items():
            answer = agent.get(path)
            assert len(answer[name]) == 1 if scope == allowed else answer[name] == [] and scope in answer["reason"]
        day = agent.get("daily/501")["daily_summary"]
        parts = {
            "calendar": day["calendar_summary"],
            "places": day["locations"],
            "todos": agent.get("changes")["todos"],
        }
        assert {scope for scope, given in parts.items() if given} == {allowed} & parts.keys()


def test_one_item_needs_its_scope_too(world, agent, trusted, full):
    asked = [("GET", "todos/9001"), ("PUT", "todos/9001"), ("POST", "todos"), ("GET", "locations/current")]
    assert {agent.send(*each, completed=True)[0] for each in asked[:2]} == {403}
    assert {agent.send(*each, text="Clay")[0] for each in [*asked[2:], ("GET", "photos/801")]} == {403}
    assert trusted.get("locations/current")["address"] == HOME["address"]
    signed = [("Host", "127.0.0.1"), ("Authorization", f"Bearer {trusted.token}")]
    assert world.host.http("GET", "/v1/photos/801", signed)[2] == IMAGE


def test_an_agent_makes_and_completes_a_to_do_and_changes_none(world, trusted):
    made = trusted.post("todos", text="Ring Marianne", alarm_at="2026-09-15T10:00:00+01:00")["todo"]
    path = f"todos/{made['id']}"
    assert made["alarm_at"] == 1789462800000 and trusted.get(path)["text"] == "Ring [PERSON_1]"
    assert trusted.send("PUT", path, completed=True)[1]["todo"]["completed"]
    refused = [
        trusted.send("PUT", path, **change) for change in ({"completed": False}, {"text": "x", "completed": True})
    ]
    assert {status for status, _ in (*refused, trusted.send("DELETE", path))} == {403}
    assert [(todo["text"], todo["completed"]) for todo in world.bee.todos.values()] == [("Ring Marianne", True)]


def test_a_lost_reply_makes_no_second_to_do(world, trusted):
    world.bee.fail("lose", "/todos", method="POST")
    trusted.post("todos", text="Buy clay")
    assert len(world.bee.todos) == 1


def test_no_agent_sees_ticks_or_forges_a_reminder_of_ours(world, trusted):
    fact = world.hear("Robin plays the tuba", "My brother plays the tuba.")
    world.minute(2)
    ours = world.reminder(fact)
    text, path = ours["text"], f"todos/{ours['id']}"
    for known_by in ("its record", "its words"):
        ours["text"] = "Reworded" if known_by == "its record" else text
        assert trusted.get("todos")["todos"] == trusted.get("changes")["todos"] == []
        assert trusted.send("GET", path)[0] == trusted.send("PUT", path, completed=True)[0] == 404
        world.engine.records.update(Reminder, fact, lambda _: None)
    assert not ours["completed"] and trusted.send("POST", "todos", text=f"Nice one [rcpt:{fact}]")[0] == 400


def test_facts_are_those_confirmed_or_supported(world, agent):
    world.consent("Priya", "consented")
    colleagues = world.hear("Robin is allergic to peanuts", ("Priya", "I'm allergic to peanuts."))
    confirmed = world.hear("Robin owns a kiln", confirmed=True, tags=["hobbies"])
    world.settle()
    supported = world.hear("Robin drinks oat milk", "I only drink oat milk now.", tags=["food"])
    world.wait(seconds=1)
    early = agent.get("changes")
    world.settle()
    assert [(each["id"], each["tags"]) for each in agent.get("facts")["facts"]] == [
        (supported, []),
        (confirmed, ["hobbies"]),
    ]
    assert [each["id"] for each in agent.get("facts?confirmed=true")["facts"]] == [confirmed]
    assert agent.send("GET", f"facts/{colleagues}")[0] == 404 and agent.finds("peanuts", filter="facts") == []
    # Bee listed it before it was examined, and does not list it again.
    assert early["facts"] == [confirmed] and supported in agent.get(f"changes?cursor={early['next_cursor']}")["facts"]
    before = str(world.bee.facts)
    assert {agent.send(method, f"facts/{supported}", confirmed=True)[0] for method in ("PUT", "DELETE")} == {403}
    assert str(world.bee.facts) == before


def test_a_fact_that_an_agent_adds_is_reviewed_under_no_conversation(world, agent):
    world.talk("Lovely weather.")
    agent.post("facts", text="Robin collects violins")
    world.settle()
    assert [scene["conversation_id"] for scene in world.api.get("review")["scenes"] if scene["facts"]] == [None]


def test_a_fact_that_an_agent_adds_names_it_and_tells_it_nothing_of_what_was_said(world, agent):
    talk = world.talk((UNKNOWN, "I collect violins."), open=True)
    guess = agent.post("facts", text="Robin collects violins", confirmed=True)["fact"]["id"]
    world.bee.complete(talk)
    bees = world.hear("Robin collects violins")
    world.settle()
    assert not world.bee.facts[guess]["confirmed"] and agent.get("facts")["facts"] == []
    receipt = world.receipt(guess)
    assert (receipt["verdict"], receipt["evidence"], receipt["waiting"]) == ("no-evidence", None, True)
    assert "agent plain" in receipt["reason"] and world.receipt(bees)["others"] == []
