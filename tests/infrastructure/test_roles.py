"""What each function may do, spelt out, so that any new right is a change that someone reads."""

import json

import pytest

from infrastructure.findings import spelt
from tests.infrastructure.template import synthesized


def actions(service, names):
    return {f"{service}:{name}" for name in names.split()}


BASE = (
    actions("logs", "CreateLogStream PutLogEvents")
    | {"secretsmanager:GetSecretValue"}
    | actions("dynamodb", "BatchGetItem PutItem")
)
STORE = BASE | actions("dynamodb", "Query DeleteItem ConditionCheckItem")
SEND = {"sqs:SendMessage*"}
RECEIVE = actions("sqs", "ReceiveMessage DeleteMessage ChangeMessageVisibility GetQueueAttributes GetQueueUrl")
JUDGE = {"s3:GetObject", "bedrock:InvokeModel"} | actions(
    "appconfig",
    "ListApplications ListEnvironments ListConfigurationProfiles ListDeployments GetDeployment "
    "GetHostedConfigurationVersion StartConfigurationSession GetLatestConfiguration",
)
DOCTOR = {"sqs:GetQueueAttributes", "dynamodb:DescribeTable", "dynamodb:DescribeContinuousBackups"}
ALLOWED = {
    "listen": BASE | {"lambda:InvokeFunction"},
    "reconcile": STORE | SEND,
    "sweep": STORE | SEND,
    "worker": STORE | SEND | RECEIVE | JUDGE,
    "api": STORE | SEND | JUDGE | DOCTOR,
    "mcp": STORE | JUDGE,
}

TWO_ACCOUNTS = """
version: 1
systems:
  shop:
    label: Shop
    properties:
      retries:
        label: Retries
        type: integer
        words: [retries]
        scopes: {region: {eu-west-1: [europe], us-east-1: [america]}}
        sources:
          - {kind: appconfig, application: shop, environment: live, profile: main, path: $.n, region: "${region}"}
          - {kind: appconfig, application: theirs, environment: live, profile: main, path: $.n,
             role_arn: "arn:aws:iam::123456789012:role/reader"}
          - {kind: aws, service: ecs, cluster: shop, name: web, attribute: memory}
          - {kind: aws, service: ssm, name: /shop/retries, region: eu-west-1}
          - {kind: aws, service: sqs, name: theirs, attribute: delay, role_arn: "arn:aws:iam::123456789012:role/reader"}
"""


@pytest.mark.parametrize("module", ALLOWED)
def test_a_function_has_these_rights_and_no_others(full, module):
    assert {action for action, _ in full.rights(module)} == ALLOWED[module]


def test_no_role_has_a_managed_policy(full):
    assert not [id for id, role in full.all("IAM::Role").items() if role.get("ManagedPolicyArns")]


def test_only_the_functions_that_check_callers_read_the_wearers_token(full):
    secret = spelt(full.json["Outputs"]["WearerSecret"]["Value"])
    assert {module for module in ALLOWED if secret in full.resources_for(module, "secretsmanager:GetSecretValue")} == {
        "api",
        "mcp",
    }


def test_the_listener_wakes_only_the_reconciler(full):
    assert [full.module_of(arn) for arn in full.resources_for("listen", "lambda:InvokeFunction")] == ["reconcile"]


def test_aws_is_read_only_where_the_registry_says(tmp_path):
    (tmp_path / "registry.yaml").write_text(TWO_ACCOUNTS)
    template = synthesized(registry=str(tmp_path / "registry.yaml"))
    lookups = {
        id: found["Properties"] for id, found in template.resources.items() if found["Type"].startswith("Custom")
    }
    assert sorted((each["Application"], each["Region"]) for each in lookups.values()) == [
        ("shop", "eu-west-1"),
        ("shop", "us-east-1"),
    ]
    applications = {
        f"arn:<AWS::Partition>:appconfig:{lookup['Region']}:<AWS::AccountId>:application/<{id}.Id>{inside}"
        for id, lookup in lookups.items()
        for inside in ("", "/*")
    }
    reading = {right for right in template.rights("worker") if right[0].startswith("appconfig:")}
    assert {resource for action, resource in reading if action != "appconfig:ListApplications"} == applications
    assert template.resources_for("worker", "sts:AssumeRole") == {"arn:aws:iam::123456789012:role/reader"}
    assert {right for right in template.rights("worker") if right[0].startswith(("ecs:", "ssm:", "kms:"))} == {
        ("ecs:DescribeServices", "arn:<AWS::Partition>:ecs:<AWS::Region>:<AWS::AccountId>:service/shop/web"),
        ("ecs:DescribeTaskDefinition", "*"),
        ("ssm:GetParameter", "arn:<AWS::Partition>:ssm:eu-west-1:<AWS::AccountId>:parameter/shop/retries"),
    }
    assert not [resource for _, resource in template.rights("worker") if "theirs" in resource]


def test_bedrock_is_one_model_through_its_profile(full):
    assert {arn.split(":bedrock:")[1] for arn in full.resources_for("worker", "bedrock:InvokeModel")} == {
        "<AWS::Region>:<AWS::AccountId>:inference-profile/us.anthropic.claude-haiku-5-5",
        "<AWS::Region>:<AWS::AccountId>:project/default",
        "*::foundation-model/anthropic.claude-haiku-5-5",
    }
    assert "bedrock:InferenceProfileArn" in json.dumps(full.json)


def test_a_model_without_a_profile_stays_in_the_region():
    allowed = synthesized(bedrockModel="amazon.nova-lite-v1:0").resources_for("worker", "bedrock:InvokeModel")
    assert "arn:<AWS::Partition>:bedrock:<AWS::Region>::foundation-model/amazon.nova-lite-v1:0" in allowed
    assert not [arn for arn in allowed if "*" in arn]
