"""Kubernetes workloads, with the services, autoscalers, config maps and kustomizations that belong to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from domain.drift.draft.containers import given, image_name
from domain.drift.draft.names import short
from domain.drift.draft.setting import (
    File,
    Setting,
    Subject,
    at,
    found,
    leaves,
    listed,
    mapping,
    path_to,
    phrase,
    quoted,
)
from domain.drift.manifests import address, manifests

_PODS = dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "Job", "Rollout"), ("spec", "template"))
_PODS_AT: dict[str, tuple[str, ...]] = {**_PODS, "CronJob": ("spec", "jobTemplate", "spec", "template"), "Pod": ()}
_PROBE = {
    "initialDelaySeconds": "initial delay",
    "periodSeconds": "period",
    "timeoutSeconds": "timeout",
    "failureThreshold": "failure threshold",
}
_SPEC = {"replicas": "replicas", "backoffLimit": "retries", "activeDeadlineSeconds": "deadline seconds"}
_STORAGE = ("spec", "resources", "requests", "storage")
_CPU_TARGET = '$.spec.metrics[?@.resource.name=="cpu"].resource.target.averageUtilization'


def is_kustomization(file: File) -> bool:
    return file.stem.lower() == "kustomization"


def settings(files: Sequence[File]) -> Iterator[Setting]:
    objects = [(file, each) for file in files for each in manifests(file.document)]
    workloads = [each for _, each in objects if each["kind"] in _PODS_AT]
    scaled = {at(each, "spec", "scaleTargetRef", "name") for _, each in objects}
    for file, manifest in objects:
        if manifest["kind"] in _PODS_AT:
            yield from _workload(file, manifest, is_scaled=_name(manifest) in scaled)
        else:
            yield from _attached(file, manifest, workloads)
    for file in files:
        if is_kustomization(file):
            yield from _kustomized(file, workloads)


def _workload(file: File, manifest: dict[str, Any], *, is_scaled: bool) -> Iterator[Setting]:
    name, kind, spec = _name(manifest), manifest["kind"], mapping(manifest.get("spec"))
    pod_path, containers = path_to((*_PODS_AT[kind], "spec")), _containers(manifest)
    main = next(
        (each for each in containers if short(each["name"]) == short(name)), containers[0] if containers else {}
    )
    subject = Subject(name, nicknames=(name, *image_name(main.get("image"))), products=image_name(main.get("image")))
    setting = partial(found, file, resource=address(manifest))
    for key, said in _SPEC.items():
        if key in spec:
            yield setting(subject, said, spec[key], ("spec", key))
    if kind in ("Deployment", "StatefulSet") and "replicas" not in spec and "selector" in spec and not is_scaled:
        yield setting(subject, "replicas", None, "$.spec.replicas", default=1)
    if (grace := at(manifest, *_PODS_AT[kind], "spec", "terminationGracePeriodSeconds")) is not None:
        yield setting(subject, "termination grace period", grace, f"{pod_path}.terminationGracePeriodSeconds", "s")
    for claim in listed(spec.get("volumeClaimTemplates"))[:1]:
        yield setting(subject, "storage", at(claim, *_STORAGE), ("spec", "volumeClaimTemplates", 0, *_STORAGE), "B")
    for container in containers:
        whose = subject if container is main else Subject(f"{short(name)} {container['name']}")
        path = f"{pod_path}.containers[?@.name=={quoted(container['name'])}]"
        yield setting(whose, "image", container.get("image"), f"{path}.image")
        for keys, value in leaves(mapping(container.get("resources")), ("resources",)):
            yield setting(whose, phrase(*keys[1:]), value, path_to(keys, path), "B" if "cpu" not in keys else None)
        for index, port in enumerate(listed(container.get("ports"))):
            yield setting(whose, "container port", at(port, "containerPort"), f"{path}.ports[{index}].containerPort")
        for keys, value in leaves(container):
            if len(keys) == 2 and str(keys[0]).endswith("Probe") and keys[1] in _PROBE:
                unit = "s" if str(keys[1]).endswith("Seconds") else None
                yield setting(whose, phrase(keys[0], _PROBE[str(keys[1])]), value, path_to(keys, path), unit)
        for key in ("env", "command", "args"):
            yield from given(file, whose, container.get(key), f"{path}.{key}", resource=address(manifest))


def _attached(file: File, manifest: dict[str, Any], workloads: Sequence[dict[str, Any]]) -> Iterator[Setting]:
    name, spec = _name(manifest), mapping(manifest.get("spec"))
    setting = partial(found, file, resource=address(manifest))
    if manifest["kind"] == "Service":
        selector = mapping(spec.get("selector")).items()
        served = [_name(each) for each in workloads if selector and selector <= _labels(each).items()]
        for index, port in enumerate(listed(spec.get("ports"))):
            for whose in dict.fromkeys(served or [name]):
                for key in ("port", "nodePort"):
                    yield setting(Subject(whose), "port", at(port, key), ("spec", "ports", index, key))
    elif isinstance(target := at(spec, "scaleTargetRef", "name"), str):
        for key in (
            "minReplicas",
            "maxReplicas",
            "minReplicaCount",
            "maxReplicaCount",
            "targetCPUUtilizationPercentage",
        ):
            yield setting(Subject(target), key, spec.get(key), ("spec", key))
        for metric in listed(spec.get("metrics")):
            if at(metric, "resource", "name") == "cpu":
                yield setting(
                    Subject(target), "target cpu", at(metric, "resource", "target", "averageUtilization"), _CPU_TARGET
                )
    elif manifest["kind"] == "ConfigMap":
        users = [_name(each) for each in workloads if _takes(each, name)]
        for whose in dict.fromkeys(users or [name.removesuffix("-config").removesuffix("-env")]):
            for each in given(file, Subject(whose), manifest.get("data"), "$.data", resource=address(manifest)):
                yield replace(each, rank=each.rank - 1)  # a container's own env wins
    elif manifest["kind"] == "PersistentVolumeClaim":
        users = [_name(each) for each in workloads if f"'claimName': {name!r}" in str(each)]
        yield setting(Subject(users[0] if users else name), "storage", at(manifest, *_STORAGE), _STORAGE, "B")


def _kustomized(file: File, workloads: Sequence[dict[str, Any]]) -> Iterator[Setting]:
    """These override the manifests."""
    overrides = []
    for each in listed(at(file.document, "replicas")):
        path = f"$.replicas[?@.name=={quoted(str(at(each, 'name')))}].count"
        overrides.append(found(file, Subject(str(at(each, "name"))), "replicas", at(each, "count"), path))
    for each in listed(at(file.document, "images")):
        path = f"$.images[?@.name=={quoted(str(at(each, 'name')))}].newTag"
        for workload in workloads:
            if any(image_name(one.get("image")) == image_name(at(each, "name")) for one in _containers(workload)[:1]):
                overrides.append(found(file, Subject(_name(workload)), "image", at(each, "newTag"), path))
    return (replace(each, rank=each.rank + 1) for each in overrides)


def _takes(workload: dict[str, Any], config_map: str) -> bool:
    sources = (each for container in _containers(workload)[:1] for each in listed(container.get("envFrom")))
    return any(at(each, "configMapRef", "name") == config_map for each in sources)


def _containers(workload: dict[str, Any]) -> list[dict[str, Any]]:
    containers = listed(at(workload, *_PODS_AT[workload["kind"]], "spec", "containers"))
    return [each for each in containers if isinstance(at(each, "name"), str)]


def _labels(workload: dict[str, Any]) -> dict[str, Any]:
    return mapping(at(workload, *_PODS_AT[workload["kind"]], "metadata", "labels"))


def _name(manifest: dict[str, Any]) -> str:
    return str(manifest["metadata"]["name"])
