"""Single telling words go in, everything that comes out is serialised, and none stands where it must not."""

import json
import logging
import re
from contextlib import suppress

import pytest

from domain.consent.downstream import Downstream
from domain.consent.gate import Gate
from domain.errors import Problem
from tests.consent.doors import through_commands, through_gateway, through_routes, through_tools
from tests.consent.secrets import ANSWERED, ASKED, FACTS, REFUSED, SECRETS, plant
from tests.world import BEE_TOKEN, WEARER_TOKEN, RememberingModels

WORDS = SECRETS[0]
NOT_DOWNSTREAM = {*WORDS.values(), *REFUSED}
# The wearer always sees a fact, and the store holds it.
NOT_ANYWHERE = {WORDS["declined aside"], WORDS["revoked aside"]}


class Failing(RememberingModels):
    def read(self, questions):
        raise ValueError(f"cannot read {questions} or {WORDS}")

    embed = sketch = names = read


@pytest.fixture
def planted(world, production, bedrock):
    bedrock.answers = {"summary": {"summary": "They talked."}, "choose_property": {"property": None}}
    bedrock.answers["second_opinion"] = {"verdict": "does-not-support", "reason": "It does not say so."}

    def before_the_revocation():
        assert WORDS["revoked aside"] in world.stored(), "the revocation needs something to erase"
        bedrock.requests.clear()  # what was sent while he consented cannot be called back

    return plant(world, WORDS, before_the_revocation)


def questions():
    return [*ASKED, *(fact.format(**{k.replace(" ", "_"): v for k, v in WORDS.items()}) for fact in FACTS)]


def through_failures(world):
    world.bee.conversations[101]["start_time"] = WORDS["unknown"]
    world.rebuild(models=Failing())
    world.hear(f"User collects {WORDS['declined']}")
    with suppress(Problem):
        world.host.once()
    yield from through_routes(world, world.agent_token, [], "GET".__eq__)
    yield from through_gateway(world, world.agent_token, [], lambda route: route.method == "GET")
    yield "doctor", json.dumps(world.api.get("doctor"))


def leaks(outputs, forbidden):
    wanted = re.compile(
        "|".join(rf"(?<![a-z0-9.]){re.escape(word)}(?![a-z0-9])" for word in (*forbidden, BEE_TOKEN)), re.I
    )
    unescaped = ((place, re.sub(r"\\u([0-9a-f]{4})", lambda m: chr(int(m[1], 16)), text)) for place, text in outputs)
    return {(place, word) for place, text in unescaped for word in wanted.findall(text.replace("\\n", " "))}


def test_nothing_goes_where_it_must_not(planted, production, bedrock, earwitness, caplog):
    world = planted
    caplog.set_level(logging.INFO)
    for card in world.api.get("drift")["cards"]:
        world.http("POST", f"/api/drift/{card['id']}/pull-request")
    downstream = [
        *through_routes(world, world.agent_token, questions()),
        *through_gateway(world, world.agent_token, [" ".join(["milk", *WORDS.values()])]),
        *through_tools(world, questions()),
        *through_commands(world, earwitness, world.agent_token),
        *(("GitHub", request.body.decode()) for request in production.github.requests),
        *(("Bedrock", request.body.decode()) for request in bedrock.requests),
    ]
    wearers = [
        ("the store", world.stored()),
        ("the wrist", json.dumps([todo["text"] for todo in world.bee.todos.values()])),
        *through_routes(world, WEARER_TOKEN, [], "GET".__eq__),
        *through_commands(world, earwitness, WEARER_TOKEN),
    ]
    models = world.engine.models
    downstream += through_failures(world)
    world.rebuild(models=models)
    wearers += [("the store", world.stored()), *through_routes(world, WEARER_TOKEN, ASKED[:1], "GET".__ne__)]
    machinery = [("telemetry", repr(vars(world.telemetry))), ("queues", repr(world.queues.sent)), ("log", caplog.text)]

    assert leaks(downstream, NOT_DOWNSTREAM) == set()
    # The answer's own line is released. Only a card would say what it is the value of.
    assert leaks([each for each in downstream if "drift" in each[0]], [ANSWERED]) == set()
    assert leaks(wearers, NOT_ANYWHERE) == set()
    assert leaks(machinery, {*NOT_DOWNSTREAM, "oat milk"}) == set()
    # None of that may pass because nothing came out.
    released = {place for place, _ in leaks(downstream, ["oat milk"])}
    assert {"GET /api/receipts", "tool list_receipts", "command receipts", "Bedrock"} <= released
    gateways = ["facts", "todos", "journals", "todayBrief", "daily", "daily/501", "conversations/113"]
    searches = [f"POST /v1/search/{where}" for where in ("conversations", "conversations/neural", "journals")]
    assert {*(f"GET /v1/{path}" for path in gateways), *searches, "tool about_me"} <= released
    shown = {place for place, _ in leaks(wearers, [WORDS["unknown aside"]])}
    assert {"the store", "the wrist", "GET /api/conversations/101", "command conversation"} <= shown
    assert production.github.pulls and "Unexpected ValueError" in repr(world.telemetry.logs)


@pytest.fixture
def overheard(world):
    world.consent("Dana", "declined")
    return world.talk(("Dana", f"Despite the {WORDS['declined aside']}."))


def test_it_goes_red_when_the_gate_is_bypassed(world, overheard, monkeypatch):
    monkeypatch.setattr(Gate, "releases", lambda gate, words: words.heard is not None)
    for path in (f"/api/conversations/{overheard}", f"/v1/conversations/{overheard}"):
        found = leaks([(path, world.http("GET", path, world.agent_token)[1])], NOT_DOWNSTREAM)
        assert (path, WORDS["declined aside"]) in found


def test_it_goes_red_when_removed_text_is_put_into_an_audit_row(world, overheard, monkeypatch):
    cut = Downstream._cut
    monkeypatch.setattr(
        Downstream, "_cut", lambda self, kind, token, of, text, *where: cut(self, kind, text, of, text, *where)
    )
    world.agent.get(f"conversations/{overheard}")
    assert leaks([("the trail", world.http("GET", "/api/audit.csv", world.agent_token)[1])], NOT_DOWNSTREAM)
    assert leaks([("the store", world.stored())], NOT_ANYWHERE)
