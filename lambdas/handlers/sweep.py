"""Daily: retention, what the feed missed, and beliefs that production has left behind."""

from lambdas.handlers.invocation import Context, Event, invocation, more_than
from lambdas.services.workflows.following.sweep import sweep

TO_FINISH = 45  # seconds


def handler(event: Event, context: Context) -> None:
    with invocation(context) as engine:
        sweep(engine, more_than(TO_FINISH, context))
