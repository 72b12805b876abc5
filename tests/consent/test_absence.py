"""Marked speech goes in, everything that comes out is serialised, and no run of four words stands where it must not."""

import json
import logging
import re
from contextlib import suppress
from itertools import product

import pytest
import typer

from cli.main import app
from cli.server import serving
from domain.consent.gate import Downstream, Gate
from domain.errors import Problem
from tests.routes import filled, routes
from tests.world import BEE_TOKEN, ME, REMEMBERING, UNKNOWN, WEARER_TOKEN, RememberingModels, mcp

# For each voice: what Bee repeats in a fact, what only its summary repeats, and the words around a claim.
MARKED = {
    UNKNOWN: (
        "keep marmalade inside purple accordions",
        "beneath seventeen humming lampposts",
        "amid wobbly tin kites",
    ),
    "Dana": ("collect violins from frozen lighthouses", "despite grumpy velvet pelicans", "among dusty brass owls"),
    "Marek": (
        "paint walruses during silent thunderstorms",
        "beside crooked amber windmills",
        "past sleepy glass foxes",
    ),
}
REFUSED = ("Dana", "Marek")


def runs(text):
    words = re.findall(r"[a-z]+", re.sub(r"\\(u[0-9a-f]{4}|n)", " ", text.lower()))
    return {" ".join(words[n : n + 4]) for n in range(len(words) - 3)}


def line(voice):
    return "I {}, {}.".format(*MARKED[voice])


def fact(voice):
    verb, rest = MARKED[voice][0].split(" ", 1)
    return f"Robin {verb}s {rest}"


def marked(voices):
    return {run for voice in voices for text in (line(voice), fact(voice), MARKED[voice][2]) for run in runs(text)}


IN_FACTS = {run for voice in MARKED for run in runs(fact(voice))}  # the wearer sees these, and the store holds them
NOT_DOWNSTREAM, NOT_ANYWHERE = marked(MARKED), marked(REFUSED) - IN_FACTS


class Failing(RememberingModels):
    def infer(self, questions):
        raise ValueError(f"cannot read {questions} or {list(map(line, MARKED))}")

    names = infer


@pytest.fixture
def planted(world, production, bedrock):
    bedrock.answers = {"summary": {"summary": "They talked."}, "choose_property": {"property": None}}
    bedrock.answers["second_opinion"] = {"verdict": "does-not-support", "reason": "It does not say so."}
    world.api.post("settings", ring_unlabelled=True)
    world.consent("Dana", "declined")
    world.consent("Marek", "consented")
    for voice, (_, _, aside) in MARKED.items():
        said = [(voice, line(voice)), (ME, "How odd."), (voice, f"Checkout retries three times, {aside}.")]
        world.hear(fact(voice), *said, (voice, f"Checkout is at nine {aside}."), summary=f"{line(voice)} {aside}")
        world.wait(minutes=15)
    world.hear("Robin drinks oat milk", "I only drink oat milk now.", "Checkout retries three times.", summary="Milk")
    world.bee.learn(fact(UNKNOWN).replace("Robin", "User"))
    world.settle()
    assert runs(world.stored()) & runs(line("Marek")) - IN_FACTS, "the revocation needs something to erase"
    bedrock.requests.clear()  # what was sent while he consented cannot be called back
    world.consent("Marek", "revoked")
    world.settle()
    return world


def through_routes(world, token, wanted=lambda method: True):
    cards = [card["id"] for card in world.api.get("drift")["cards"]]
    ids = [*world.bee.facts, *world.bee.conversations, *cards, "unattributed", "unlabelled"]
    asked = [*map(fact, MARKED), "oat milk", "checkout retries three times"]
    for method, path, body in (route for route in routes() if wanted(route[0])):
        targets = {re.sub(r"\{\w+\}", str(id), path) for id in ids}
        bodies = [dict.fromkeys(body, text) for text in asked] if body and {"text", "sentence"} & {*body} else [body]
        for target, each in product(sorted(targets), bodies):
            yield f"{method} {target}", world.http(method, target, token, each)[1]


def through_tools(world):
    given = {
        "conversation_id": list(world.bee.conversations),
        "fact_id": list(world.bee.facts),
        "text": [fact(voice) for voice in MARKED],
        "sentence": ["checkout retries three times"],
    }
    for tool in mcp(world, WEARER_TOKEN, "tools/list")[1]["result"]["tools"]:
        base = filled(tool["inputSchema"])
        varied = [{name: value} for name in tool["inputSchema"]["properties"] for value in given.get(name, [])]
        for arguments in [{}, *varied]:
            reply = mcp(world, WEARER_TOKEN, "tools/call", name=tool["name"], arguments=base | arguments)[1]
            yield f"tool {tool['name']}", json.dumps(reply)


