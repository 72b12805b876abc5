"""Who may do what over HTTP, and what bad requests get."""

import json
import re

import httpx
import pytest

from cli.server import serving
from tests.routes import routes
from tests.world import WEARER_TOKEN

READS_BY_POST = {"/api/why", "/api/check"}
ROUTES = [(method, re.sub(r"\{\w+\}", "1", path), body) for method, path, body in routes()]


@pytest.mark.parametrize("token", [None, "guess", "ew_agent_guess", WEARER_TOKEN[:-1]])
def test_everything_but_the_page_needs_a_token(world, token):
    guarded = [*ROUTES, ("POST", "/mcp", {}), ("GET", "/api/openapi.json", None)]
    assert {world.http(method, path, token, body)[0] for method, path, body in guarded} == {401}
    assert world.http("GET", "/", token)[0] == 200


def test_no_token_is_valid_before_the_wearer_has_one(world):
    world.rebuild(wearer_token=lambda: None)
    assert {world.http("GET", "/api/status", token)[0] for token in ("None", " ", WEARER_TOKEN)} == {401}


@pytest.mark.parametrize("door", ["token", "?as=agent", "?as=agnet"])
def test_an_agent_can_change_nothing(world, door):
    world.hear("Robin owns a kiln", "Good morning.")
    world.minute()
    token, query = (world.agent_token, "") if door == "token" else (WEARER_TOKEN, door)
    before, calls = world.stored(), len(world.bee.requests)
    writes = [(method, path, body) for method, path, body in ROUTES if method != "GET" and path not in READS_BY_POST]
    assert {world.http(method, path + query, token, body)[0] for method, path, body in writes} == {403}
    assert (world.stored(), len(world.bee.requests)) == (before, calls)


def test_an_agent_cannot_ask_for_the_wearers_view(world):
    assert json.loads(world.http("GET", "/api/status?as=wearer", world.agent_token)[1])["view"] == "agent"


def test_a_token_is_stored_as_a_digest_and_fails_once_revoked(world):
    token = world.agent_token
    assert token not in world.stored() and world.http("GET", "/api/receipts", token)[0] == 200
    [listed] = world.api.get("tokens")["tokens"]
    world.api.request("DELETE", f"api/tokens/{listed['id']}")
    assert listed["token"] is None and world.http("GET", "/api/receipts", token)[0] == 401


@pytest.mark.parametrize(
    ("target", "body", "status", "message"),
    [
        ("/api/why", b"{oops", 400, "JSON"),
        ("/api/why", b"\xff\xfe", 400, "UTF-8"),
        ("/api/why", {"text": " "}, 400, "text"),
        ("/api/why", {"text": "x" * 1_000_000}, 413, "1 MB"),
        ("/api/settings", {"retention": 5}, 400, "retention"),
        ("/api/consent/people", {"name": "Ana", "state": "maybe"}, 400, "state"),
        ("/api/check", {"sentence": "checkout retries twice"}, 400, "no registry"),
        ("/api/receipts/77/forget", None, 404, "no receipt for fact 77"),
        ("/api/nothing", None, 404, "no such route"),
    ],
)
def test_a_bad_request_gets_one_plain_message(world, target, body, status, message):
    answered, text = world.http("POST", target, body=body)
    assert answered == status and message in json.loads(text)["error"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "rebound.invalid"}, 403),
        ({"Origin": "https://elsewhere.invalid"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_the_laptop_answers_only_its_own_address_and_page(world, headers, status):
    with serving(world.host, 0) as url:
        signed = {"Authorization": f"Bearer {WEARER_TOKEN}", **headers}
        response = httpx.get(f"{url}api/status", headers=signed, trust_env=False)
    assert response.status_code == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


@pytest.mark.parametrize("path", ["/../environment.py", "/%2e%2e/environment.py", "//etc/passwd"])
def test_the_page_serves_only_its_own_files(world, path):
    assert world.http("GET", path, None)[0] in (401, 404)


def test_a_failure_carries_a_stable_code(world):
    def code(*request):
        return json.loads(world.http(*request)[1])["code"]

    world.api.post("settings", paused=True)
    assert code("GET", "/api/receipts/1") == "not-found"
    assert code("GET", "/api/receipts/x") == "bad-input"
    assert code("GET", "/api/receipts", None) == "unauthenticated"
    assert code("GET", "/api/settings", world.agent_token) == "forbidden"
    assert code("GET", "/api/conversations", world.agent_token) == "paused"
