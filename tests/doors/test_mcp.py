"""The SDK's own client, over each transport."""

import json
import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import create_mcp_http_client, streamable_http_client

from cli.sample import sample_host
from cli.server import serving
from tests.world import WEARER_TOKEN, mcp

CALLS = {
    "check_assumption": {"sentence": "checkout retries three times"},
    "explain_fact": {"text": "why does Bee think I'm a lawyer?"},
    "list_receipts": {},
    "list_drift": {},
    "list_conversations": {},
    "get_conversation": {"conversation_id": 107},
    "summarize_conversation": {"conversation_id": 105},
    "get_consent": {},
    "get_audit": {},
    "about_me": {},
    "search_conversations": {"query": "oat milk", "since": "2020-01-01"},
    "read_conversation": {"conversation_id": 107},
    "skim_receipts": {},
}


def command(*args, **environment):
    return StdioServerParameters(command=sys.executable, args=["-m", "cli", "mcp", *args], env=os.environ | environment)


async def call_every_tool(server):
    async with Client(server) as client:
        assert {tool.name for tool in (await client.list_tools()).tools} == set(CALLS)
        results = {name: await client.call_tool(name, arguments) for name, arguments in CALLS.items()}
        missing = await client.call_tool("get_conversation", {"conversation_id": 999})
    assert missing.is_error and "Bee has no conversation 999" in missing.content[0].text
    return {name: result.structured_content for name, result in results.items()}


async def over_http(url, token):
    async with create_mcp_http_client({"Authorization": f"Bearer {token}"}) as http:
        return await call_every_tool(streamable_http_client(f"{url}mcp", http_client=http))


@pytest.mark.parametrize("transport", ["http", "stdio", "stdio in front of a stack"])
def test_every_tool_gives_the_downstream_view_even_to_the_wearers_token(transport):
    if transport == "stdio":
        found = anyio.run(call_every_tool, command("--demo"))
    else:
        with sample_host() as host, serving(host, 0) as url:
            host.once()
            token = host.engine.wearer_token()
            relay = command(EARWITNESS_URL=url, EARWITNESS_TOKEN=token)
            found = anyio.run(over_http, url, token) if transport == "http" else anyio.run(call_every_tool, relay)
    [claim] = found["check_assumption"]["claims"]
    assert (claim["verdict"], claim["value"], claim["actual"], claim["recurrence"]) == ("drifted", 3, 1, 4)
    assert claim["advice"].startswith("Act on the actual value, 1. Tell the human what changed")
    lawyer = found["explain_fact"]["receipts"][0]  # nobody has said whose voice that was
    assert (lawyer["verdict"], lawyer["fact"], lawyer["evidence"]["quote"]) == ("likely-tv", None, None)
    receipts = found["list_receipts"]["receipts"]
    assert len({receipt["verdict"] for receipt in receipts}) == 6 and any(receipt["withheld"] for receipt in receipts)
    assert [len(found["list_drift"][name]) for name in ("cards", "unsettled")] == [1, 1]
    codes = {each["refusal"]["code"] for each in found["list_conversations"]["conversations"] if each["refusal"]}
    assert len(codes) == 3 and found["summarize_conversation"]["refusal"]["code"] == "REFUSAL_CONSENT_REVOKED"
    assert found["get_conversation"]["lines"][0]["speaker"] == found["get_consent"]["participants"][0]["name"]
    assert "Robin drinks oat milk" in [fact["text"] for fact in found["about_me"]["facts"]]
    assert "oat milk" in found["search_conversations"]["results"][0]["snippet"]
    assert found["get_conversation"]["lines"][0]["text"] in found["read_conversation"]["text"]
    assert [each["fact"] for each in found["skim_receipts"]["receipts"]][:20] == [each["fact"] for each in receipts]
    assert found["get_audit"]["rows"] and not any(name in str(found) for name in ("Priya", "Dana", "Marek", "Tomas"))


def handshake(world, version, header=None):
    hello = {"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "old", "version": "1"}}
    return mcp(world, WEARER_TOKEN, "initialize", header, **hello)[1]["result"]["protocolVersion"]


@pytest.mark.parametrize("version", ["2024-11-05", "2025-03-26", "2025-06-18"])
def test_an_older_client_is_served_in_its_own_version(world, version):
    assert handshake(world, version) == version
    result = mcp(world, WEARER_TOKEN, "tools/call", version, name="about_me")[1]["result"]
    assert json.loads(result["content"][0]["text"]) == {"facts": [], "next_cursor": None}


def test_with_the_floor_on_nothing_is_served_in_an_older_version(world):
    world.api.post("settings", mcp_floor=True)
    assert {handshake(world, "2025-03-26", header) for header in (None, "2025-03-26")} == {"2025-11-25"}
    status, reply = mcp(world, WEARER_TOKEN, "tools/list", "2025-06-18")
    assert (status, reply["error"]) == (400, "This server speaks MCP 2025-11-25 or later.")


def pages(world, tool, leads, **arguments):
    given = {}
    while None not in given.values():
        reply = mcp(world, WEARER_TOKEN, "tools/call", name=tool, arguments=arguments | given)[1]
        yield (page := reply["result"]["structuredContent"])
        given = {leads: page[f"next_{leads}"]}


def test_the_compact_forms_are_paged_by_size_and_lose_nothing(world):
    said = [f"That makes {n} of them, I think." for n in range(40)]
    id = world.talk(*said, ("Unknown", "Does it?"), ("Unknown", "Really?"))
    facts = [world.bee.learn(f"Robin owns {n} hats", world.ago(days=n), confirmed=True) for n in range(2, 12)]
    world.settle()
    texts = [
        page["text"] for page in pages(world, "read_conversation", "offset", conversation_id=id, max_characters=500)
    ]
    assert len(texts) > 2 and max(map(len, texts)) <= 500 and all(" ".join(texts).count(line) == 1 for line in said)
    assert texts[-1].endswith("Unknown: [withheld: no consent recorded] x2")
    for tool, rows in (("about_me", "facts"), ("skim_receipts", "receipts")):
        found = [[row["id"] for row in page[rows]] for page in pages(world, tool, "cursor", max_characters=500)]
        assert len(found) > 1 and [id for page in found for id in page] == facts
