import json

import pytest

from lambdas.services.core.removals import Removals
from tests.world import REMEMBERING, UNKNOWN, WEARER_TOKEN

WITHHELD = "[withheld: no consent recorded]"


class Counting:
    def __init__(self):
        self.lines = 0

    def names(self, texts):
        self.lines += len(texts)
        return REMEMBERING.names(texts)


def test_a_transcript_is_governed_and_in_the_trail(world, agent):
    world.consent("Priya", "consented")
    id = world.talk("Ask Marianne.", ("Priya", "I will."), (UNKNOWN, "Me too."), summary="They will ask.")
    assert agent.lines(id) == ["Robin: Ask [PERSON_2].", "[PERSON_1]: I will.", f"Unknown: {WITHHELD}"]
    assert [each["summary"] for each in agent.get("conversations")["conversations"]] == [WITHHELD]
    rows = {(row["reader"], row["what"], row["category"]) for row in world.api.get("audit")["rows"]}
    assert {("agent plain", f"conversation {id}", kind) for kind in ("release", "name", "suppressed")} <= rows


def test_the_wearers_token_gets_the_downstream_view_too(world):
    id = world.talk((UNKNOWN, "Me too."))
    assert WITHHELD in world.http("GET", f"/v1/conversations/{id}", WEARER_TOKEN)[1]


def test_a_conversation_is_scrubbed_once_until_what_that_rests_on_changes(world, agent):
    world.consent("Priya", "consented")
    id = world.talk("Ask Marianne about rowan.", ("Priya", "Ring 07700 900123."), summary="Marianne will know.")
    first = agent.lines(id)
    world.rebuild(models=(counting := Counting()))  # as another process would be, with the store alone
    assert agent.lines(id) == first and counting.lines == 0
    assert not any(word in world.stored() for word in ("Marianne", "07700"))
    world.api.post("settings", keep_words=["Marianne"])
    assert "Marianne" in agent.lines(id)[0]
    world.consent("Priya", "revoked")
    assert agent.lines(id)[1].endswith("[withheld: consent revoked]")
    world.bee.conversations[id]["transcriptions"][1]["utterances"][0]["text"] = "Then ring 07700 900456."
    assert agent.lines(id)[0] == "Robin: Then ring [PHONE]."


@pytest.mark.parametrize("how", ["erase", "purge", "retention"])
def test_what_is_erased_is_gone_from_every_route(world, trusted, how):
    id = world.talk("The kiln is hot.", summary="A kiln.")
    world.bee.extras.sum_up("The kiln was hot.")
    world.settle()
    assert set(trusted.finds("kiln")) == {"501", str(id)} and list(world.engine.records.all(Removals))
    if how == "retention":
        world.wait(days=3)
        world.api.post("settings", retention_days=1)
        world.settle()
    elif how == "purge":
        world.wait(seconds=1)
        world.api.post("purge", confirm="purge")
    else:
        world.api.post(f"conversations/{id}/erase")
    assert trusted.send("GET", f"conversations/{id}")[0] == 404
    answers = [trusted.get(path) for path in ("conversations", "daily", "changes")]
    answers += [trusted.post("conversations/batch", ids=[id]), trusted.post("search/conversations", query="kiln")]
    assert "kiln" not in json.dumps(answers) and answers[2]["conversations"] == []
    assert not list(world.engine.records.all(Removals))


def test_a_pause_shuts_everything_but_the_name(world, trusted):
    world.api.post("settings", paused=True)
    calls = len(world.bee.requests)
    assert {trusted.send("GET", path)[1]["code"] for path in ("conversations", "facts", "todos", "changes")} == {
        "paused"
    }
    assert trusted.get("me")["first_name"] == "Robin" and len(world.bee.requests) == calls


def test_a_batch_leaves_out_what_does_not_fit(world, agent, monkeypatch):
    ids = [world.talk((UNKNOWN, "Me too. " * 50)) for _ in range(4)]
    monkeypatch.setattr("lambdas.services.workflows.gateway.conversations.MOST_BYTES", 3000)
    assert [each["id"] for each in agent.post("conversations/batch", ids=ids)["conversations"]] == ids[:2]


