"""The resources of a CloudFormation or SAM template."""

from collections.abc import Iterator

from domain.drift.draft.cloud import resource
from domain.drift.draft.setting import File, Setting, at, mapping


def settings(file: File) -> Iterator[Setting]:
    resources = mapping(file.document["Resources"])
    for name, each in resources.items():
        body = mapping(at(each, "Properties"))
        yield from resource(
            file, str(at(each, "Type")), _owner(name, resources), body, ("Resources", name, "Properties")
        )


def _owner(name: str, resources: dict[str, object]) -> str:
    """A log group, an event source, a task definition or a scaling target is spoken of as what it serves."""
    type, text = str(at(resources[name], "Type")), str(at(resources[name], "Properties"))
    served = [key for key, each in resources.items() if str(at(each, "Type")).endswith(("::Function", "ECS::Service"))]
    if type.endswith(("::LogGroup", "::EventSourceMapping", "::ScalableTarget")):
        owners = [key for key in served if any(f"{mark}{key}{end}" in text for mark in "'{" for end in "'}.")]
    else:
        owners = [key for key in served if at(resources[key], "Properties", "TaskDefinition", "Ref") == name]
    return owners[0] if len(owners) == 1 else name
