"""One dashboard. Custom metrics cost money each month, so whatever has kinds is a query over the logs."""

from collections.abc import Sequence

from aws_cdk import Aws, Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from constructs import Construct

from infrastructure.signals import Signals
from lambdas.services.core.ports import Metric

HOUR = Duration.hours(1)
ACTED_ON: tuple[Metric, ...] = ("Reminders", "Forgotten", "Cards")


class Dashboard(Construct):
    def __init__(self, scope: Construct, id: str, signals: Signals, alarms: Sequence[cloudwatch.IAlarm]) -> None:
        super().__init__(scope, id)
        self._signals = signals
        self.name = f"{Aws.STACK_NAME}-{Aws.REGION}"  # one list of names serves all regions
        cloudwatch.Dashboard(
            self,
            "Dashboard",
            dashboard_name=self.name,
            default_interval=Duration.days(1),
            widgets=[
                [cloudwatch.AlarmStatusWidget(title="Alarms", alarms=alarms, width=24, height=2)],
                self._heard_and_acted_on(),
                self._outcomes(),
                self._keeping_up(),
                self._health(),
            ],
        )

    def _heard_and_acted_on(self) -> list[cloudwatch.IWidget]:
        ours = self._signals.ours
        totals = [ours("LinesHeard"), ours("Receipts"), *map(ours, ACTED_ON)]
        return [
            cloudwatch.SingleValueWidget(
                title="In all", metrics=totals, set_period_to_time_range=True, width=8, height=6
            ),
            _graph("Heard", ours("LinesHeard", HOUR), ours("Receipts", HOUR)),
            _graph("Acted on", *(ours(name, HOUR) for name in ACTED_ON)),
        ]

    def _outcomes(self) -> list[cloudwatch.IWidget]:
        return [
            self._query("Verdicts on facts", "receipt", "count_distinct(fact_id) as facts by verdict"),
            self._query("Verdicts on claims", "claim", "count_distinct(card) as claims by verdict"),
            self._query("Decisions", "decision", "count(*) as decisions by decision, via"),
            self._query("Dismissals", "dismissal", "count_distinct(card) as cards by bin(1d)"),
            self._query("Refusals", "refusal", "count(*) as refusals by code"),
            self._query("Failed jobs", "job failed", "count(*) as failures by kind, problem"),
        ]

    def _keeping_up(self) -> list[cloudwatch.IWidget]:
        queues = self._signals.queues
        lanes = (queues.live, queues.backlog)
        depths = (
            q.metric_approximate_number_of_messages_visible(label=q.node.id) for q in (*lanes, queues.dead_letters)
        )
        return [
            _graph("The cursor's age", self._signals.cursor_age),
            _graph("Queue depth", *depths),
            _graph(
                "The oldest job's age", *(q.metric_approximate_age_of_oldest_message(label=q.node.id) for q in lanes)
            ),
        ]

    def _health(self) -> list[cloudwatch.IWidget]:
        signals, http = self._signals, self._signals.gateway.http
        crashes = (function.metric_errors(label=function.node.id) for function in signals.functions)
        busy = (signals.schedules.reconcile, signals.worker)
        durations = (function.metric_duration(label=function.node.id, statistic="p95") for function in busy)
        return [
            _graph(
                "Errors", *crashes, signals.ours("Failures"), signals.ours("TokenRejected"), http.metric_server_error()
            ),
            _graph("Latency, 95th percentile", http.metric_latency(label="Requests", statistic="p95"), *durations),
            _graph("Throttles", *(function.metric_throttles(label=function.node.id) for function in signals.functions)),
        ]

    def _query(self, title: str, event: str, stats: str) -> cloudwatch.IWidget:
        functions = (self._signals.worker, self._signals.gateway.api, self._signals.gateway.mcp)
        return cloudwatch.LogQueryWidget(
            title=title,
            log_group_names=[function.log_group.log_group_name for function in functions],
            query_lines=[f'filter message = "{event}"', f"stats {stats}"],
            width=8,
        )


def _graph(title: str, *metrics: cloudwatch.IMetric) -> cloudwatch.IWidget:
    return cloudwatch.GraphWidget(title=title, left=[*metrics], left_y_axis=cloudwatch.YAxisProps(min=0), width=8)
