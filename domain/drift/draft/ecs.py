"""The containers of an ECS task."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.drift.draft.attributes import IN_SECONDS
from domain.drift.draft.containers import given, image_name
from domain.drift.draft.keys import Keys, at, leaves, listed, mapping, path_to, phrase
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.entries import is_unresolved

_OWN = {
    **{key: (key, None) for key in ("image", "container port", "privileged")},
    "log configuration log driver": ("log driver", None),
    "log configuration options awslogs region": ("log region", None),
    "memory": ("memory limit", "MiB"),
    "memory reservation": ("memory request", "MiB"),
    "cpu": ("cpu request", "shares"),
}


def is_a_list_of_containers(document: Any) -> bool:
    return any(at(each, "image") and {"logConfiguration", "portMappings"} & each.keys() for each in listed(document))


def listed_in(file: File) -> Iterator[Setting]:
    """A file that a task definition takes its containers from."""
    subject = Subject(_name(file.document[0]) or file.owner, ("service", "task", "ecs service", "task definition"))
    return containers(file, subject, file.document, ())


def containers(file: File, task: Subject, definitions: Any, where: Keys) -> Iterator[Setting]:
    """The first of a list is spoken of as the task itself. Of a mapping, as modules take them, only a sole one is."""
    named = {key: each for key, each in mapping(definitions).items() if at(each, "image")}
    for key, container in named.items() or enumerate(listed(definitions)):
        name = _name(container) or _name({"name": key})
        runs = image_name(at(container, "image") or at(container, "Image"))
        if not key or len(named) == 1:
            yield from _container(file, replace(task, products=(*runs, name)), container, (*where, key))
        elif name:
            yield from _container(file, Subject(name, owner=task.name, products=runs), container, (*where, key))


def _name(container: Any) -> str:
    name = at(container, "name") or at(container, "Name")
    return name if isinstance(name, str) and not is_unresolved(name) else ""


def _container(file: File, subject: Subject, container: Any, where: Keys) -> Iterator[Setting]:
    for keys, value in leaves(mapping(container), lists=True):
        said = phrase(*keys).removeprefix("port mappings ")
        if said in _OWN:
            called, unit = _OWN[said]
            yield found(file, subject, called, value, (*where, *keys), unit)
        elif said.startswith(("health check", "stop timeout", "readonly")) and "command" not in said:
            yield found(file, subject, said, value, (*where, *keys), "s" if IN_SECONDS.search(said) else None)
    for key in ("environment", "Environment", "command", "Command"):
        yield from given(file, subject, at(container, key), path_to((*where, key)))
