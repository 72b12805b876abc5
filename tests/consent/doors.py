"""Every way out: each route with each value of each parameter, each tool, and each command."""

import json
import re
from functools import cache
from itertools import product

import typer

from cli.main import app
from cli.server import serving
from lambdas.handlers.api import resolver
from tests.routes import filled, routes
from tests.world import WEARER_TOKEN, mcp

openapi = cache(resolver.openapi)
OFFSETS = (1,)  # no planted conversation has more lines after its first


def queries(path, method):
    """No parameter, then each value that tells one answer from another."""
    document = openapi()
    yield ""
    for parameter in document["paths"][path][method.lower()].get("parameters", []):
        name, schema = parameter["name"], parameter["schema"]
        kinds = [
            document["components"]["schemas"].get(each.get("$ref", "").rpartition("/")[2], each)
            for each in schema.get("anyOf", [schema])
        ]
        listed = [value for kind in kinds for value in kind.get("enum", [])]
        given = {
            "offset": OFFSETS,
            "limit": [3],
            "days": [366],
            "outcome": ["claim", "drift"],
            "at": ["10:01"],
            "cursor": [],
        }
        if parameter["in"] == "query":
            yield from (f"?{name}={value}" for value in listed or given[name])


def ids(world, path):
    cards = world.api.get("drift")
    by_route = {
        "receipts": world.bee.facts,
        "conversations": world.bee.conversations,
        "drift": [card["id"] for card in (*cards["cards"], *cards["unsettled"])],
        "backlog": [group["key"] for group in world.api.get("backlog")["groups"]],
    }
    return list(by_route.get(path.split("/")[2], [1])) if "{" in path else [None]


def through_routes(world, token, asked, wanted=lambda method: True):
    for method, path, body in (route for route in routes() if wanted(route[0])):
        bodies = [dict.fromkeys(body, text) for text in asked] if body and {"text", "sentence"} & {*body} else [body]
        some = ids(world, path) if method == "GET" else ids(world, path)[:3]
        for id, query, each in product(some, queries(path, method), bodies):
            target, more = re.sub(r"\{\w+\}", str(id), path), ""
            while more is not None:
                status, text = world.http(method, f"{target}{query}{more}", token, each)
                yield f"{method} {target}", text
                paged = status == 200 and query.startswith("?limit") and "audit" not in path
                more = (
                    (cursor := paged and json.loads(text)["next_cursor"]) and f"&cursor={cursor.replace('#', '%23')}"
                ) or None


def through_tools(world, asked):
    # A tool asks what a route asks, so a few values show that it passes the gate too.
    some = {"conversation_id": world.bee.conversations, "fact_id": world.bee.facts, "text": asked, "sentence": asked}
    given = {name: list(values)[1:8:3] for name, values in some.items()}
    for tool in mcp(world, WEARER_TOKEN, "tools/list")[1]["result"]["tools"]:
        base, names = filled(tool["inputSchema"]), tool["inputSchema"]["properties"]
        varied = [{name: value} for name in names for value in given.get(name, [])]
        varied += [each | {"offset": offset} for each in varied for offset in OFFSETS if "offset" in names]
        for arguments in [{}, *varied]:
            reply = mcp(world, WEARER_TOKEN, "tools/call", name=tool["name"], arguments=base | arguments)[1]
            yield f"tool {tool['name']}", json.dumps(reply)


def through_commands(world, earwitness, token):
    given = {"id": list(world.bee.conversations)[:2], "text": ["collects"], "sentence": ["checkout retries twice"]}
    given |= {"outcome": ["all"]}
    with serving(world.host, 0) as url:
        for name, command in typer.main.get_command(app).commands.items():
            options = {option for parameter in command.params for option in parameter.opts}
            if {"--as", "--demo"} <= options:
                values = [[value] for parameter in command.params for value in given.get(parameter.name, [])] or [[]]
                for value, form in product(values, [[], *([flag] for flag in options & {"--json", "--md", "--csv"})]):
                    ran = earwitness(name, *value, *form, EARWITNESS_URL=url, EARWITNESS_TOKEN=token)
                    yield f"command {name}", ran.out + ran.err
