"""The resources and parameters of a CloudFormation or SAM template."""

import re
from collections.abc import Iterator
from typing import Any

from domain.drift.draft.cloud import resource
from domain.drift.draft.keys import Keys, at, listed, mapping
from domain.drift.draft.setting import File, Setting, aside
from domain.drift.draft.stacks import declared, variable


def settings(file: File) -> Iterator[Setting]:
    resources = mapping(file.document["Resources"])
    for name, each in resources.items():
        body = mapping(at(each, "Properties"))
        where: Keys = ("Resources", name, "Properties")
        type, owner = str(at(each, "Type")), _owner(name, resources)
        if type == "AWS::SSM::Parameter":  # a template cannot make a SecureString
            yield from variable(file, name, body.get("Value"), (*where, "Value"))
        if version := at(body, "Location", "SemanticVersion"):
            yield from variable(file, f"{name} version", version, (*where, "Location", "SemanticVersion"))
        if type.endswith(("CloudFormation::Stack", "Serverless::Application")):
            type, body, where = _module(body), mapping(body.get("Parameters")), (*where, "Parameters")
        found = [*resource(file, type, owner, body, where)] if type else []
        for key in ("CreationPolicy", "UpdatePolicy") if type else ():
            policy = resource(file, type, owner, mapping(at(each, key)), ("Resources", name, key), body)
            found += [setting for setting in policy if "default" not in setting.source]
        yield from aside(found, is_off=at(each, "Condition") is False)
    shared = mapping(at(file.document, "Globals", "Function"))
    for setting in resource(file, "AWS::Serverless::Function", f"{file.owner} global", shared, ("Globals", "Function")):
        yield from [setting] * ("default" not in setting.source)
    for name, each in mapping(file.document["Parameters"]).items():
        yield from declared(file, ("Parameters", name), each, ("Value", "Default"), listed(each.get("AllowedValues")))
    for name, each in mapping(file.document.get("Mappings")).items():
        yield from variable(file, re.sub(r"Map(ping)?s?$", "", name) or name, each, ("Mappings", name))


def _module(stack: dict[str, Any]) -> str:
    """A stack from a published template is known only by its parameters, as a Terraform module is."""
    published = re.search(
        r"node_modules/(.*)/|applications/([\w-]+)", str([stack.get("TemplateURL"), stack.get("Location")])
    )
    return f"stack/{published[1] or published[2]}" if published else ""


def _owner(name: str, resources: dict[str, object]) -> str:
    """A log group, an event source, a task definition or a scaling target is spoken of as what it serves."""
    type, text = str(at(resources[name], "Type")), str(at(resources[name], "Properties"))
    served = [key for key, each in resources.items() if str(at(each, "Type")).endswith(("::Function", "ECS::Service"))]
    if type.endswith(("::LogGroup", "::EventSourceMapping", "::ScalableTarget")):
        owners = [key for key in served if any(f"{mark}{key}{end}" in text for mark in "'{" for end in "'}.")]
    else:
        owners = [key for key in served if at(resources[key], "Properties", "TaskDefinition", "Ref") == name]
    return owners[0] if len(owners) == 1 else name
