"""The resources, modules and providers of a Terraform file."""

import re
from collections.abc import Iterator
from typing import Any

from domain.drift.draft.cloud import resource
from domain.drift.draft.setting import File, Setting, Subject, at, found, mapping

_ATTACHED = {  # resources that only add to another, and the argument that names it
    "aws_lambda_event_source_mapping": "function_name",
    "aws_lambda_provisioned_concurrency_config": "function_name",
    "aws_appautoscaling_target": "resource_id",
    "aws_s3_bucket_lifecycle_configuration": "bucket",
}
_REFERENCE = re.compile(r"\b(aws_lambda_function|aws_ecs_service|aws_s3_bucket)\.([\w-]+)")


def settings(file: File) -> Iterator[Setting]:
    for type, resources in mapping(at(file.document, "resource")).items():
        for name, body in mapping(resources).items():
            if _exists(body):
                called, serves = _served(file, type, name, body)
                yield from resource(file, type, called, body, ("resource", type, name), serves)
    for name, body in mapping(at(file.document, "module")).items():
        if _exists(body):
            arguments = {key: value for key, value in body.items() if key != "version"}  # the module's own
            source = re.sub(r"\?.*|/(?:aws|google|azurerm)(?=$|//)", "", str(body.get("source")))
            yield from resource(file, source, name, arguments, ("module", name))
    for name, body in mapping(at(file.document, "provider")).items():
        subject = Subject("infrastructure", (), file.folder, (f"{name} provider", name, "stack"))
        yield found(file, subject, "region", at(body, "region"), ("provider", name, "region"))


def _served(file: File, type: str, name: str, body: dict[str, Any]) -> tuple[str, Any]:
    """The name and the body of the resource that this one is spoken of as."""
    if other := _REFERENCE.search(str(body.get(_ATTACHED.get(type, "")))):
        return other[2], at(file.document, "resource", other[1], other[2])
    services = mapping(at(file.document, "resource", "aws_ecs_service")).items()
    users = ((key, each) for key, each in services if f"{type}.{name}." in str(at(each, "task_definition")))
    return next(users, (name, None))


def _exists(body: Any) -> bool:
    return isinstance(body, dict) and body.get("count") != 0
