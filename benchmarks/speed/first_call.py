"""Run by `cold` in a process of its own: one invocation of the function that is named."""

import json
import re
import sys
import time
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from lambdas import bootstrap
from lambdas.adapters import aws
from lambdas.environment import Laptop

name = sys.argv[1]
handler = import_module(f"lambdas.handlers.{name}").handler
clients = [aws.client(service) for service in ("dynamodb", "sqs", "secretsmanager")]
engine, event = replace(bootstrap.laptop_engine(Laptop()), wearer_token=lambda: "token"), {}
if name == "worker":
    event = {"Records": [{"messageId": "0", "body": json.dumps({"kind": "fact", "id": 11})}]}
elif name in ("api", "mcp"):
    from cli.events import http_event

    headers = [("Host", "127.0.0.1"), ("Authorization", "Bearer token"), ("Content-Type", "application/json")]
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "list_receipts"}}
    target = ("GET", "/api/receipts") if name == "api" else ("POST", "/mcp")
    event = http_event(
        *target, [*headers, ("Accept", "application/json, text/event-stream")], json.dumps(call).encode()
    )
ends = time.monotonic() + (51 if name == "listen" else 100)
context = SimpleNamespace(engine=engine, get_remaining_time_in_millis=lambda: 1000 * (ends - time.monotonic()))
answer = handler(event, context) or {}
assert answer.get("statusCode", 200) == 200 and not answer.get("batchItemFailures"), answer
peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
print(json.dumps({"seconds": time.process_time(), "megabytes": peak, "runtimes": int("onnxruntime" in sys.modules)}))
