"""Which file speaks for production, where a repository has several."""

from domain.drift.draft import File, assemble, settings_in


def deployment(memory, name="till"):
    container = f"{{name: {name}, resources: {{limits: {{memory: {memory}Mi}}}}}}"
    return (
        f"{{kind: Deployment, metadata: {{name: {name}}}, spec: {{template: {{spec: {{containers: [{container}]}}}}}}}}"
    )


def verdicts(drafted, *stated):
    return [drafted.verdict("till", "memory-limit", each) for each in stated]


def test_a_value_that_only_a_minor_deployment_has_is_neither_supported_nor_drifted(draft):
    drafted = draft({"k8s/till.yaml": deployment(128), "compose.yaml": "services: {till: {mem_limit: 256m}}"})
    assert verdicts(drafted, 128, 256, 512) == ["supported", "inconclusive", "drifted"]
    assert "Till memory limit" in drafted.notices[-1]


def test_two_deployments_of_equal_standing_settle_nothing(draft):
    drafted = draft({"east/till.yaml": deployment(128), "west/till.yaml": deployment(256)})
    assert verdicts(drafted, 128, 256) == ["inconclusive", "inconclusive"]


def test_an_optional_variant_counts_only_where_nothing_else_speaks(draft):
    extras = {"extras/till.yaml": deployment(256), "extras/proxy.yaml": deployment(64, "sidecar")}
    drafted = draft({"k8s/till.yaml": deployment(128), **extras})
    assert verdicts(drafted, 128, 256) == ["supported", "drifted"]
    assert drafted.of("sidecar") == {"memory-limit": "64 MiB"}


QUEUE = """
    Parameters: {Wait: {Default: 30}, Stage: {Default: dev}}
    Conditions:
      IsSmall: !Not [!Condition IsLive]
      IsLive: !Equals [!Ref Stage, live]
    Resources:
      Jobs:
        Type: AWS::SQS::Queue
        Properties: {VisibilityTimeout: !Ref Wait, MessageRetentionPeriod: !If [IsSmall, 60, 86400]}
"""


def nesting(*waits):
    stack = "{Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: s3/jobs.yaml, Parameters: %s}}"
    return "Resources:\n" + "".join(f"  S{n}: {stack % f'{{Wait: {w}, Stage: live}}'}\n" for n, w in enumerate(waits))


def test_a_nested_template_takes_what_its_parent_passes(draft):
    assert draft({"jobs.yaml": QUEUE}).of("jobs-queue") == {"visibility-timeout": "30 seconds", "retention": "1 minute"}
    assert draft({"main.yaml": nesting(45)}).of("jobs-queue") == {
        "visibility-timeout": "45 seconds",
        "retention": "1 day",
    }
    assert draft({"main.yaml": nesting(45, 50)}).of("jobs-queue")["visibility-timeout"] == "unresolved"


def test_a_module_takes_the_inputs_of_its_production_terragrunt_file(draft):
    module = """
        variable "wait" { default = 30 }
        resource "aws_sqs_queue" "jobs" { visibility_timeout_seconds = var.wait + 5 }
    """
    call = 'terraform { source = "../../../aws//queues" }\ninputs = { wait = %d }'
    calls = {"env/production/queues/terragrunt.hcl": call % 40, "env/staging/queues/terragrunt.hcl": call % 10}
    drafted = draft({"aws/queues/main.tf": module, **calls})
    assert drafted.of("jobs-queue")["visibility-timeout"] == "45 seconds"
    assert drafted.of("queues-stack") == {"wait": "40", "default-wait": "30", "staging-wait": "10"}


def test_where_there_is_no_room_every_system_keeps_what_is_most_often_stated():
    service = {"privileged": True, "environment": {"LOG_FORMAT": "json"}, "mem_limit": "1g"}
    drafted = assemble(settings_in([File("compose.yaml", {"services": {"till": service, "stock": service}})]), most=2)
    assert {name: list(each["properties"]) for name, each in drafted.systems.items()} == {
        "till": ["memory-limit"],
        "stock": ["memory-limit"],
    }
    assert drafted.left_out == 4
