"""What the API and MCP share: who is calling through API Gateway, and how a failure is answered."""

import base64
import json

from domain import errors
from lambdas.handlers.invocation import Event
from lambdas.services.core.access import Caller, authenticate
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly

MOST_BYTES = 1_000_000

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class TooLarge(errors.BadInput):
    code = "too-large"

    def __init__(self) -> None:
        super().__init__("A request may hold at most 1 MB.")


STATUSES: dict[type[errors.Problem], int] = {
    TooLarge: 413,
    errors.BadInput: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Unavailable: 503,
}


def admit(engine: Engine, event: Event) -> Caller:
    scheme, _, token = event["headers"].get("authorization", "").partition(" ")
    caller = authenticate(engine, token.strip() if scheme.lower() == "bearer" else None, f"{origin(event)}/")
    if len(body(event)) > MOST_BYTES:
        raise TooLarge
    return caller


def origin(event: Event) -> str:
    return f"{event['headers'].get('x-forwarded-proto', 'https')}://{event['headers']['host']}"


def body(event: Event) -> bytes:
    text: str = event.get("body") or ""
    return base64.b64decode(text) if event.get("isBase64Encoded") else text.encode()


def failure(engine: Engine | None, error: Exception) -> Event:
    problem = plainly(error)
    status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 500)
    if status >= 500 and engine:
        engine.telemetry.log("request failed", problem=str(problem))
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    headers = {"Content-Type": "application/json", **challenge}
    answer = {"error": str(problem), "code": problem.code if problem is error else errors.Problem.code}
    return secured({"statusCode": status, "headers": headers, "body": json.dumps(answer)})


def secured(response: Event) -> Event:
    return {**response, "headers": {**response.get("headers", {}), **HEADERS}}
