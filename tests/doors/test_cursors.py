"""Every list refuses a cursor that it cannot have given."""

import json
from typing import get_args
from urllib.parse import quote

import pytest

from lambdas.handlers.v1.routes import ROUTES
from lambdas.services.core.account import Scope
from tests.consent.doors import openapi, tools
from tests.world import mcp

BAD = ["nonsense", "0", "~", "1789376400000#1"]


@pytest.mark.parametrize("cursor", BAD)
def test_the_api_answers_400(world, cursor):
    taking = {path: methods.get("get", {}).get("parameters", []) for path, methods in openapi()["paths"].items()}
    lists = [path for path, parameters in taking.items() if "cursor" in (each["name"] for each in parameters)]
    assert len(lists) >= 5
    for path in lists:
        status, text = world.http("GET", f"{path}?outcome=claim&cursor={quote(cursor)}")
        assert status == 400 and "not a cursor of this list" in text, path


def test_each_tool_answers_with_an_error(world):
    lists = [tool["name"] for tool in tools(world) if "cursor" in tool["inputSchema"]["properties"]]
    assert len(lists) >= 5
    for name in lists:
        result = mcp(world, world.agent_token, "tools/call", name=name, arguments={"cursor": BAD[0]})[1]["result"]
        assert result["isError"] and "not a cursor of this list" in result["content"][0]["text"], name


def test_the_gateway_answers_as_bee_does(world):
    token = world.api.post("tokens", name="trusted", scopes=get_args(Scope))["token"]
    lists = [route.path for route in ROUTES if "cursor" in route.takes.model_fields]
    assert len(lists) >= 8
    for path in lists:
        status, text = world.http("GET", f"{path}?cursor={BAD[0]}", token)
        assert (status, json.loads(text).get("error")) == (400, "invalid_cursor"), path
