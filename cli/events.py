"""An HTTP request as the event that API Gateway would make of it, and back."""

import base64
from collections.abc import Iterable
from urllib.parse import parse_qs

from lambdas.handlers.gateway import body
from lambdas.handlers.invocation import Event


def http_event(method: str, target: str, headers: Iterable[tuple[str, str]], content: bytes = b"") -> Event:
    path, _, query = target.partition("?")
    parameters = {name: ",".join(values) for name, values in parse_qs(query, keep_blank_values=True).items()}
    http = {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "127.0.0.1"}
    return {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": path,
        "rawQueryString": query,
        "queryStringParameters": parameters,
        "headers": {**{name.lower(): value for name, value in headers}, "x-forwarded-proto": "http"},
        "requestContext": {"http": http, "stage": "$default"},
        "body": base64.b64encode(content).decode(),
        "isBase64Encoded": True,
    }


def http_reply(response: Event) -> tuple[int, dict[str, str], bytes]:
    headers = {name: value for name, value in response["headers"].items() if name.lower() != "content-length"}
    return response["statusCode"], headers, body(response)
