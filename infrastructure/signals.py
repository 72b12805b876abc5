"""What the dashboard and the alarms look at."""

from dataclasses import dataclass

from aws_cdk import Duration, Stack
from aws_cdk import aws_cloudwatch as cloudwatch

from infrastructure.function import Function
from infrastructure.gateway import Gateway
from infrastructure.queues import Queues
from infrastructure.schedules import Schedules
from lambdas.adapters.telemetry import NAMESPACE
from lambdas.services.core.ports import Metric

FIVE_MINUTES = Duration.minutes(5)


@dataclass(frozen=True)
class Signals:
    queues: Queues
    schedules: Schedules
    worker: Function
    gateway: Gateway

    @property
    def functions(self) -> list[Function]:
        scheduled = (self.schedules.reconcile, self.schedules.sweep, self.schedules.listen)
        return [*filter(None, scheduled), self.worker, self.gateway.api, self.gateway.mcp]

    def ours(self, name: Metric, period: Duration = FIVE_MINUTES, statistic: str = "Sum") -> cloudwatch.Metric:
        service = {"service": Stack.of(self.worker).stack_name}
        return cloudwatch.Metric(
            namespace=NAMESPACE, metric_name=name, dimensions_map=service, period=period, statistic=statistic
        )

    @property
    def cursor_age(self) -> cloudwatch.Metric:
        return self.ours("CursorAge", statistic="Maximum")
