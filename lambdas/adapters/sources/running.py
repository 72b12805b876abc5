"""What is really running: a Lambda function, an SQS queue, an ECS service, an RDS instance or an SSM parameter."""

import json
from typing import Any

from domain.drift.aws import ATTRIBUTES
from domain.drift.registry import Property, Value
from domain.drift.sources import AwsSource, Selection
from domain.drift.units import UNITS_OF
from domain.errors import BadInput, Unavailable
from lambdas.adapters.sources.aws import Aws
from lambdas.adapters.sources.formats import value_in
from lambdas.adapters.sources.syntax import parse

_MISSING = ("NotFound", "NonExistent", "DoesNotExist")


class Running:
    def __init__(self, aws: Aws) -> None:
        self._aws = aws

    def value(self, source: AwsSource, prop: Property, column: str | None) -> Value:
        attribute = ATTRIBUTES[source.service][source.attribute]
        answer = self._describe(source, attribute.action)
        if source.service == "ssm":
            if answer["Parameter"]["Type"] == "SecureString":
                raise BadInput("it is a SecureString, and secrets are never read")
            text = answer["Parameter"]["Value"]
            return value_in(
                parse(text.encode(), source.format or "json") if source.path else text, source, prop, column
            )
        unit = attribute.unit if attribute.unit in UNITS_OF.get(prop.type, ()) else source.unit
        chosen = source.model_dump(include=set(Selection.model_fields)) | {"path": attribute.path, "unit": unit}
        return value_in(answer, Selection.model_validate(chosen), prop, column)

    def _describe(self, source: AwsSource, action: str) -> Any:
        from botocore.exceptions import ClientError

        with self._aws.in_plain_words(source.service.upper().replace("LAMBDA", "Lambda")):
            try:
                return _ask(self._aws.client(source.service, source.region, source.role_arn), source, action)
            except ClientError as error:
                code = error.response.get("Error", {}).get("Code", "")
                if any(sign in code for sign in _MISSING):
                    raise BadInput("absent: AWS has nothing of this name in this account and region") from None
                if "AccessDenied" in code:  # most of these services say so with a 400
                    raise Unavailable(f"access denied ({error.operation_name})") from None
                raise


def _ask(client: Any, source: AwsSource, action: str) -> Any:
    match action:
        case "lambda:GetFunctionConfiguration":
            return client.get_function_configuration(FunctionName=source.name)
        case "lambda:GetFunctionConcurrency":
            return client.get_function_concurrency(FunctionName=source.name)
        case "sqs:GetQueueAttributes":
            url = client.get_queue_url(QueueName=source.name)["QueueUrl"]
            found = client.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]
            return {"Attributes": found | {"RedrivePolicy": json.loads(found.get("RedrivePolicy") or "{}")}}
        case "rds:DescribeDBInstances":
            return client.describe_db_instances(DBInstanceIdentifier=source.name)
        case "ssm:GetParameter":
            return client.get_parameter(Name=source.name, WithDecryption=False)
    described = client.describe_services(cluster=source.cluster, services=[source.name])["services"]
    if not (services := [each for each in described if each["status"] == "ACTIVE"]):
        raise BadInput("absent: the cluster has no active service of this name")
    if action == "ecs:DescribeServices":
        return {"services": services}
    if len({each["taskDefinition"] for each in services[0].get("deployments", ())}) > 1:
        raise Unavailable("a rollout is in progress")
    task = client.describe_task_definition(taskDefinition=services[0]["taskDefinition"])["taskDefinition"]
    containers = [each for each in task["containerDefinitions"] if source.container in (None, each["name"])]
    if len(containers) != 1 and source.attribute in ("image", "environment"):
        raise BadInput(f"name the container: {', '.join(each['name'] for each in task['containerDefinitions'])}")
    return {"taskDefinition": task | {"containerDefinitions": containers}}
