"""The kinds of cloud resource: what people call each, and the units that its numbers are in."""

import re
from typing import NamedTuple


class Kind(NamedTuple):
    pattern: str  # for the words of a resource's type or a module's source
    nouns: str  # with commas between them
    attributes: dict[str, tuple[str, str | None]] = {}  # by the words of a key: our name for it, and its unit
    is_workload: bool = False  # goes by its name alone
    products: tuple[str, ...] = ()


_SCALE: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("max size", "max capacity", "max count"), ("max replicas", None)),
    **dict.fromkeys(("min size", "min capacity", "min count"), ("min replicas", None)),
}
_FUNCTION: dict[str, tuple[str, str | None]] = {
    "memory size": ("memory", "MiB"),
    "available memory mb": ("memory", "MiB"),
    "reserved concurrent executions": ("reserved concurrency", None),
    "provisioned concurrent executions": ("provisioned concurrency", None),
    "batch size": ("batch size", None),
    "architectures": ("architecture", None),
    "ephemeral storage size": ("ephemeral storage", "MiB"),
    "tracing config mode": ("tracing", None),
}
_QUEUE: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("message retention period", "message retention seconds"), ("retention", "s")),
    **dict.fromkeys(("max message size", "maximum message size"), ("max message size", "B")),
    "fifo queue": ("fifo", None),
}
_DATABASE: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("allocated storage", "disk size"), ("storage", "GiB")),
    "max allocated storage": ("max storage", "GiB"),
    "backup retention period": ("backup retention", "d"),
    "database version": ("version", None),
    "tier": ("instance type", None),
}
_TASK: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("cpu", "task cpu", "container cpu"), ("cpu", "shares")),
    **dict.fromkeys(("memory", "task memory", "container memory"), ("memory", "MiB")),
}
_CACHE: dict[str, tuple[str, str | None]] = {
    "redis version": ("version", None),
    "snapshot retention limit": ("snapshot retention", "d"),
}
_VERSIONS: dict[str, tuple[str, str | None]] = dict.fromkeys(
    ("cluster version", "kubernetes version", "kafka version", "min master version"), ("version", None)
)
_DISK: dict[str, tuple[str, str | None]] = dict.fromkeys(
    ("volume size", "ebs volume size", "disk size"), ("storage", "GiB")
)

PLUMBING = re.compile(
    r"\b(iam|role|permission|security group|firewall|route\w*|subnet|vpc|random|null|local|time|tls|secret\w*|kms|acm"
    r"|parameter|certificate|attachment|association|alarm|listener|resolver|layer|eip|nat|acl|subscription|record"
    r"|public access|method|integration|application$|stack$|custom|data source|code ?pipeline"
    r"|addons?|project services)\b|(?<!scaling )policy"
)
KINDS = (
    Kind(
        r"log group",
        "function, func, fn, lambda, log group, logs, log",
        {"retention in days": ("log retention", "d")},
        True,
    ),
    Kind(r"lambda|function", "function, lambda, lambda function, func, fn", _FUNCTION, True),
    Kind(r"sqs|queue", "queue, sqs queue, sqs", _QUEUE),
    Kind(r"elasti ?cache|redis|memory ?db", "cache, redis, elasticache, memorystore", _CACHE, products=("redis",)),
    Kind(r"dynamo|simple table", "table, dynamodb table, dynamo table, dynamodb, dynamo"),
    Kind(r"\b(rds|db|sql|aurora|docdb|postgresql|mysql)\b", "database, db, rds, db instance, db cluster", _DATABASE),
    Kind(r"open ?search|elasticsearch", "opensearch, elasticsearch, search cluster, search domain", _DISK),
    Kind(r"\bmq\b", "broker, mq broker, message broker, mq"),
    Kind(r"msk|kafka", "kafka, kafka cluster, msk", _DISK | _VERSIONS),
    Kind(r"node ?(group|pool)", "node group, node pool, nodes", _SCALE | _DISK),
    Kind(
        r"\b(eks|gke|aks)\b|(container|kubernetes) cluster",
        "cluster, kubernetes cluster, k8s cluster",
        _SCALE | _DISK | _VERSIONS,
        products=("kubernetes", "k8s"),
    ),
    Kind(
        r"ecs (service|task)|fargate|app ?runner|cloud run|scalable target|appautoscaling",
        "service, task, ecs service, task definition, scalable target, scaling target",
        _TASK | _SCALE,
        True,
    ),
    Kind(r"auto ?scaling", "auto scaling group, asg, fleet", _SCALE),
    Kind(
        r"s3|bucket", "bucket, s3 bucket", dict.fromkeys(("expiration days", "expiration in days"), ("retention", "d"))
    ),
    Kind(r"kinesis", "stream, kinesis stream", {"retention period": ("retention", "h")}),
    Kind(r"target group", "target group, tg"),
    Kind(r"\b(a?lb|elb|load balancer)\b", "load balancer, alb, lb, elb"),
    Kind(r"cloud ?front", "distribution, cdn, cloudfront"),
    Kind(r"\bapi", "api, api gateway"),
    Kind(r"instance|launch|virtual machine", "instance, server, vm, ec2 instance, box", _DISK),
)
DEAD_LETTERS = Kind("", "dead letter queue, dlq, dead letter, deadletter, queue", _QUEUE)

# What AWS takes where a template is silent: each key, as Terraform and CloudFormation write it.
DEFAULTS = {
    "aws_lambda_function": {"timeout": 3, "memory_size": 128},
    "aws_sqs_queue": {"visibility_timeout_seconds": 30, "message_retention_seconds": 345_600},
    "AWS::Lambda::Function": {"Timeout": 3, "MemorySize": 128},
    "AWS::Serverless::Function": {"Timeout": 3, "MemorySize": 128},
    "AWS::SQS::Queue": {"VisibilityTimeout": 30, "MessageRetentionPeriod": 345_600},
}
