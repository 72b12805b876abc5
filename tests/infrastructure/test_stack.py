import json
from datetime import timedelta
from importlib import import_module

import pytest
from cdk_nag import AwsSolutionsChecks
from cfnlint.api import ManualArgs, lint

from domain.errors import BadInput
from infrastructure.findings import spelt
from infrastructure.options import Options
from lambdas.environment import Lambda
from lambdas.services.core.bee_writes import BUSY_FOR
from lambdas.services.workflows.following.reconcile import LEASE
from tests.infrastructure.template import ROOT, synthesized

STATEFUL = ("DynamoDB::Table", "SecretsManager::Secret", "SQS::Queue", "ApiGatewayV2::Api")


def test_cdk_nag_finds_nothing_that_has_no_reason(plain, full):
    for template in (plain, full):
        report = AwsSolutionsChecks().validate_scope(template.stack)
        assert [violation.rule_name for violation in report.violations] == []


def test_cfn_lint_finds_nothing(full):
    # W3005: CDK makes each function depend on its role, which the function also refers to. It is harmless.
    assert lint(json.dumps(full.json), config=ManualArgs(ignore_checks=["W3005"], regions=["us-east-1"])) == []


def test_stateful_resources_keep_their_logical_ids(plain, full):
    """With a new id, CloudFormation makes an empty table, an empty secret or another address."""
    committed = json.loads((ROOT / "tests/contract/logical-ids.json").read_text())
    for template in (plain, full):
        assert {id: f"AWS::{kind}" for kind in STATEFUL for id in template.all(kind)} == committed


def test_no_option_gives_cloudformation_cause_to_write_a_secret_again(plain, full):
    generated = {"ExcludePunctuation": True, "PasswordLength": 48}
    first_released = [
        {"Description": "Tokens for Bee, Sentry and GitHub, stored by `earwitness connect`", "SecretString": "{}"},
        {"Description": "The token in the wearer's sign-in link", "GenerateSecretString": generated},
    ]
    for template in (plain, full, synthesized(keepData="false")):
        assert list(template.all("SecretsManager::Secret").values()) == first_released


def test_data_is_encrypted_recoverable_and_outlives_the_stack(plain):
    [(id, table)] = plain.all("DynamoDB::Table").items()
    assert table["SSESpecification"]["SSEEnabled"]
    assert table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]
    assert table["DeletionProtectionEnabled"]
    assert plain.resources[id]["DeletionPolicy"] == plain.resources[id]["UpdateReplacePolicy"] == "Retain"
    assert all(queue["SqsManagedSseEnabled"] for queue in plain.all("SQS::Queue").values())


def test_data_goes_with_the_stack_when_asked():
    template = synthesized(keepData="false")
    [(id, table)] = template.all("DynamoDB::Table").items()
    assert (template.resources[id]["DeletionPolicy"], table["DeletionProtectionEnabled"]) == ("Delete", False)


def test_a_restored_table_takes_the_place_of_the_stacks_own():
    template = synthesized(existingTable="restored")
    assert not template.all("DynamoDB::Table")
    for module in template.functions:
        assert template.environment(module)["EARWITNESS_TABLE"] == "restored"
        assert [arn.rpartition(":")[2] for arn in template.resources_for(module, "dynamodb:Query")] == [
            "table/restored"
        ]


def test_every_function_has_a_handler_and_the_settings_it_needs(full):
    fields = {field.alias or f"EARWITNESS_{name.upper()}": field for name, field in Lambda.model_fields.items()}
    required = {variable for variable, field in fields.items() if field.is_required()}
    assert set(full.functions) == {"reconcile", "sweep", "listen", "worker", "api", "mcp"}
    for module, function in full.functions.items():
        assert callable(import_module(f"lambdas.handlers.{module}").handler)
        assert required <= set(full.environment(module)) <= set(fields)
        assert (function["Runtime"], function["Architectures"]) == ("python3.13", ["arm64"])


def test_the_reconciler_has_the_workers_registry(full):
    """Without it, each pass would take a drift card's reminder for out of date, and queue a job."""
    assert full.environment("reconcile")["EARWITNESS_REGISTRY"] == full.environment("worker")["EARWITNESS_REGISTRY"]


def test_nothing_optional_is_on_by_default(plain):
    assert "listen" not in plain.functions
    assert not plain.all("SNS::Topic")
    assert not [word for word in ("bedrock", "appconfig", "REGISTRY", "BEE_API_URL") if word in json.dumps(plain.json)]


def test_a_function_ends_before_what_it_holds_runs_out(plain):
    seconds = {module: timedelta(seconds=function["Timeout"]) for module, function in plain.functions.items()}
    assert seconds["reconcile"] < LEASE
    assert max(seconds["worker"], seconds["api"]) < BUSY_FOR
    lanes = [queue for queue in plain.all("SQS::Queue").values() if "RedrivePolicy" in queue]
    assert [timedelta(seconds=lane["VisibilityTimeout"]) >= 6 * seconds["worker"] for lane in lanes] == [True, True]


def test_four_jobs_run_at_once_and_no_concurrency_is_reserved(full):
    mappings = full.all("Lambda::EventSourceMapping").values()
    assert [mapping["ScalingConfig"]["MaximumConcurrency"] for mapping in mappings] == [2, 2]
    assert all(mapping["FunctionResponseTypes"] == ["ReportBatchItemFailures"] for mapping in mappings)
    assert "ReservedConcurrentExecutions" not in json.dumps(full.json)


def test_schedules(full):
    rules = full.all("Events::Rule").values()
    assert {full.module_of(rule["Targets"][0]["Arn"]): rule["ScheduleExpression"] for rule in rules} == {
        "reconcile": "rate(1 minute)",
        "listen": "rate(14 minutes)",
        "sweep": "rate(1 day)",
    }


def test_the_api_is_throttled_and_logs_nothing_that_was_asked(plain):
    [stage] = plain.all("ApiGatewayV2::Stage").values()
    assert stage["DefaultRouteSettings"] == {"ThrottlingRateLimit": 10, "ThrottlingBurstLimit": 50}
    assert not [word for word in ("path", "query") if word in stage["AccessLogSettings"]["Format"].lower()]
    assert spelt(plain.json["Outputs"]["Url"]["Value"]).endswith(".ApiEndpoint>/")


def test_every_log_expires(full):
    groups = full.all("Logs::LogGroup")
    assert {group["RetentionInDays"] for group in groups.values()} == {30}
    assert all(f["LoggingConfig"]["LogGroup"]["Ref"] in groups for f in full.all("Lambda::Function").values())


@pytest.mark.parametrize(
    ("context", "message"),
    [
        ({"keepData": "perhaps"}, "keepData must be true or false"),
        ({"keepdata": "false"}, "Did you mean keepData"),
        ({"alarm_email": "robin@example.com"}, "Did you mean alarmEmail"),
        ({"alarmEmail": "robin"}, "must be an e-mail address"),
        ({"bedrockModel": "us.*"}, "must be a model id"),
        ({"beeApiUrl": "http://bee.example.com"}, "must be an address that begins with https://"),
        ({"python": "3.11"}, "too old for onnxruntime"),
        ({"stackName": "my stack"}, "letters, digits and hyphens"),
    ],
)
def test_a_bad_context_value_gets_a_plain_message(context, message):
    with pytest.raises(BadInput, match=message):
        Options.read(context)


def test_context_values_may_be_text_or_json_and_an_empty_one_is_unset():
    assert Options.read({"listener": "true", "registry": "", "@aws-cdk/x": 1}) == Options.read({"listener": True})
