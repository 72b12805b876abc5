"""What a registry may read of a running AWS resource, and the one right that each attribute needs."""

from typing import NamedTuple


class Attribute(NamedTuple):
    action: str
    path: str  # in the answer to that action
    unit: str | None = None


def _under(action: str, prefix: str, **attributes: str | tuple[str, str]) -> dict[str, Attribute]:
    fields = {name: (each, None) if isinstance(each, str) else each for name, each in attributes.items()}
    return {name: Attribute(action, f"{prefix}.{field}", unit) for name, (field, unit) in fields.items()}


ATTRIBUTES: dict[str, dict[str, Attribute]] = {
    "lambda": _under(
        "lambda:GetFunctionConfiguration",
        "$",
        timeout=("Timeout", "s"),
        memory=("MemorySize", "MiB"),
        ephemeral_storage=("EphemeralStorage.Size", "MiB"),
        runtime="Runtime",
        architecture="Architectures[0]",
        environment="Environment.Variables",
    )
    | _under("lambda:GetFunctionConcurrency", "$", reserved_concurrency="ReservedConcurrentExecutions"),
    "sqs": _under(
        "sqs:GetQueueAttributes",
        "$.Attributes",
        visibility_timeout=("VisibilityTimeout", "s"),
        retention=("MessageRetentionPeriod", "s"),
        delay=("DelaySeconds", "s"),
        wait_time=("ReceiveMessageWaitTimeSeconds", "s"),
        max_message_size=("MaximumMessageSize", "B"),
        max_receive_count="RedrivePolicy.maxReceiveCount",
    ),
    "ecs": _under(
        "ecs:DescribeServices",
        "$.services[0]",
        desired_count="desiredCount",
        running_count="runningCount",
        launch_type="launchType",
    )
    | _under(
        "ecs:DescribeTaskDefinition",
        "$.taskDefinition",
        cpu=("cpu", "shares"),
        memory=("memory", "MiB"),
        image="containerDefinitions[0].image",
        environment="containerDefinitions[0].environment",
    ),
    "rds": _under(
        "rds:DescribeDBInstances",
        "$.DBInstances[0]",
        instance_class="DBInstanceClass",
        engine="Engine",
        engine_version="EngineVersion",
        storage=("AllocatedStorage", "GiB"),
        max_storage=("MaxAllocatedStorage", "GiB"),
        backup_retention=("BackupRetentionPeriod", "d"),
        multi_az="MultiAZ",
        encrypted="StorageEncrypted",
        publicly_accessible="PubliclyAccessible",
        deletion_protection="DeletionProtection",
        port="Endpoint.Port",
    ),
    "ssm": _under("ssm:GetParameter", "$.Parameter", value="Value"),
}

_RESOURCES = {"lambda": "function:{name}", "sqs": "{name}", "ecs": "service/{cluster}/{name}", "rds": "db:{name}"}


def rights(service: str, attribute: str, name: str, cluster: str) -> list[tuple[str, str | None]]:
    """Each action, with the last part of its resource's ARN. None: IAM cannot narrow this action."""
    resource = _RESOURCES.get(service, "parameter/{name}").format(name=name.lstrip("/"), cluster=cluster)
    action = ATTRIBUTES[service][attribute].action
    if action == "ecs:DescribeTaskDefinition":
        return [("ecs:DescribeServices", resource), (action, None)]
    if service == "sqs":
        return [("sqs:GetQueueUrl", resource), (action, resource)]
    return [(action, resource.lower() if service == "rds" else resource)]
