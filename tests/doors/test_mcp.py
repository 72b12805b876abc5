"""The SDK's own client, over each transport."""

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
    assert found["explain_fact"]["receipts"][0]["evidence"]["quote"].startswith("I'm a criminal lawyer")
    receipts = found["list_receipts"]["receipts"]
    assert len({receipt["verdict"] for receipt in receipts}) == 6 and any(receipt["withheld"] for receipt in receipts)
    assert [len(found["list_drift"][name]) for name in ("cards", "unsettled")] == [1, 1]
    codes = {each["refusal"]["code"] for each in found["list_conversations"]["conversations"] if each["refusal"]}
    assert len(codes) == 3 and found["summarize_conversation"]["refusal"]["code"] == "REFUSAL_CONSENT_REVOKED"
    assert found["get_conversation"]["lines"][0]["speaker"] == found["get_consent"]["participants"][0]["name"]
    assert found["get_audit"]["rows"] and not any(name in str(found) for name in ("Priya", "Dana", "Marek", "Tomas"))


@pytest.mark.parametrize("header", [None, "2025-03-26"])
def test_an_older_handshake_is_answered_with_the_floor(world, header):
    hello = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "old", "version": "1"}}
    assert mcp(world, WEARER_TOKEN, "initialize", header, **hello)[1]["result"]["protocolVersion"] == "2025-11-25"


def test_no_request_is_served_in_an_older_dialect(world):
    assert mcp(world, WEARER_TOKEN, "tools/list", "2025-06-18") == (
        400,
        {"error": "This server speaks MCP 2025-11-25 or later."},
    )
