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
    **dict.fromkeys(
        ("max size", "max capacity", "max count", "autoscaling knative dev max scale"), ("max replicas", None)
    ),
    **dict.fromkeys(
        ("min size", "min capacity", "min count", "autoscaling knative dev min scale"), ("min replicas", None)
    ),
}
_FUNCTION: dict[str, tuple[str, str | None]] = {
    "memory size": ("memory", "MiB"),
    "memory": ("memory", "MiB"),
    "memory size mb": ("memory", "MiB"),
    "available memory mb": ("memory", "MiB"),
    "reserved concurrent executions": ("reserved concurrency", None),
    "provisioned concurrent executions": ("provisioned concurrency", None),
    "batch size": ("batch size", None),
    "architectures": ("architecture", None),
    "ephemeral storage size": ("ephemeral storage", "MiB"),
}
_QUEUE: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("message retention period", "message retention seconds"), ("retention", "s")),
    **dict.fromkeys(("max message size", "maximum message size"), ("max message size", "B")),
    "fifo queue": ("fifo", None),
    "receive message wait time seconds": ("receive wait time", "s"),
}
_DATABASE: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("allocated storage", "disk size"), ("storage", "GiB")),
    "max allocated storage": ("max storage", "GiB"),
    "backup retention period": ("backup retention", "d"),
    "performance insights retention period": ("performance insights retention", "d"),
    "tier": ("instance type", None),
}
_TASK: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys(("cpu", "task cpu", "container cpu"), ("cpu", "shares")),
    **dict.fromkeys(("memory", "task memory", "container memory"), ("memory", "MiB")),
}
_CACHE: dict[str, tuple[str, str | None]] = {
    "redis version": ("version", None),
    "memory size gb": ("memory", "GiB"),
    "snapshot retention limit": ("snapshot retention", "d"),
}
_VERSIONS: dict[str, tuple[str, str | None]] = dict.fromkeys(
    ("cluster version", "kubernetes version", "kafka version", "min master version"), ("version", None)
)
_DISK: dict[str, tuple[str, str | None]] = dict.fromkeys(
    ("volume size", "ebs volume size", "disk size"), ("storage", "GiB")
)

PLUMBING = re.compile(
    r"\b(iam|role|permission|route table|random|null|local|time|tls|secret\w*|parameter$|attachment|association|layer"
    r"|eip|nat|subnet group|method(?! settings)|integration|application$|stack$|custom|data source|resolver$"
    r"|(metric|subscription) filter|alias|deployment$|addons?|project services"
    r"|(bucket|queue|topic) policy|dashboard)\b"
)
KINDS = (
    Kind(r"alarm", "alarm, metric alarm, cloudwatch alarm, alert", {"period": ("period", "s")}),
    Kind(r"scaling policy", "scaling policy, autoscaling policy, policy"),
    Kind(r"scaling schedule|scheduled action", "scheduled action, schedule, scheduled scaling", _SCALE),
    Kind(r"security group|firewall$", "security group, sg", dict.fromkeys(("from port", "to port"), ("port", None))),
    Kind(r"code ?build", "build, codebuild project, build project", {"build timeout": ("timeout", "min")}),
    Kind(r"\becr\b", "repository, ecr repository, ecr, registry"),
    Kind(r"\befs\b", "file system, efs file system, efs"),
    Kind(r"\bkms\b", "key, kms key"),
    Kind(r"cosmos", "database, cosmos, cosmos db, cosmos db account"),
    Kind(r"helm release", "release, helm release, chart", {"version": ("chart version", None)}),
    Kind(r"listener", "listener, alb listener, load balancer listener"),
    Kind(
        r"log group",
        "function, func, fn, lambda, log group, logs, log",
        {"retention in days": ("log retention", "d")},
        True,
    ),
    Kind(r"lambda|function", "function, lambda, lambda function, func, fn", _FUNCTION, True),
    Kind(r"sqs|queue", "queue, sqs queue, sqs", _QUEUE),
    Kind(
        r"elasti ?cache|redis|memory ?db",
        "cache, redis, elasticache, elasti cache, memorystore",
        _CACHE,
        products=("redis",),
    ),
    Kind(
        r"dynamo|simple table",
        "table, dynamodb table, dynamo table, dynamodb, dynamo",
        {"primary key name": ("partition key", None)},
    ),
    Kind(r"aurora|rds (db )?cluster", "database, db, rds, db cluster, rds cluster, aurora, aurora cluster", _DATABASE),
    Kind(r"google.*sql", "database, db, db instance, cloud sql, cloud sql instance", _DATABASE),
    Kind(r"\b(rds|db|sql|docdb|postgresql|mysql)\b", "database, db, rds, db instance, rds instance", _DATABASE),
    Kind(r"open ?search|elasticsearch", "opensearch, elasticsearch, search cluster, search domain", _DISK),
    Kind(r"\bmq\b", "broker, mq broker, message broker, mq"),
    Kind(r"msk|kafka", "kafka, kafka cluster, msk", _DISK | _VERSIONS),
    Kind(r"node ?(group|pool)", "node group, node pool, nodes", _SCALE | _DISK),
    Kind(
        r"\b(eks|gke|aks)\b|(container|kubernetes) cluster",
        "cluster, kubernetes cluster, k8s cluster, node group, node pool, worker nodes",
        _SCALE | _DISK | _VERSIONS,
        products=("kubernetes", "k8s"),
    ),
    Kind(
        r"ecs (service|task)|\becs$|fargate|app ?runner|cloud run|scalable target|appautoscaling",
        "service, task, ecs service, task definition, fargate task, scalable target, scaling target",
        _TASK | _SCALE,
        True,
    ),
    Kind(r"auto ?scaling|launch", "auto scaling group, asg, fleet, instances, servers, hosts", _SCALE | _DISK),
    Kind(
        r"s3|bucket", "bucket, s3 bucket", dict.fromkeys(("expiration days", "expiration in days"), ("retention", "d"))
    ),
    Kind(r"kinesis", "stream, kinesis stream", {"retention period": ("retention", "h")}),
    Kind(r"target group", "target group, tg"),
    Kind(r"\b(a?lb|elb|load balancer)\b", "load balancer, alb, lb, elb"),
    Kind(r"cloud ?front", "distribution, cdn, cloudfront, cloud front, cloudfront distribution"),
    Kind(r"app ?sync", "api, appsync api, graphql api, appsync"),
    Kind(r"\bapi", "api, api gateway"),
    Kind(r"instance|virtual machine", "instance, server, vm, ec2 instance, box", _DISK),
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
