"""Every widget and alarm looks at something that is emitted: by our code, or by AWS for a resource of this stack."""

import ast
import json
import re
from collections import defaultdict
from functools import cache
from typing import get_args

from infrastructure.findings import spelt
from lambdas.adapters.telemetry import CloudWatch
from lambdas.services.core.ports import Metric
from tests.infrastructure.template import ROOT
from tests.log_query import Query

BUILT_IN = {  # the dimension, the kind of resource that it names, and the metrics, from AWS's documentation
    "AWS/Lambda": ("FunctionName", "Lambda::Function", {"Errors", "Duration", "Throttles"}),
    "AWS/SQS": ("QueueName", "SQS::Queue", {"ApproximateNumberOfMessagesVisible", "ApproximateAgeOfOldestMessage"}),
    "AWS/ApiGateway": ("ApiId", "ApiGatewayV2::Api", {"5xx", "Latency"}),
}


@cache
def emitted(method):
    """The first argument of each `telemetry.<method>(…)` in the use cases, with the fields that it is given."""
    calls = defaultdict(set)
    for file in (ROOT / "lambdas").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(f"telemetry.{method}"):
                calls[ast.unparse(node.args[0]).strip("'")] |= {keyword.arg for keyword in node.keywords}
    return dict(calls)


def widgets(template, kind):
    [dashboard] = template.all("CloudWatch::Dashboard").values()
    everything = json.loads(spelt(dashboard["DashboardBody"]))["widgets"]
    assert {widget["type"] for widget in everything} == {"metric", "log", "alarm"}
    return [widget["properties"] for widget in everything if widget["type"] == kind]


def graphed(template):
    """Each as (namespace, metric, dimension, its value)."""
    rows = (row for widget in widgets(template, "metric") for row in widget["metrics"])
    return {tuple(part for part in row if isinstance(part, str)) for row in rows}


def alarmed(template):
    for alarm in template.all("CloudWatch::Alarm").values():
        [dimension] = alarm["Dimensions"]
        yield alarm["Namespace"], alarm["MetricName"], dimension["Name"], spelt(dimension["Value"])


def test_every_metric_that_is_watched_is_emitted(full, capsys):
    [service] = {full.environment(module)["EARWITNESS_SERVICE"] for module in full.functions}
    for name in emitted("count"):
        CloudWatch(service).count(name)
    real = set()
    for line in map(json.loads, capsys.readouterr().out.splitlines()):
        [metric] = line["_aws"]["CloudWatchMetrics"]
        [[dimension]] = metric["Dimensions"]
        real.add((metric["Namespace"], metric["Metrics"][0]["Name"], dimension, line[dimension]))
    assert real <= graphed(full), "a custom metric is paid for, so it should be shown"

    for namespace, name, dimension, value in (graphed(full) | set(alarmed(full))) - real:
        expected_dimension, kind, names = BUILT_IN[namespace]
        assert (dimension, name in names) == (expected_dimension, True)
        assert re.split(r"[<.>]", value)[1] in full.all(kind)


def test_there_are_at_most_eight_custom_metrics():
    assert set(emitted("count")) == set(get_args(Metric))
    assert len(get_args(Metric)) <= 8


def test_every_query_asks_for_an_event_and_fields_that_are_logged(full):
    asked = set()
    for widget in widgets(full, "log"):
        query = Query.read(widget["query"])
        assert query.fields <= emitted("log")[query.event]
        assert spelt(full.functions["worker"]["LoggingConfig"]["LogGroup"]) in query.groups
        asked.add(query.event)
    assert asked >= {"receipt", "claim", "dismissal", "refusal"}


def test_every_alarm_is_shown_mailed_quiet_when_idle_and_in_the_runbook(full):
    [status], [topic] = widgets(full, "alarm"), full.all("SNS::Topic")
    runbook = (ROOT / "docs/runbook.md").read_text()
    for id, alarm in full.all("CloudWatch::Alarm").items():
        assert f"<{id}.Arn>" in status["alarms"]
        assert alarm["AlarmActions"] == [{"Ref": topic}]
        assert alarm["TreatMissingData"] == "notBreaching"
        assert f"### {spelt(alarm['AlarmName']).rpartition('-')[2]}\n" in runbook


def test_cloudwatch_may_publish_to_the_topic(full):
    [policy] = full.all("SNS::TopicPolicy").values()
    allowed = [each["Principal"] for each in policy["PolicyDocument"]["Statement"] if each["Effect"] == "Allow"]
    assert allowed == [{"Service": "cloudwatch.amazonaws.com"}]
