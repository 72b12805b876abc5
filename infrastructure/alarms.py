"""The alarms, each with a section of its name in docs/runbook.md. Silence is fine, so an idle stack raises none."""

from aws_cdk import Aws, Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_sns as sns
from aws_cdk.aws_cloudwatch_actions import SnsAction
from aws_cdk.aws_sns_subscriptions import EmailSubscription
from constructs import Construct

from infrastructure.schedules import SWEEP_TRIES
from infrastructure.signals import Signals

A_WHILE = Duration.minutes(15)


class Alarms(Construct):
    def __init__(self, scope: Construct, id: str, signals: Signals, email: str | None) -> None:
        super().__init__(scope, id)
        dead_letters = signals.queues.dead_letters.metric_approximate_number_of_messages_visible()
        passes = signals.schedules.reconcile.metric_errors(period=A_WHILE)
        sweeps = signals.schedules.sweep.metric_errors(period=Duration.hours(1))
        requests = signals.gateway.http.metric_server_error(period=A_WHILE)
        # A sum of errors would cost as much as an alarm for each of its parts, and say less.
        self.all = [
            self._alarm("StaleCursor", signals.cursor_age, A_WHILE.to_seconds(), "Bee's changes are not being read"),
            self._alarm("TokenRejected", signals.ours("TokenRejected"), 1, "Bee refuses the token"),
            self._alarm("DeadLetters", dead_letters, 1, "A job has failed again and again"),
            self._alarm("PassErrors", passes, 10, "Most passes fail"),
            self._alarm("JobErrors", signals.ours("Failures", A_WHILE), 5, "Jobs keep failing"),
            self._alarm("WorkerErrors", signals.worker.metric_errors(period=A_WHILE), 3, "The worker keeps crashing"),
            self._alarm("RequestErrors", requests, 5, "The API or MCP keeps failing"),
            self._alarm("SweepErrors", sweeps, SWEEP_TRIES, "Every try of the daily sweep failed"),
        ]
        if email:
            action = SnsAction(self._topic(email))
            for alarm in self.all:
                alarm.add_alarm_action(action)

    def _alarm(self, name: str, metric: cloudwatch.IMetric, threshold: float, meaning: str) -> cloudwatch.Alarm:
        return cloudwatch.Alarm(
            self,
            name,
            alarm_name=f"{Aws.STACK_NAME}-{name}",
            alarm_description=f"{meaning}. See {name} in docs/runbook.md.",
            metric=metric,
            threshold=threshold,
            evaluation_periods=1,
            treat_missing_data=cloudwatch.TreatMissingData.NOT_BREACHING,
        )

    def _topic(self, email: str) -> sns.Topic:
        topic = sns.Topic(self, "Topic", enforce_ssl=True)
        topic.add_subscription(EmailSubscription(email))
        # Enforcing TLS replaces the topic's default policy, which is what would have let CloudWatch in.
        in_this_account = {"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}}
        topic.grant_publish(iam.ServicePrincipal("cloudwatch.amazonaws.com", conditions=in_this_account))
        return topic
