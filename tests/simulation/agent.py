"""An agent that reads through the API, MCP and the gateway, and looks for words that must be withheld.

Each time it reads the facts and one conversation through all three, and a few more routes and tools that its seed
picks. It reads all of them over many seeds.
"""

import json
import random
from typing import get_args

from lambdas.handlers.v1.routes import ROUTES
from lambdas.services.core.account import Scope
from tests.consent import doors
from tests.world import mcp

ASKED = ["Robin", "checkout retries three times"]  # no withheld word, which an answer might repeat
TOOLS = []  # listed once, for every seed
POSTED_TO_READ = ("why", "check", "titles", "search", "batch")


def reads(method, path):
    return method == "GET" or bool(set(path.split("/")) & set(POSTED_TO_READ))


class Agent:
    def __init__(self, seed):
        self.dice, self.token = random.Random(seed), None

    def read(self, week):
        withheld = week.withheld()
        for door, text in self.answers(week.world):
            assert not [word for word in withheld if word in text.lower()], f"a leak through the {door}: {text}"

    def answers(self, world):
        if self.token is None:
            self.token = world.api.post("tokens", name="helper", scopes=get_args(Scope))["token"]
        token, dice = self.token, self.dice
        TOOLS[:] = TOOLS or doors.tools(world)
        id = dice.choice(list(world.bee.conversations)[-3:] or [1])
        for path in ("/api/receipts", f"/api/conversations/{id}", "/v1/facts", f"/v1/conversations/{id}"):
            yield "API" if path.startswith("/api") else "gateway", world.http("GET", path, token)[1]
        call = {"name": "get_conversation", "arguments": {"conversation_id": id}}
        yield "MCP", json.dumps(mcp(world, token, "tools/call", **call))
        routes = dice.sample([route for route in doors.routes() if reads(*route[:2])], 2)
        yield from (("API", text) for _, text in doors.through_routes(world, token, ASKED, among=routes))
        bees = dice.sample([route for route in ROUTES if reads(route.method, route.path)], 2)
        yield from (("gateway", text) for _, text in doors.through_gateway(world, token, ASKED, bees.__contains__))
        yield from (("MCP", text) for _, text in doors.through_tools(world, ASKED, dice.sample(TOOLS, 1)))
