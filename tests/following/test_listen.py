"""The stream only wakes the reconciler. These run the laptop's threads against a real socket."""

import time

import pytest

from cli.scheduler import running
from tests.world import ME


def eventually(holds):
    for _ in range(1500):
        if holds():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")


@pytest.fixture
def listening(world, production, monkeypatch):
    monkeypatch.setattr("lambdas.services.workflows.following.listen.DEBOUNCE", 0.05)
    monkeypatch.setattr("cli.scheduler.MINUTE", 3600)  # so that only the stream can cause a pass
    with world.bee:
        world.rebuild(unverified_bee=world.client(None, world.bee.url))
        with running(world.host):
            eventually(lambda: world.bee.listeners)
            yield world


def cards(world):
    return world.api.get("drift")["cards"]


def test_a_line_on_the_stream_becomes_a_card_and_counts_once_when_it_turns_final(listening):
    world, id = listening, listening.talk("Good morning.", open=True)
    eventually(lambda: world.api.get("heard")["lines"] == 1)
    world.bee.say(id, [(ME, "checkout retries three times")])
    eventually(lambda: cards(world))
    world.bee.complete(id)
    world.bee.conversations[id]["transcriptions"][1]["utterances"][1]["text"] = "Checkout retries three times."
    world.bee.publish("update-conversation", {})
    eventually(lambda: cards(world)[0]["statements"][0]["quote"].startswith("Checkout"))
    assert len(cards(world)[0]["statements"]) == 1
    assert (world.api.get("heard")["lines"], world.api.get("heard")["claims"]) == (2, 1)


def test_what_is_said_with_nobody_attached_is_found_on_reconnect(listening):
    world = listening
    world.bee.fail(503, "/v1/stream")
    world.bee.cut_streams()
    eventually(lambda: any(log["event"] == "stream dropped" for log in world.telemetry.logs))
    assert not world.bee.listeners
    world.talk("Checkout retries three times.")
    assert not cards(world)
    world.bee.faults.clear()
    eventually(lambda: cards(world))
