"""A Helm chart's values: the chart's own workload, and each section that describes another."""

import re
from collections.abc import Iterator
from typing import Any

from domain.drift.draft.containers import given, image_name
from domain.drift.draft.setting import File, Keys, Setting, Subject, at, found, leaves, path_to, phrase, telling

_OF_A_WORKLOAD = {"image", "resources", "replicaCount", "replicas", "autoscaling"}
_OF_A_SUBCHART = {"primary", "master", "auth", "persistence"}
_PLUMBING = re.compile(
    r"annotations|labels|security context|service account|selector|affinity|tolerations|rbac|pull|config map|\bcreate$"
)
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


def _workload(file: File, subject: Subject, values: dict[str, Any], where: Keys) -> Iterator[Setting]:
    for key, value in values.items():
        if key in _LISTS:
            yield from given(file, subject, value, path_to((*where, key)))
        elif key not in _WRAPPERS and _is_a_workload(key, value):
            if value.get("enabled") is not False and value.get("create") is not False:
                image = image_name(at(value, "image", "repository") or value.get("image"))
                name = f"{subject.name} {key}" if where else key
                part = Subject(name, owner=subject.owner or subject.name, nicknames=(name, *image), products=image)
                yield from _workload(file, part, value, (*where, key))
        elif key in ("components", "services", "apps") and isinstance(value, dict):
            for name, each in value.items():
                if isinstance(each, dict) and each.get("enabled") is not False:
                    yield from _workload(file, Subject(name), each, (*where, key, name))
        else:
            for keys, leaf in leaves(value, (key,)):
                name = phrase(*(each for each in keys if each not in _WRAPPERS))
                if not _PLUMBING.search(name) and len(keys) <= 4 and name != "enabled":
                    yield found(
                        file, subject, re.sub(r"^container ports .*", "container port", name), leaf, (*where, *keys)
                    )


def _is_a_workload(key: str, value: Any) -> bool:
    if not isinstance(value, dict) or key in _OF_A_WORKLOAD:
        return False
    return bool((_OF_A_WORKLOAD | _OF_A_SUBCHART) & value.keys())
