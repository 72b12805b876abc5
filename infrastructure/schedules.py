"""The functions that a clock starts: reconcile, sweep and, if it is wanted, listen."""

from aws_cdk import Duration
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from constructs import Construct

from infrastructure.function import SMALL, Function, Handlers

SWEEP_TRIES = 3


class Schedules(Construct):
    def __init__(self, scope: Construct, id: str, handlers: Handlers, *, listener: bool) -> None:
        super().__init__(scope, id)
        self.reconcile = handlers.function(self, "reconcile", SMALL, seconds=110)  # within its lease
        self._run(self.reconcile, events.Schedule.rate(Duration.minutes(1)))

        self.sweep = handlers.function(self, "sweep", SMALL, seconds=900)
        self._run(self.sweep, events.Schedule.rate(Duration.days(1)), tries=SWEEP_TRIES, within=Duration.hours(6))

        self.listen = self._listener(handlers) if listener else None

    def _listener(self, handlers: Handlers) -> Function:
        listen = handlers.function(self, "listen", {"memory_size": 160}, seconds=900)
        self._run(listen, events.Schedule.rate(Duration.minutes(14)))
        listen.add_environment("EARWITNESS_RECONCILE_FUNCTION", self.reconcile.function_name)
        listen.allow(["lambda:InvokeFunction"], [self.reconcile.function_arn])
        return listen

    def _run(self, function: Function, when: events.Schedule, tries: int = 1, within: Duration | None = None) -> None:
        """Unless told otherwise, a run that fails or is late is dropped: the next one does its work."""
        function.configure_async_invoke(retry_attempts=tries - 1, max_event_age=within or Duration.minutes(1))
        events.Rule(self, f"{function.node.id}Schedule", schedule=when, targets=[targets.LambdaFunction(function)])
