"""The laptop host remembers its registry and its port, and follows edits to the registry."""

import json

from cli.client import in_process
from cli.laptop import laptop_host, settings, wearer_token
from cli.remembered import recall, remember
from tests.doors.test_cli import bee  # noqa: F401


def test_later_commands_use_the_registry_and_the_port(earwitness, bee, registry):  # noqa: F811
    assert earwitness("once", "--registry", registry).code == 0
    remember(settings(), recall(settings()).but(port=9123))
    assert earwitness("check", "checkout retries once").code == 0
    registry.with_name("live.json").write_text('{"retries": 3}')
    earwitness("sweep")
    [card] = json.loads(earwitness("drift", "--json").out)["cards"]
    assert card["status"] == "resolved" and card["link"].startswith("http://127.0.0.1:9123/")


def test_a_broken_registry_keeps_the_last_good_one_and_holds_up_nothing(earwitness, bee, registry):  # noqa: F811
    earwitness("once", "--registry", registry)
    registry.write_text("systems: [")
    for command in (["once"], ["check", "checkout retries once"]):
        ran = earwitness(*command)
        assert ran.code == 0 and "line 2" in ran.err and "last good registry" in ran.err
    states = {each["capability"]: each["state"] for each in json.loads(earwitness("doctor", "--json").out)["checks"]}
    assert (states["Registry"], states["Source checkout/retries"], states["Bee token"]) == ("failed", "ok", "ok")


def test_a_registry_that_never_loaded_holds_up_no_other_work(earwitness, bee):  # noqa: F811
    ran = earwitness("once", EARWITNESS_REGISTRY="missing.yaml")
    assert ran.code == 1 and "Drift is off" in ran.err
    assert json.loads(earwitness("receipts", "--json").out)["receipts"]


def test_a_running_host_picks_up_an_edit(earwitness, registry):
    env, good = settings(registry), registry.read_text()
    api = in_process(laptop_host(env), wearer_token(env))
    registry.write_text(good.replace("[checkout]", "[checkout, till]"))
    assert api.post("check", sentence="the till retries once")["all_clear"]
    registry.write_text("systems: [")
    assert api.post("check", sentence="the till retries once")["all_clear"]
    assert "line 2" in api.get("status")["registry_problem"]
    registry.write_text(good)
    assert api.get("status")["registry_problem"] is None
