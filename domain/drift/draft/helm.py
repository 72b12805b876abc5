"""A Helm chart's values: the chart's own workload, and each section that describes another."""

import re
from collections.abc import Iterator
from typing import Any

from domain.drift.draft.containers import given, image_name
from domain.drift.draft.setting import File, Keys, Setting, Subject, at, found, path_to, phrase, telling
from domain.drift.entries import is_unresolved

_OF_A_WORKLOAD = {"image", "resources", "replicaCount", "replicas", "autoscaling"}
_OF_A_SUBCHART = {"primary", "master", "replica", "auth", "persistence"}
_PLUMBING = re.compile(
    r"annotations|labels|security context|service account|selector|affinity"
    r"|tolerations|rbac|secret|strategy|pull|config map|\bcreate$"
)
DEEPEST = 4
_GROUPS = ("components", "services", "apps")
_LISTS = ("env", "extraEnv", "extraEnvVars", "envVars", "environment", "args", "extraArgs", "command")
_WRAPPERS = ("app", "config", "configuration", "settings", "primary", "master", "deployment", "global")


def is_values(file: File) -> bool:
    if not isinstance(file.document, dict) or not file.name.endswith((".yaml", ".yml")):
        return False
    return "values" in phrase(file.stem).split() or "replicaCount" in file.document


def settings(file: File) -> Iterator[Setting]:
    chart = file.beside.get("Chart.yaml")
    named = at(chart.document, "name") if chart else None
    name = str(named) if named else telling(file.stem) or file.folder
    name = file.folder if phrase(file.folder) in phrase(name) else name  # cart, for acme-shop-cart-chart
    subject = Subject(name, nicknames=(str(named or name),))
    yield from _workload(file, subject, file.document, ())
    if chart and isinstance(at(file.document, "image"), dict) and not at(file.document, "image", "tag"):
        yield found(chart, subject, "version", at(chart.document, "appVersion"), ("appVersion",))


def _workload(file: File, subject: Subject, values: dict[str, Any], where: Keys, said: Keys = ()) -> Iterator[Setting]:
    """`said` are the keys from the workload's own section down to these values."""
    for key, value in values.items():
        here = (*where, key)
        is_wrapper = key in _WRAPPERS or phrase(key) == phrase(subject.name)
        name = phrase(*said, "" if is_wrapper else key)
        if _PLUMBING.search(name) or len(said) > DEEPEST:
            continue
        if key in _LISTS:
            yield from given(file, subject, value, path_to(here))
        elif isinstance(value, list):
            # A section with one pool of workers is spoken of as that pool.
            if len(value) == 1 and _is_a_workload(key, value[0]):
                yield from _workload(file, subject, value[0], (*here, 0), said)
        elif not isinstance(value, dict) or is_unresolved(value):
            if name != "enabled" and value is not None:
                yield found(file, subject, _plainly(name), value, here)
        elif is_wrapper or key in _GROUPS:
            yield from _workload(file, subject, value, here, said)
        elif not _is_a_workload(key, value) and not (where and where[-1] in _GROUPS):
            yield from _workload(file, subject, value, here, (*said, key))
        elif value.get("enabled") is not False and value.get("create") is not False:
            image = image_name(at(value, "image", "repository") or value.get("image"))
            own = f"{subject.name} {key}" if subject.owner else key
            part = Subject(own, owner=subject.owner or subject.name, nicknames=(own, *image), products=image)
            yield from _workload(file, part, value, here)


def _is_a_workload(key: str, value: Any) -> bool:
    if not isinstance(value, dict) or key in _OF_A_WORKLOAD or key == "persistence":
        return False
    is_a_volume = at(value, "resources", "requests", "storage") is not None
    return bool((_OF_A_WORKLOAD | _OF_A_SUBCHART) & value.keys()) and not is_a_volume


def _plainly(name: str) -> str:
    name = re.sub(r"^(?:persistence )?(.*?)resources requests storage$", r"\1storage", name)
    return re.sub(r"^container ports .*", "container port", name)
