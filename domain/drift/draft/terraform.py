"""The resources, modules, providers and variables of a Terraform file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from domain.drift.draft import helm
from domain.drift.draft.cloud import resource
from domain.drift.draft.keys import Keys, at, listed, mapping, phrase
from domain.drift.draft.setting import File, Setting, Subject, aside, found
from domain.drift.draft.stacks import declared, variable
from domain.drift.entries import is_unresolved
from domain.drift.privacy import holds_secrets
from domain.drift.variables.terraform import calls, folder_of

_ATTACHED = {  # resources that only add to another, and the argument that names it
    "aws_lambda_event_source_mapping": "function_name",
    "aws_lambda_provisioned_concurrency_config": "function_name",
    "aws_appautoscaling_target": "resource_id",
    "aws_s3_bucket_lifecycle_configuration": "bucket",
    "aws_ecr_lifecycle_policy": "repository",
    "aws_s3_bucket_public_access_block": "bucket",
    "aws_s3_bucket_versioning": "bucket",
    "aws_s3_bucket_server_side_encryption_configuration": "bucket",
}
_ONE_OF = re.compile(r"contains\(\[([^]]*)\]")
_REFERENCE = re.compile(r"\b(aws_lambda_function|aws_ecs_service|aws_s3_bucket|aws_ecr_repository|module)\.([\w-]+)")


def settings(files: Sequence[File]) -> Iterator[Setting]:
    by_module: dict[str, list[Setting]] = defaultdict(list)
    for file in files:
        by_module[folder_of(file.name)] += _of_file(file)
    yield from (each for own in by_module.values() for each in own)
    for file in files:
        for name, body in mapping(at(file.document, "module")).items():
            for folder, _ in calls(file.name, {"module": {name: body}}):
                yield from _inherited(_call(file, name, body), by_module.get(folder, []))


def _inherited(passed: Iterable[Setting], inside: Sequence[Setting]) -> Iterator[Setting]:
    """A call of a local module is spoken of as the resource that it makes, so it has that resource's fixed settings."""
    for call in {each.subject for each in passed if each.subject.nouns}:
        alike = [
            x for x in inside if x.subject.nouns[:1] == call.nouns[:1] and x.source["path"].startswith("$.resource")
        ]
        if len({each.subject.name for each in alike}) == 1:
            yield from (replace(x, subject=call, rank=x.rank - 1) for x in alike if not is_unresolved(x.value))


def _call(file: File, name: str, body: Any) -> Iterator[Setting]:
    arguments = {key: value for key, value in mapping(body).items() if key != "version"}  # the module's own
    source = re.sub(r"\?.*|/(?:aws|google|azurerm)(?=$|//)", "", str(at(body, "source")))
    return _counted(file, ("module", name), resource(file, source, name, arguments, ("module", name)))


def _of_file(file: File) -> Iterator[Setting]:
    for type, resources in mapping(at(file.document, "resource")).items():
        for name, body in mapping(resources).items():
            called, serves = _served(file, type, name, mapping(body))
            where = ("resource", type, name)
            if type == "aws_ssm_parameter" and at(body, "type") == "String":
                yield from variable(file, name, at(body, "value"), (*where, "value"))
            yield from _counted(file, where, resource(file, type, called, mapping(body), where, serves))
    for name, body in mapping(at(file.document, "module")).items():
        yield from _call(file, name, body)
        yield from variable(file, f"{name} module version", at(body, "version"), ("module", name, "version"))
    for name, body in mapping(at(file.document, "provider")).items():
        subject = Subject("infrastructure", (), file.folder, (f"{name} provider", name, "stack"))
        yield found(file, subject, "region", at(body, "region"), ("provider", name, "region"))
    for name, body in mapping(at(file.document, "terraform", "backend")).items():
        yield _state(file, at(body, "region"), ("terraform", "backend", name, "region"))
    for name, body in mapping(at(file.document, "variable")).items():
        allowed = _ONE_OF.search(str(at(body, "validation", "condition")))
        texts = re.findall(r'"([^"]*)"', allowed[1]) if allowed else []
        yield from declared(file, ("variable", name), mapping(body), ("value", "default"), texts)
    for name, value in mapping(at(file.document, "locals")).items():
        if name.endswith("values") and isinstance(value, dict):
            yield from helm.of_values(file, Subject(name.removesuffix("values") or file.stem), value, ("locals", name))
        else:
            yield from variable(file, name, value, ("locals", name))
    for name, body in mapping(at(file.document, "resource", "helm_release")).items():
        for index, values in enumerate(listed(at(body, "values"))):
            here = ("resource", "helm_release", name, "values", index)
            yield from helm.of_values(file, Subject(name), mapping(values), here)


def _state(file: File, region: Any, where: Keys) -> Setting:
    return found(file, Subject("terraform state", ("bucket", "backend", "remote state")), "region", region, where)


def _served(file: File, type: str, name: str, body: dict[str, Any]) -> tuple[str, Any]:
    """The name and the body of the resource that this one is spoken of as."""
    if other := _REFERENCE.search(str(body.get(_ATTACHED.get(type, "")))):
        return other[2], at(file.document, *["resource"] * (other[1] != "module"), other[1], other[2])
    services = mapping(at(file.document, "resource", "aws_ecs_service")).items()
    users = ((key, each) for key, each in services if f"{type}.{name}." in str(at(each, "task_definition")))
    return next(users, (name, None))


def inputs(file: File, files: Sequence[File]) -> Iterator[Setting]:
    """Of a Terragrunt file. Those that reach a module are its variables too."""
    yield _state(file, at(file.document, "remote_state", "config", "region"), ("remote_state", "config", "region"))
    hidden = _sensitive(files)
    for name, value in mapping(at(file.document, "inputs")).items():
        if name not in hidden:
            yield from variable(file, name, value, ("inputs", name))


def undeclared(tfvars: File, files: Sequence[File]) -> Iterator[Setting]:
    """Its variables that reach no module in sight."""
    users = (each for each in files if tfvars.name in each.variables)
    taken = {name for each in users for name in mapping(at(each.document, "variable"))}
    taken |= _sensitive(files)
    for name, value in mapping(tfvars.document).items():
        if name not in taken and not holds_secrets(phrase(tfvars.stem)):
            yield from variable(tfvars, name, value, (name,))


def _sensitive(files: Sequence[File]) -> set[str]:
    """The names that any module marks so."""
    declarations = (each for file in files for each in mapping(at(file.document, "variable")).items())
    return {name for name, body in declarations if at(body, "sensitive")}


def _counted(file: File, where: tuple[str, ...], settings: Iterator[Setting]) -> Iterator[Setting]:
    if at(file.written, *where, "count") != 0:
        yield from aside(settings, is_off=at(file.document, *where, "count") == 0)
