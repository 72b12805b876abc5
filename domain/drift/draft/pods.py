"""A Kubernetes workload, and its containers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from domain.drift.draft.containers import given, image, image_name, role_of
from domain.drift.draft.keys import Keys, at, leaves, listed, mapping, path_to, phrase, quoted
from domain.drift.draft.names import short
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.entries import is_unresolved
from domain.drift.manifests import address

_PODS = dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "Job", "Rollout"), ("spec", "template"))
PODS_AT: dict[str, tuple[str, ...]] = {**_PODS, "CronJob": ("spec", "jobTemplate", "spec", "template"), "Pod": ()}
_PROBE = {  # our name for each key, and Kubernetes's default
    "initialDelaySeconds": ("initial delay", 0),
    "periodSeconds": ("period", 10),
    "timeoutSeconds": ("timeout", 1),
    "failureThreshold": ("failure threshold", 3),
}
UNSPOKEN = re.compile(r"selector|metadata|affinity|labels|annotations|probe|resources|service ?name|account|^name$")
_WRAPPERS = ("spec", "template", "jobTemplate", "securityContext", "rollingUpdate")
STORAGE = ("spec", "resources", "requests", "storage")


def workload_settings(file: File, manifest: dict[str, Any], name: str, *, is_scaled: bool) -> Iterator[Setting]:
    kind, spec = manifest["kind"], mapping(manifest.get("spec"))
    pod_path, containers = path_to((*PODS_AT[kind], "spec")), containers_of(manifest)
    main = next(
        (each for each in containers if short(each["name"]) == short(name)), containers[0] if containers else {}
    )
    images = image_name(main.get("image"))
    subject = Subject(name, nicknames=(name, *images, *role_of(images)), products=images)
    setting = partial(found, file, resource=address(manifest))
    yield from (setting(subject, said, value, keys) for said, value, keys in _plain(spec, ("spec",)))
    yield setting(subject, "namespace", manifest["metadata"].get("namespace"), "$.metadata.namespace")
    if kind in ("Deployment", "StatefulSet") and "replicas" not in spec and "selector" in spec and not is_scaled:
        yield setting(subject, "replicas", None, "$.spec.replicas", default=1)
    for claim in listed(spec.get("volumeClaimTemplates"))[:1]:
        yield setting(subject, "storage", at(claim, *STORAGE), ("spec", "volumeClaimTemplates", 0, *STORAGE), "B")
    for container in (each for each in containers if each is main or not is_unresolved(each["name"])):
        whose = subject if container is main else Subject(f"{short(name)} {container['name']}")
        path = f"{pod_path}.containers[?@.name=={quoted(container['name'])}]"
        yield from _container(file, whose, container, path, address(manifest))
    for index, container in enumerate(listed(at(manifest, *PODS_AT[kind], "spec", "initContainers"))):
        runs, path = at(container, "image"), f"{pod_path}.initContainers[{index}].image"
        yield setting(subject, phrase("init container", *image_name(runs), "image"), runs, path)


def _container(file: File, whose: Subject, container: dict[str, Any], path: str, resource: str) -> Iterator[Setting]:
    setting = partial(found, file, whose, resource=resource)
    yield from image(file, whose, container.get("image"), f"{path}.image", resource=resource)
    for said, value, keys in _plain({key: each for key, each in container.items() if key != "image"}):
        own = setting(said, value, path_to(keys, path))
        yield replace(own, rank=own.rank + (keys[0] == "securityContext"))  # it overrides the pod's
    for keys, value in leaves(mapping(container.get("resources")), ("resources",)):
        yield setting(phrase(*keys[1:]), value, path_to(keys, path), "B" if "cpu" not in keys else None)
    for index, port in enumerate(ports := listed(container.get("ports"))):
        for said in ("container port", *([phrase(at(port, "name"), "port")] if ports[1:] else ())):
            yield setting(said, at(port, "containerPort"), f"{path}.ports[{index}].containerPort")
    for probe in (key for key in container if str(key).endswith("Probe")):
        for key, (said, default) in _PROBE.items():
            value, unit = at(container, probe, key), "s" if key.endswith("Seconds") else None
            more: dict[str, Any] = {"default": default} if value is None else {}
            yield setting(phrase(probe, said), value, path_to((probe, key), path), unit, **more)
        if url := at(container, probe, "httpGet", "path"):
            yield setting(phrase(probe, "path"), url, path_to((probe, "httpGet", "path"), path))
    for key in ("env", "command", "args"):
        yield from given(file, whose, container.get(key), f"{path}.{key}", resource=resource)


def _plain(node: dict[str, Any], start: Keys = ()) -> Iterator[tuple[str, Any, Keys]]:
    """The settings that need no more than their keys for a name."""
    for keys, value in leaves(node, start):
        if not UNSPOKEN.search(name := phrase(*(key for key in keys if key not in _WRAPPERS))):
            yield name, value, keys


def containers_of(workload: dict[str, Any]) -> list[dict[str, Any]]:
    containers = listed(at(workload, *PODS_AT[workload["kind"]], "spec", "containers"))
    return [each for each in containers if isinstance(at(each, "name"), str)]


def name_of(manifest: dict[str, Any]) -> str:
    return str(manifest["metadata"]["name"])
