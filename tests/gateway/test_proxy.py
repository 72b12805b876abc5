"""The proxy, and the requests that Bee's command line (0.7.3) makes of it."""

import socket
import stat
import tempfile
from pathlib import Path

import httpx
import pytest

from cli.client import Api, in_process
from cli.commands.proxy import own_token
from cli.proxy import proxying
from cli.server import serving
from domain.errors import BadInput
from fixtures.loopback import Loopback, Reply
from lambdas.environment import Laptop
from lambdas.services.core.ports import Loop
from tests.world import UNKNOWN, WEARER_TOKEN, World, without_a_socket

DAY = "from=2026-09-14&to=2026-09-14"
# What its parsers insist on, or read without looking.
FACT, TODO = {"id", "text", "tags", "created_at", "confirmed"}, {"id", "text", "alarm_at", "completed", "created_at"}
NOTE = {"id", "text", "state", "created_at", "updated_at"}
LISTED = {"id", "start_time", "end_time", "created_at", "summary", "state"}
WHOLE = LISTED | {"short_summary", "device_type", "updated_at", "transcriptions", "suggested_links", "primary_location"}
DAILY = {"id", "date", "date_time", "created_at", "short_summary", "summary", "locations", "conversations_count"}
LISTS = {
    "facts?limit=100": ("facts", FACT),
    "todos?limit=50": ("todos", TODO),
    "conversations?limit=100": ("conversations", LISTED),
    f"conversations?limit=30&{DAY}": ("conversations", LISTED),
    f"daily?limit=30&{DAY}": ("daily_summaries", DAILY),
    f"journals?limit=30&{DAY}": ("journals", NOTE),
}
CHANGED = {
    "facts": ("facts", None, FACT),
    "todos": ("todos", None, TODO),
    "journals": ("journals", None, NOTE),
    "dailies": ("daily", "daily_summary", DAILY | {"conversations"}),
    "conversations": ("conversations", "conversation", WHOLE),
}


@pytest.fixture
def path():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        yield Path(folder, "proxy.sock")


def test_bees_command_line_gets_all_that_it_asks_for(world, trusted, path):
    world.hear("Robin drinks oat milk", "I only drink oat milk now.", summary="Oat milk.")
    world.talk((UNKNOWN, "I collect violins."), summary="Violins.")
    world.bee.note("Order clay.")
    world.bee.remind("Buy clay")
    world.bee.extras.sum_up("Milk and violins.")
    world.settle()
    seen = []
    transport, hooks = httpx.HTTPTransport(uds=str(path)), {"response": [lambda got: seen.append(got.read())]}
    with (
        proxying(in_process(world.host, trusted.token), path),
        httpx.Client(base_url="http://localhost/v1/", transport=transport, event_hooks=hooks) as bee,
    ):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        me, changes = bee.get("me").json(), bee.get("changes").json()
        assert (me["id"], me["first_name"], changes["updated"]) == (7001, "Robin", True)
        for target, (name, fields) in LISTS.items():
            page = bee.get(target).json()
            assert page[name] and all(item.keys() >= fields for item in page[name]) and page["next_cursor"] is None
        for name, (target, under, fields) in CHANGED.items():
            items = [bee.get(f"{target}/{id}").raise_for_status().json() for id in changes[name]]
            assert items and all((item[under] if under else item).keys() >= fields for item in items)
        batch = bee.post("conversations/batch", json={"ids": changes["conversations"]}).json()["conversations"]
        assert [each.keys() >= WHOLE for each in batch] == [True, True]
        search = {"query": "oat milk", "limit": 20, "filter": "all", "sortBy": "relevance"}
        assert {hit["type"] for hit in bee.post("search/conversations", json=search).json()["results"]} == {
            "fact",
            "conversation",
        }
        assert {bee.get(target).status_code for target in ("todayBrief", "insights?limit=10", "external-access")} == {
            200
        }
    assert not path.exists() and b"iolins" not in b"".join(seen)


def test_a_port_refuses_browsers_foreign_hosts_and_our_other_routes(world, agent):
    with proxying(in_process(world.host, agent.token), 0) as address, httpx.Client(trust_env=False) as http:
        assert http.get(f"{address}/v1/me").status_code == 200
        strangers = ({"Host": "evil.example"}, {"Origin": address}, {"Sec-Fetch-Site": "cross-site"})
        assert {http.get(f"{address}/v1/me", headers=headers).status_code for headers in strangers} == {403}
        assert {http.get(f"{address}/{other}").status_code for other in ("api/status", "v1/%2e%2e/api/status")} == {404}


def test_it_replaces_a_dead_socket_and_nothing_else(world, path):
    with socket.socket(socket.AF_UNIX) as dead:
        dead.bind(str(path))
    with proxying(world.agent, path), pytest.raises(BadInput, match="in use"), proxying(world.agent, path):
        pytest.fail("a second proxy took the socket")
    path.write_text("mine")
    with pytest.raises(BadInput), proxying(world.agent, path):
        pytest.fail("it took the place of a file")
    assert path.read_text() == "mine"


def test_a_throttled_request_is_made_again(monkeypatch):
    monkeypatch.setattr("cli.proxy.PAUSES", (0, 0))
    answers = iter([httpx.Response(429), httpx.Response(200, json={})])
    stack = Api(httpx.Client(base_url="http://127.0.0.1:9", transport=httpx.MockTransport(lambda _: next(answers))))
    with proxying(stack, 0) as address:
        assert httpx.get(f"{address}/v1/me", trust_env=False).status_code == 200


def test_earwitness_does_not_follow_its_own_proxy(world, agent):
    class Forwarding(Loopback):
        """Something in between that drops our header."""

        def answer(self, request):
            status, text = world.http(request.method, request.path, agent.token)
            return Reply(text.encode(), status)

    with proxying(in_process(world.host, agent.token), 0) as address:
        for bee in (World.client(None, address), World.client(without_a_socket(Forwarding()))):
            for ask in (bee.me, lambda bee=bee: bee.fact(1)):
                with pytest.raises(Loop):
                    ask()


def test_its_token_outlives_a_restart_and_is_made_anew_once_revoked(world, earwitness, monkeypatch):
    with serving(world.host, 0) as url:
        monkeypatch.setenv("EARWITNESS_URL", url)
        monkeypatch.setenv("EARWITNESS_TOKEN", WEARER_TOKEN)
        first = own_token(Laptop(), "bee-cli", ["todos"])
        assert own_token(Laptop(), "bee-cli", None) == first and "allowed todos" in earwitness("token", "list").out
        assert earwitness("token", "allow", "bee-cli", "places,photos").out == "Its scopes: photos, places.\n"
        assert "The scopes are" in earwitness("token", "create", "other", "--allow", "mail").err
        assert "Only the wearer" in earwitness("proxy", "--allow", "todos", EARWITNESS_TOKEN=first).err
        earwitness("token", "revoke", "bee-cli")
        assert own_token(Laptop(), "bee-cli", None) != first
    assert [token["scopes"] for token in world.api.get("tokens")["tokens"]] == [[]]
