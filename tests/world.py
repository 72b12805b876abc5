"""The real handlers and adapters, a simulated Bee, and a clock that moves only when it is told to."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import product
from string import ascii_lowercase

import httpx

from cli.client import in_process
from cli.host import Host
from fixtures.bee import SimulatedBee
from fixtures.loopback import Request
from lambdas.adapters.bee.client import BeeClient
from lambdas.adapters.bee.connection import Connection
from lambdas.adapters.queues import LocalQueues
from lambdas.adapters.registry_file import load_registry
from lambdas.adapters.sqlite import SqliteStore
from lambdas.handlers import reconcile, sweep
from lambdas.services.core.engine import Engine
from tests.answers import remembered
from tests.models import MODELS
from tests.production import sources

MONDAY = datetime(2026, 9, 14, 9, tzinfo=UTC)  # 10:00 in the wearer's zone
BEE_TOKEN = "bee-secret-4f9a1c77"
WEARER_TOKEN = "ew_wearer_for_tests"
ME, UNKNOWN = "Robin", "Unknown"


class RememberingModels:
    """The real models, asked each question once. Test processes share the answers, until the models change."""

    ready = True

    def read(self, queries):
        return remembered(MODELS.read, queries)

    def embed(self, texts):
        return remembered(MODELS.embed, texts)

    def sketch(self, texts):
        return remembered(MODELS.sketch, texts)

    def names(self, texts):
        return remembered(MODELS.names, texts)


REMEMBERING = RememberingModels()


class Recorder:
    def __init__(self):
        self.logs, self.metrics = [], []

    def log(self, event, **fields):
        self.logs.append({"event": event, **fields})

    def count(self, metric, value=1):
        self.metrics.append((metric, value))


class RecordingQueues(LocalQueues):
    def __init__(self):
        super().__init__()
        self.sent = []

    def send(self, lane, jobs):
        self.sent += [(lane, job) for job in jobs]
        super().send(lane, jobs)


def mcp(world, token, method, version="2025-11-25", **params):
    """One request to /mcp, as (status, reply)."""
    headers = {"Host": "127.0.0.1:8790", "Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    headers |= {"Accept": "application/json, text/event-stream"} | (
        {"MCP-Protocol-Version": version} if version else {}
    )
    call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    status, _, body = world.host.http("POST", "/mcp", list(headers.items()), call)
    return status, json.loads(body)


def without_a_socket(service):
    def answer(request):
        sent = Request(request.method, request.url.path, dict(request.url.params), request.headers, request.read())
        if (reply := service.answer(sent)) is None:
            raise httpx.ReadError("The connection was dropped.")
        body = {"content" if isinstance(reply.body, bytes) else "json": reply.body}
        return httpx.Response(reply.status, headers=reply.headers, **body)

    return httpx.MockTransport(answer)


class World:
    def __init__(self, store=None, models=REMEMBERING, now=MONDAY, bee=None):
        self.now, self.clock_error = now, timedelta()  # the second is this machine's, and not Bee's
        self.bee = bee or SimulatedBee(BEE_TOKEN, lambda: self.now)
        self.telemetry, self.queues = Recorder(), RecordingQueues()
        engine = Engine(
            store=store or SqliteStore(),
            queues=self.queues,
            unverified_bee=self.client(without_a_socket(self.bee)),
            models=models,
            telemetry=self.telemetry,
            machine_clock=lambda: self.now + self.clock_error,
            wearer_token=lambda: WEARER_TOKEN,
            wake=self.queues.woken.set,
        )
        self.host = Host(engine)
        self.api = in_process(self.host, WEARER_TOKEN)

    @property
    def engine(self):
        return self.host.engine

    @staticmethod
    def client(transport, url="http://127.0.0.1:9", token=BEE_TOKEN):
        return BeeClient(Connection(url, lambda: token, token_optional=True, back_off=0, transport=transport))

    def follow(self, registry, **services):
        """Turn drift on. `services` are the simulated sources that the registry names."""
        self.rebuild(
            registry=load_registry(registry), sources=sources(registry.parent, clock=lambda: self.now, **services)
        )

    def rebuild(self, **parts):
        """The same store and Bee, under an engine with other parts."""
        self.host.engine = replace(self.engine, **parts)

    @cached_property
    def agent_token(self):
        return self.api.post("tokens", name="helper")["token"]

    @property
    def agent(self):
        return in_process(self.host, self.agent_token)

    def http(self, method, target, token=WEARER_TOKEN, body=None):
        """As (status, text), where `api` would raise."""
        headers = [("Host", "127.0.0.1:8790"), ("Content-Type", "application/json")]
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        signed = [("Authorization", f"Bearer {token}")] if token else []
        status, _, reply = self.host.http(method, target, headers + signed, content)
        return status, reply.decode()

    def wait(self, **span):
        self.now += timedelta(**span)

    def ago(self, **span):
        return self.now - timedelta(**span)

    def reconcile(self, **event):
        reconcile.handler(event, self.host.context())

    def drain(self):
        while job := self.queues.receive("live") or self.queues.receive("backlog"):
            self.host.work(job)

    def minute(self, count=1):
        """As on AWS: the scheduled pass, and whatever it queued."""
        for _ in range(count):
            self.wait(minutes=1)
            self.reconcile()
            self.drain()

    def sweep(self):
        sweep.handler({}, self.host.context())
        self.drain()

    def settle(self):
        """As `earwitness once` does, leaving nothing due."""
        self.wait(seconds=10)
        assert self.host.once() == []

    def hear(self, fact, *said, summary=None, **learnt):
        """A conversation, then Bee's fact about it. Each of `said` is the wearer's words, or (label, words)."""
        if said:
            self.talk(*said, summary=summary)
        self.wait(minutes=6)
        return self.bee.learn(fact, **learnt)

    def talk(self, *said, **options):
        self.wait(minutes=1)
        return self.bee.converse([(ME, each) if isinstance(each, str) else each for each in said], **options)

    def receipt(self, id):
        return self.api.get(f"receipts/{id}")

    def consent(self, name, state, **more):
        return self.api.post("consent/people", name=name, state=state, **more)

    def ringing(self):
        return [todo for todo in self.bee.todos.values() if not todo["completed"]]

    def reminder(self, about):
        [todo] = [todo for todo in self.bee.todos.values() if f":{about}]" in todo["text"]]
        return todo

    def calls(self, method, path=""):
        return [request for request in self.bee.requests if request.method == method and path in request.path]

    def stored(self):
        """Every item, as text."""
        partitions = ("host", str(self.bee.me["id"]))
        prefixes = product(partitions, ascii_lowercase)  # DynamoDB takes no empty one
        items = (item for where in prefixes for item in self.engine.store.query(*where, None, 10**6, False))
        return "\n".join(f"{item.key} {item.data}" for item in items)
