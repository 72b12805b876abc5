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

STALE_AFTER = Duration.minutes(15)


class Alarms(Construct):
    def __init__(self, scope: Construct, id: str, signals: Signals, email: str | None) -> None:
        super().__init__(scope, id)
        dead_letters = signals.queues.dead_letters.metric_approximate_number_of_messages_visible()
        sweep_errors = signals.schedules.sweep.metric_errors(period=Duration.hours(1))
        self.all = [
            self._alarm(
                "StaleCursor", signals.cursor_age, STALE_AFTER.to_seconds(), "Bee's changes are not being read"
            ),
            self._alarm("TokenRejected", signals.ours("TokenRejected"), 1, "Bee refuses the token"),
            self._alarm("DeadLetters", dead_letters, 1, "A job has failed again and again"),
            self._alarm("Errors", _errors(signals), 5, "Jobs, functions or requests keep failing"),
            self._alarm("SweepFailed", sweep_errors, SWEEP_TRIES, "Every try of the daily sweep failed"),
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


def _errors(signals: Signals) -> cloudwatch.MathExpression:
    counts: dict[str, cloudwatch.IMetric] = {f.node.id.lower(): f.metric_errors() for f in signals.unattended}
    counts |= {"jobs": signals.ours("Failures"), "requests": signals.gateway.http.metric_server_error()}
    total = " + ".join(f"FILL({name}, 0)" for name in counts)
    return cloudwatch.MathExpression(
        expression=total, using_metrics=counts, label="Errors", period=Duration.minutes(15)
    )
