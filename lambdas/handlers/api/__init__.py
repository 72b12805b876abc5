"""The page at `/`, JSON under `/api/`, and Bee's own API under `/v1/`."""

import threading

from lambdas.bootstrap import engine_for
from lambdas.handlers import gateway, v1
from lambdas.handlers.api.caller import CURRENT
from lambdas.handlers.api.page import page
from lambdas.handlers.api.resolver import app
from lambdas.handlers.invocation import Context, Event

# Powertools keeps the current event on the resolver's class, so on a threaded host requests must take turns.
_one_at_a_time = threading.Lock()


def handler(event: Event, context: Context) -> Event:
    if event["rawPath"].startswith("/v1/"):
        return v1.handler(event, context)
    engine = None
    try:
        if static := page(event):
            return gateway.secured(static)
        engine = engine_for(context)
        caller = gateway.admit(engine, event)
        CURRENT.set((engine, caller.as_agent() if _as_agent(event) else caller))
        with _one_at_a_time:
            return gateway.secured(app.resolve(event, context))  # type: ignore[arg-type]
    except Exception as error:
        return gateway.failure(engine, error)


def _as_agent(event: Event) -> bool:
    """Anything but a plain `wearer` gives the narrower view, so that a typo shows too little, never too much."""
    return bool((event.get("queryStringParameters") or {}).get("as", "wearer") != "wearer")