def test_a_day_follows_its_least_consenting_voice(world, agent):
    world.consent("Priya", "consented")
    alone = world.talk("The kiln is hot.", summary="A hot kiln.")
    world.wait(hours=1)
    together = world.talk(("Priya", "I glaze pots."), summary="Glazing.")
    day, insight = world.bee.extras.sum_up("Robin fired pots with Priya."), world.bee.extras.remark("Pots, again.")
    world.settle()
    assert agent.get(f"daily/{day}")["daily_summary"]["summary"] == "Robin fired pots with [PERSON_1]."
    assert [each["title"] for each in agent.get("insights")["insights"]] == ["Pots, again."]
    world.consent("Priya", "revoked")
    for _ in ("while Bee has the conversation", "and once it has deleted it"):
        withheld = agent.get(f"daily/{day}")["daily_summary"]
        assert (
            withheld["summary"] == agent.get(f"insights/{insight}")["insight"]["title"] == "[withheld: consent revoked]"
        )
        assert [(each["id"], each["short_summary"]) for each in withheld["conversations"]] == [(alone, "A hot kiln.")]
        assert agent.get("insights")["insights"] == agent.finds("fired") == []
        world.bee.conversations.pop(together, None)


@pytest.mark.parametrize("unknown", ["not yet followed", "never seen", "erased and deleted"])
def test_a_day_is_withheld_if_any_of_its_talk_is_unknown(world, agent, unknown):
    world.talk("The kiln is hot.")
    world.settle()
    other = world.talk((UNKNOWN, "I glaze pots."))
    counted = {} if unknown == "never seen" else {"conversations_count": None}
    day = world.bee.extras.sum_up("Someone glazes pots.", **counted)
    if unknown == "erased and deleted":
        world.settle()
        world.api.post(f"conversations/{other}/erase")
    if unknown != "not yet followed":
        world.bee.drop(other)
    assert agent.get(f"daily/{day}")["daily_summary"]["summary"].startswith("[withheld")


def test_search_finds_released_words_and_no_others(world, agent):
    kiln = world.talk("The kiln is too hot for Marianne.", (UNKNOWN, "So are my violins."))
    world.talk("I have tuned the piano.")
    note = world.bee.note("Order clay for the kiln.")
    world.settle()
    [hit] = agent.post("search/conversations", query="hot kilns")["results"]
    assert (hit["id"], hit["snippet"]) == (str(kiln), "Robin: The kiln is too hot for [PERSON_1].")
    assert agent.finds("violins") == agent.finds("Marianne") == agent.finds("person withheld") == []
    assert agent.finds("clay", "journals") == [note] and agent.finds("kiln", until=1) == []


def test_a_withheld_word_cannot_bring_an_older_conversation_into_a_search(world, agent, monkeypatch):
    monkeypatch.setattr("lambdas.services.workflows.gateway.finding.LATEST", 1)
    older = world.talk("The kiln is hot.", (UNKNOWN, "So are my violins."))
    world.talk("I have tuned the piano.")
    world.settle()
    assert agent.finds("hot kiln") == [str(older)] and agent.finds("kiln violins") == []


def test_meaning_is_matched_on_released_text(world, agent):
    dog, walk = world.talk("My puppy chewed the sofa again."), world.talk("I took the dog to the vet about its teeth.")
    taxes = world.talk("The invoice is overdue.", (UNKNOWN, "My dog is a lovely dog."))
    world.settle()
    assert set(agent.finds("pet dogs", "conversations/neural")) == {str(dog), str(walk)}
    assert [each["id"] for each in agent.get(f"conversations/{dog}/related")["conversations"]] == [walk]
    assert agent.get(f"conversations/{taxes}/related")["conversations"] == []


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "calendar/secrets", None, 404),
        ("DELETE", "conversations/101", None, 404),
        ("GET", "stream", None, 403),
        ("GET", "conversations/x", None, 400),
        ("GET", "journals/..%2Fme", None, 404),
        ("GET", "facts?limit=0", None, 400),
        ("GET", "daily?from=soon", None, 400),
        ("POST", "search/conversations", b"[1]", 400),
        ("POST", "search/conversations", {"query": "a", "since": 1e20}, 400),
        ("POST", "conversations/batch", {"ids": [*range(101)]}, 400),
    ],
)
def test_anything_else_is_refused_without_asking_bee(world, trusted, method, path, body, status):
    calls = len(world.bee.requests)
    assert world.http(method, f"/v1/{path}", trusted.token, body)[0] == status and len(world.bee.requests) == calls


def test_a_refused_cursor_is_answered_in_bees_words(agent):
    status, answer = agent.send("GET", "changes?cursor=v1-1")
    assert (status, answer["error"]) == (400, "cursor_too_old")
