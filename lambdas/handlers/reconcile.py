"""Each minute, and when the listener hears something: one pass over Bee's changes."""

from lambdas.handlers.invocation import Context, Event, invocation, more_than
from lambdas.services.workflows.following.reconcile import reconcile

ONE_PAGE = 25  # seconds, with Bee at its slowest


def handler(event: Event, context: Context) -> None:
    with invocation(context) as engine:
        woken, thorough = bool(event.get("woken")), bool(event.get("thorough"))
        reconcile(engine, more_than(ONE_PAGE, context), woken=woken, thorough=thorough)
