"""Every way out: each route with each value of each parameter, each tool, and each command."""

import json
import re
from functools import cache
from itertools import product
from urllib.parse import urlencode

import typer

from cli.main import app
from cli.server import serving
from lambdas.handlers.api import resolver
from lambdas.handlers.v1.routes import ROUTES
from tests import routes as routing
from tests.routes import filled
from tests.world import WEARER_TOKEN, mcp

openapi, routes = cache(resolver.openapi), cache(routing.routes)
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


def without_echo(reply, asked):
    """`check` hands back the caller's own sentence, to say that it was not checked."""
    sentence = (asked or {}).get("sentence")
    for spelt in (sentence, json.dumps(sentence)[1:-1]) if sentence else ():
        reply = re.sub(rf'(?<="){re.escape(spelt)}(?=\\?")', "", reply)
    return reply


def ids(world, path):
    match path.split("/")[2] if "{" in path else None:
        case None:
            return [None]
        case "drift":
            cards = world.api.get("drift")
            return [card["id"] for card in (*cards["cards"], *cards["unsettled"])]
        case "backlog":
            return [group["key"] for group in world.api.get("backlog")["groups"]]
        case other:
            return list({"receipts": world.bee.facts, "conversations": world.bee.conversations}.get(other, [1]))


def through_routes(world, token, asked, wanted=lambda method: True, among=None):
    for method, path, body in (route for route in among or routes() if wanted(route[0])):
        bodies = [dict.fromkeys(body, text) for text in asked] if body and {"text", "sentence"} & {*body} else [body]
        some = ids(world, path) if method == "GET" else ids(world, path)[:3]
        for id, query, each in product(some, queries(path, method), bodies):
            target, more = re.sub(r"\{\w+\}", str(id), path), ""
            while more is not None:
                status, text = world.http(method, f"{target}{query}{more}", token, each)
                yield f"{method} {target}", without_echo(text, each)
                paged = status == 200 and query.startswith("?limit") and "audit" not in path
                more = (
                    (cursor := paged and json.loads(text)["next_cursor"]) and f"&cursor={cursor.replace('#', '%23')}"
                ) or None


def through_gateway(world, token, asked, wanted=lambda route: True):
    """Each route with each item that Bee has, and each value of each field. One that is not listed here fails."""
    bee, extras = world.bee, world.bee.extras
    listed = {"insights": extras.insights, "todoSuggestions": extras.suggestions, "photos": extras.photos}
    held = {"conversations": bee.conversations, "journals": bee.journals, "facts": bee.facts, "todos": bee.todos}
    held |= {"daily": extras.days, **{name: [item["id"] for item in items] for name, items in listed.items()}}
    needed = {"ids": list(bee.conversations), "query": "oat milk", "text": "Robin has a kiln", "completed": True}
    day = str(world.now.date())
    varied = {"query": asked, "limit": [3], "confirmed": [True, False], "filter": ["facts"], "sortBy": ["mostRecent"]}
    varied |= {name: [day] for name in ("from", "to", "start_date", "end_date")}
    varied |= {name: [] for name in ("id", "ids", "text", "completed", "cursor", "since", "until", "alarm_at")}
    varied |= {"min_visits": [1]}
    for route in filter(wanted, sorted(ROUTES, key=lambda route: route.method != "GET")):
        names = [field.alias or name for name, field in route.takes.model_fields.items()]
        base = {name: needed[name] for name in names if name in needed}
        variants = [base, *(base | {name: value} for name in names for value in varied[name])]
        ids = list(held[route.path.split("/")[2]]) if "{" in route.path else [None]
        for id, given in [*product(ids, variants[:1]), *product(ids[-1:], variants[1:])]:
            target = route.path.replace("{id}", str(id))
            while given is not None:
                query, body = (f"?{urlencode(given)}", None) if route.method == "GET" else ("", given)
                headers = [("Host", "127.0.0.1:8790"), ("Authorization", f"Bearer {token}")]
                _, kind, reply = world.host.http(route.method, target + query, headers, json.dumps(body or {}).encode())
                text = reply.decode() if "json" in kind["Content-Type"] else json.dumps(reply.decode("latin-1"))
                yield f"{route.method} {target}", text
                cursor = "limit" in given and json.loads(text).get("next_cursor")
                given = given | {"cursor": cursor} if cursor else None


def tools(world):
    return mcp(world, WEARER_TOKEN, "tools/list")[1]["result"]["tools"]


def through_tools(world, asked, among=None):
    # A tool asks what a route asks, so a few values show that it passes the gate too.
    some = {"conversation_id": world.bee.conversations, "fact_id": world.bee.facts, "text": asked, "sentence": asked}
    given = {name: list(values)[1:8:3] for name, values in (some | {"query": asked}).items()}
    for tool in among or tools(world):
        base, names = filled(tool["inputSchema"]), tool["inputSchema"]["properties"]
        varied = [{name: value} for name in names for value in given.get(name, [])]
        varied += [each | {"offset": offset} for each in varied for offset in OFFSETS if "offset" in names]
        for arguments in [{}, *varied]:
            reply = mcp(world, WEARER_TOKEN, "tools/call", name=tool["name"], arguments=base | arguments)[1]
            yield f"tool {tool['name']}", without_echo(json.dumps(reply), arguments)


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
