"""MCP over Streamable HTTP at `/mcp`: stateless, with JSON replies."""

import asyncio
import json
from contextlib import closing, suppress

from mangum import Mangum
from mcp.server.transport_security import TransportSecuritySettings

from domain.errors import BadInput
from lambdas.bootstrap import engine_for
from lambdas.handlers import gateway
from lambdas.handlers.invocation import Context, Event
from lambdas.handlers.mcp.server import TOO_OLD, build, is_too_old
from lambdas.services.workflows.settings import MCP_FLOOR

VERSION = "mcp-protocol-version"


def handler(event: Event, context: Context) -> Event:
    engine = None
    try:
        engine = engine_for(context)
        who = engine, gateway.admit(engine, event)
        if event["requestContext"]["http"]["method"] != "POST":  # there is no stream to hold, and no session to end
            return gateway.secured({"statusCode": 405, "headers": {"Allow": "POST"}, "body": ""})
        event = _at_the_floor(event)
        security = TransportSecuritySettings(
            allowed_hosts=[event["headers"]["host"]], allowed_origins=[gateway.origin(event)]
        )
        # The SDK's session manager runs once only, so each invocation builds its own.
        app = build(lambda: who).streamable_http_app(
            json_response=True, stateless_http=True, transport_security=security
        )
        with closing(asyncio.new_event_loop()) as loop:
            asyncio.set_event_loop(loop)
            return gateway.secured(Mangum(app, lifespan="on")(event, context))  # type: ignore[arg-type]
    except Exception as error:
        return gateway.failure(engine, error)


def _at_the_floor(event: Event) -> Event:
    """Left to itself, the SDK serves a request that names no version in an older one."""
    version = event["headers"].get(VERSION)
    if version and not is_too_old(version):
        return event
    if version and not _is_handshake(event):
        raise BadInput(TOO_OLD)
    return {**event, "headers": {**event["headers"], VERSION: MCP_FLOOR}}


def _is_handshake(event: Event) -> bool:
    with suppress(ValueError, AttributeError):
        return bool(json.loads(gateway.body(event)).get("method") == "initialize")
    return False
