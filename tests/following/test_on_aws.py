"""The handlers as Lambda runs them, on moto: a schedule, SQS, DynamoDB and an API Gateway event."""

import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import boto3
import pytest

from cli.events import http_event
from fixtures.bee import SimulatedBee
from lambdas import bootstrap
from lambdas.handlers import api, reconcile, sweep, worker
from tests.on_moto import make_table
from tests.world import BEE_TOKEN, ME, REMEMBERING, WEARER_TOKEN

SCHEDULE = {"source": "aws.events", "detail-type": "Scheduled Event", "detail": {}}
CONTEXT = SimpleNamespace(get_remaining_time_in_millis=lambda: 120_000)


class Stack:
    def __init__(self, bee):
        self.bee, self.sqs, self.secrets = bee, boto3.client("sqs"), boto3.client("secretsmanager")
        self.queues = {name: self.sqs.create_queue(QueueName=name)["QueueUrl"] for name in ("live", "backlog", "dead")}
        self.environment = {
            "TABLE": make_table(),
            "LIVE_QUEUE": self.queues["live"],
            "BACKLOG_QUEUE": self.queues["backlog"],
            "DEAD_LETTER_QUEUE": self.queues["dead"],
            "TOKENS_SECRET": self.secrets.create_secret(Name="tokens", SecretString="{}")["ARN"],
            "WEARER_SECRET": self.secrets.create_secret(Name="wearer", SecretString=WEARER_TOKEN)["ARN"],
        }
        self.bodies, self.failed = [], []

    def connect(self):
        self.secrets.put_secret_value(SecretId="tokens", SecretString=json.dumps({"bee": BEE_TOKEN}))

    def minute(self):
        reconcile.handler(SCHEDULE, CONTEXT)
        while any([self.deliver(self.queues["live"]), self.deliver(self.queues["backlog"])]):
            pass

    def deliver(self, url):
        messages = self.sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10).get("Messages", [])
        records = [{"messageId": m["MessageId"], "body": m["Body"], "eventSource": "aws:sqs"} for m in messages]
        failures = worker.handler({"Records": records}, CONTEXT)["batchItemFailures"] if records else []
        for message in messages:
            self.bodies.append(json.loads(message["Body"]))
            if {"itemIdentifier": message["MessageId"]} in failures:
                self.failed.append(self.bodies[-1])
            else:
                self.sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
        return bool(messages)

    def ask(self, path, token=WEARER_TOKEN):
        headers = [("Host", "api.example.com"), ("Authorization", f"Bearer {token}")]
        response = api.handler(http_event("GET", f"/api/{path}", headers), CONTEXT)
        return response["statusCode"], json.loads(response["body"])


@pytest.fixture
def stack(moto, monkeypatch):
    with SimulatedBee(BEE_TOKEN) as bee:
        stack = Stack(bee)
        monkeypatch.setenv("BEE_API_URL", bee.url)
        for name, value in stack.environment.items():
            monkeypatch.setenv(f"EARWITNESS_{name}", value)
        bootstrap.aws_engine.cache_clear()
        monkeypatch.setattr(bootstrap, "LocalModels", lambda *_: REMEMBERING)
        yield stack
        bootstrap.aws_engine.cache_clear()


def test_it_idles_quietly_until_there_is_a_token(stack, capsys):
    stack.minute()
    sweep.handler(SCHEDULE, CONTEXT)
    assert not stack.bee.requests and not stack.bodies and not capsys.readouterr().out
    assert stack.ask("receipts") == (200, {"receipts": [], "next_cursor": None})


def test_from_a_schedule_to_a_receipt_and_from_a_tick_to_forgotten(stack, capsys):
    bee, old = stack.bee, datetime.now(UTC) - timedelta(days=3)
    bee.converse([(ME, "I only drink oat milk now.")], old)
    milk, kiln = bee.learn("Robin drinks oat milk", old + timedelta(minutes=9)), bee.learn("Robin owns a kiln")
    stack.connect()
    stack.minute()
    verdicts = {receipt["fact_id"]: receipt["verdict"] for receipt in stack.ask("receipts")[1]["receipts"]}
    assert verdicts == {milk: "supported", kiln: "no-evidence"}
    [todo] = bee.todos
    bee.tick(todo)
    stack.minute()
    assert stack.ask(f"receipts/{kiln}")[1]["decision"] == "forgotten" and list(bee.facts) == [milk]
    assert stack.ask("receipts", "guess")[0] == 401
    assert stack.ask("settings")[1]["storage"]["Store"] == "DynamoDB"
    assert not stack.failed and all(set(body) == {"kind", "id"} for body in stack.bodies)
    logged = capsys.readouterr().out
    assert '"Name":"Forgotten"' in logged and not any(word in logged for word in ("milk", "kiln", BEE_TOKEN))


def test_only_the_failed_job_of_a_batch_is_reported(stack):
    bad, good = stack.bee.learn("Robin owns a kiln"), stack.bee.learn("Robin owns a tuba")
    stack.bee.fail(400, f"/v1/facts/{bad}")
    stack.connect()
    stack.minute()
    assert stack.failed == [{"kind": "fact", "id": bad}]
    assert stack.ask(f"receipts/{good}")[1]["verdict"] == "no-evidence"
