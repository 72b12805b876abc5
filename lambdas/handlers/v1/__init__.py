"""Bee's API at `/v1/`, for agents. Whoever calls gets the downstream view."""

import base64
import json
from urllib.parse import unquote

from pydantic import ValidationError

from domain.errors import BadInput, NotFound
from lambdas.bootstrap import engine_for
from lambdas.handlers import gateway
from lambdas.handlers.invocation import Context, Event
from lambdas.handlers.v1.routes import ROUTES, Route
from lambdas.services.consent.conversations import refuse_in_a_pause
from lambdas.services.core.access import Caller
from lambdas.services.core.browsing import Image
from lambdas.services.core.cursors import BadCursor
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import FOLLOWER, VIA, CursorRefused, Loop
from lambdas.services.workflows.gateway.replies import Json


def handler(event: Event, context: Context) -> Event:
    engine = None
    try:
        if FOLLOWER in event["headers"]:
            raise Loop
        engine = engine_for(context)
        answer = _answer(engine, gateway.admit(engine, event).as_agent(), event)
    except (CursorRefused, BadCursor) as refusal:
        too_old = isinstance(refusal, CursorRefused) and refusal.too_old
        # Bee's client looks for these words.
        return _json(400, {"error": "cursor_too_old" if too_old else "invalid_cursor", "code": CursorRefused.code})
    except Exception as error:
        return failure(engine, error)
    if isinstance(answer, Image):
        image = {"body": base64.b64encode(answer.content).decode(), "isBase64Encoded": True}
        return gateway.secured({"statusCode": 200, "headers": {"Content-Type": answer.media_type}, **image})
    return _json(200, answer)


def failure(engine: Engine | None, error: Exception) -> Event:
    response = gateway.failure(engine, error)
    return response | {"body": json.dumps({**json.loads(response["body"]), VIA: True})}


def _answer(engine: Engine, caller: Caller, event: Event) -> Json | Image:
    route, in_path = _route(event["requestContext"]["http"]["method"], event["rawPath"])
    if route.path != "/v1/me":
        refuse_in_a_pause(engine, caller)
    try:
        sent = json.loads(gateway.body(event) or "{}")
        asked = route.takes.model_validate({**(event.get("queryStringParameters") or {}), **sent, **in_path})
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}.") from None
    except (ValueError, TypeError, RecursionError):
        raise BadInput("The request must be a JSON object in UTF-8.") from None
    return route.answer(engine, caller, asked)


def _route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    given = path.rstrip("/").split("/")
    for route in ROUTES:
        parts = route.path.split("/")
        same = (ours in (theirs, "{id}") for ours, theirs in zip(parts, given, strict=True))
        if route.method == method and len(parts) == len(given) and all(same):
            return route, {"id": unquote(given[parts.index("{id}")])} if "{id}" in parts else {}
    raise NotFound("Earwitness's gateway does not serve that address, or not for that method.")


def _json(status: int, answer: Json) -> Event:
    headers = {"Content-Type": "application/json"}
    return gateway.secured({"statusCode": status, "headers": headers, "body": json.dumps({**answer, VIA: True})})
