"""Holds Bee's stream for as long as one invocation may."""

import threading

from lambdas.handlers.invocation import Context, Event, invocation, more_than
from lambdas.services.workflows.following.listen import listen

UNTIL_NEXT_PING = 50  # seconds; a silent stream gives control back no sooner


def handler(event: Event, context: Context) -> None:
    with invocation(context) as engine:
        listen(engine, more_than(UNTIL_NEXT_PING, context), getattr(context, "stop", threading.Event()))