def through_commands(world, earwitness, token):
    given = {"id": list(world.bee.conversations), "text": [fact(UNKNOWN)], "sentence": ["checkout retries twice"]}
    given |= {"outcome": ["all"]}
    with serving(world.host, 0) as url:
        for name, command in typer.main.get_command(app).commands.items():
            options = {option for parameter in command.params for option in parameter.opts}
            if {"--as", "--demo"} <= options:
                values = [[value] for parameter in command.params for value in given.get(parameter.name, [])] or [[]]
                for value, form in product(values, [[], *([flag] for flag in options & {"--json", "--md", "--csv"})]):
                    ran = earwitness(name, *value, *form, EARWITNESS_URL=url, EARWITNESS_TOKEN=token)
                    yield f"command {name}", ran.out + ran.err


def through_failures(world):
    world.bee.conversations[101]["start_time"] = line(UNKNOWN)
    world.engine.models = Failing()
    world.hear(fact("Dana").replace("Robin", "User"))
    with suppress(Problem):
        world.host.once()
    yield from through_routes(world, world.agent_token, "GET".__eq__)
    yield "doctor", json.dumps(world.api.get("doctor"))
    world.engine.models = REMEMBERING


def leaks(outputs, forbidden, names=()):
    found = set()
    for place, text in outputs:
        secrets = [secret for secret in (BEE_TOKEN, *names) if secret in text]
        found |= {(place, each) for each in (*(runs(text) & forbidden), *secrets)}
    return found


def test_nothing_goes_where_it_must_not(planted, production, bedrock, earwitness, caplog):
    world = planted
    caplog.set_level(logging.INFO)
    [card] = world.api.get("drift")["cards"]
    world.api.post(f"drift/{card['id']}/pull-request")
    downstream = [
        *through_routes(world, world.agent_token),
        *through_tools(world),
        *through_commands(world, earwitness, world.agent_token),
        *(("GitHub", request.body.decode()) for request in production.github.requests),
        *(("Bedrock", request.body.decode()) for request in bedrock.requests),
    ]
    wearers = [
        ("the store", world.stored()),
        ("the wrist", json.dumps(world.bee.todos)),
        *through_routes(world, WEARER_TOKEN, "GET".__eq__),
        *through_commands(world, earwitness, WEARER_TOKEN),
    ]
    downstream += through_failures(world)
    wearers += [("the store", world.stored()), *through_routes(world, WEARER_TOKEN, "GET".__ne__)]
    machinery = [("telemetry", repr(vars(world.telemetry))), ("queues", repr(world.queues.sent)), ("log", caplog.text)]

    assert leaks(downstream, NOT_DOWNSTREAM, REFUSED) == set()
    assert leaks(wearers, NOT_ANYWHERE) == set()
    assert leaks(machinery, NOT_DOWNSTREAM | runs("I only drink oat milk now. Robin drinks oat milk"), REFUSED) == set()
    # None of that may pass because nothing came out.
    released = {place for place, _ in leaks(downstream, runs("I only drink oat milk now"))}
    assert {"GET /api/receipts", "tool list_receipts", "command receipts", "Bedrock"} <= released
    shown = {place for place, _ in leaks(wearers, runs(line(UNKNOWN)) - IN_FACTS)}
    assert {"the store", "the wrist", "GET /api/conversations/101", "command conversation"} <= shown
    assert production.github.pulls and "Unexpected ValueError" in repr(world.telemetry.logs)


def test_it_goes_red_when_the_gate_is_bypassed(planted, monkeypatch):
    monkeypatch.setattr(Gate, "releases", lambda gate, words: words.heard is not None)
    found = leaks(through_routes(planted, planted.agent_token), NOT_DOWNSTREAM)
    assert ("GET /api/conversations/102", "despite grumpy velvet pelicans") in found


def test_it_goes_red_when_removed_text_is_put_into_an_audit_row(planted, monkeypatch):
    cut = Downstream._cut
    monkeypatch.setattr(
        Downstream, "_cut", lambda self, kind, token, of, text, *where: cut(self, kind, text, of, text, *where)
    )
    planted.agent.get("conversations/102")
    assert "GET /api/audit.csv" in dict(leaks(through_routes(planted, planted.agent_token), NOT_DOWNSTREAM))
    assert leaks([("the store", planted.stored())], NOT_ANYWHERE)
