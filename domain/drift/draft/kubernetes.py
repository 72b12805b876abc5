"""Kubernetes workloads, with the services, autoscalers, config maps and kustomizations that belong to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from domain.drift.draft import helm
from domain.drift.draft.containers import given, image_name
from domain.drift.draft.keys import at, leaves, listed, mapping, phrase, quoted, spoken_keys
from domain.drift.draft.pods import PODS_AT, STORAGE, UNSPOKEN, containers_of, name_of, workload_settings
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.manifests import address, manifests

_NO_SETTINGS = re.compile(
    r"Secret|.*Role.*|ServiceAccount|Namespace|CustomResourceDefinition|NetworkPolicy|.*Webhook.*"
)
_NAMELESS = ("main", "default", "k8s", "cluster", "primary")
_SCALING = ("minReplicas", "maxReplicas", "minReplicaCount", "maxReplicaCount", "targetCPUUtilizationPercentage")
_OF_A_SCALER = ("pollingInterval", "cooldownPeriod")  # KEDA's
_CPU_TARGET = '$.spec.metrics[?@.resource.name=="cpu"].resource.target.averageUtilization'


def is_kustomization(file: File) -> bool:
    return file.stem.lower() == "kustomization"


def settings(files: Sequence[File]) -> Iterator[Setting]:
    objects = [(file, each) for file in files for each in manifests(file.document)]
    workloads = [each for _, each in objects if each["kind"] in PODS_AT]
    scaled = {at(each, "spec", "scaleTargetRef", "name") for _, each in objects}
    for file, manifest in objects:
        if manifest["kind"] in PODS_AT:
            yield from workload_settings(file, manifest, name_of(manifest), is_scaled=name_of(manifest) in scaled)
        else:
            yield from _attached(file, manifest, workloads)
    for file in files:
        if is_kustomization(file):
            yield from _kustomized(file, workloads)


def of_object(file: File, manifest: dict[str, Any], name: str) -> Iterator[Setting]:
    """Of one object alone, whose workload is known to be `name`."""
    if manifest["kind"] in PODS_AT:
        return workload_settings(file, manifest, name, is_scaled=True)
    return (replace(each, subject=Subject(name)) for each in _attached(file, manifest, ()))


def _attached(file: File, manifest: dict[str, Any], workloads: Sequence[dict[str, Any]]) -> Iterator[Setting]:
    name, spec = name_of(manifest), mapping(manifest.get("spec"))
    setting = partial(found, file, resource=address(manifest))
    if manifest["kind"] == "Service":
        selector = mapping(spec.get("selector")).items()
        served = [name_of(each) for each in workloads if selector and selector <= _labels(each).items()]
        for whose in dict.fromkeys(served or [name]):
            yield from _service(file, manifest, whose)
    elif isinstance(target := at(spec, "scaleTargetRef", "name"), str):
        for key in _SCALING:
            yield setting(Subject(target), key, spec.get(key), ("spec", key))
        for key in _OF_A_SCALER:
            yield setting(Subject(target), phrase("scaler", key), spec.get(key), ("spec", key), "s")
        for metric in listed(spec.get("metrics")):
            if at(metric, "resource", "name") == "cpu":
                yield setting(
                    Subject(target), "target cpu", at(metric, "resource", "target", "averageUtilization"), _CPU_TARGET
                )
    elif manifest["kind"] == "ConfigMap":
        users = [name_of(each) for each in workloads if _takes(each, name)]
        for whose in dict.fromkeys(users or [name.removesuffix("-config").removesuffix("-env")]):
            for each in given(file, Subject(whose), manifest.get("data"), "$.data", resource=address(manifest)):
                yield replace(each, rank=each.rank - 1)  # a container's own env wins
    elif manifest["kind"] == "PersistentVolumeClaim":
        users = [name_of(each) for each in workloads if f"'claimName': {name!r}" in str(each)]
        yield setting(Subject(users[0] if users else name), "storage", at(manifest, *STORAGE), STORAGE, "B")
    elif manifest["kind"] == "HelmRelease" and spec.get("values"):  # Flux's
        for each in helm.of_values(file, Subject(name), mapping(spec["values"]), ("spec", "values")):
            yield replace(each, source=each.source | {"resource": address(manifest)})
    elif not _NO_SETTINGS.fullmatch(manifest["kind"]):
        kind = phrase(manifest["kind"])
        own = "" if name in _NAMELESS else phrase(name).removesuffix(kind)
        subject = Subject(f"{own} {kind}".strip(), nouns=(kind,))
        for keys, value in leaves(spec, ("spec",), lists=True):
            if not UNSPOKEN.search(said := phrase(*spoken_keys(manifest, keys)[1:][-3:]).replace("resources ", "")):
                yield setting(subject, said, value, keys)


def _service(file: File, manifest: dict[str, Any], whose: str) -> Iterator[Setting]:
    """Of a workload's several services, each is called by what its name adds, as frontend-external is."""
    name, spec = name_of(manifest), mapping(manifest.get("spec"))
    setting = partial(found, file, Subject(whose), resource=address(manifest))
    own = phrase(name.removeprefix(whose)) if name.startswith(whose) else ""
    more: dict[str, Any] = {} if "type" in spec else {"default": "ClusterIP"}
    for said in dict.fromkeys(("service type", phrase(own, "service type"))):
        yield setting(said, spec.get("type"), "$.spec.type", **more)
    for index, port in enumerate(listed(spec.get("ports"))):
        named = [(phrase(at(port, "name"), "port"), "port")] if isinstance(at(port, "name"), str) else []
        for said, key in (("port", "port"), ("port", "nodePort"), ("node port", "nodePort"), *named):
            if at(port, key):
                yield setting(said, port[key], ("spec", "ports", index, key))


def _kustomized(file: File, workloads: Sequence[dict[str, Any]]) -> Iterator[Setting]:
    """These override the manifests."""
    overrides = []
    for each in listed(at(file.document, "replicas")):
        path = f"$.replicas[?@.name=={quoted(str(at(each, 'name')))}].count"
        overrides.append(found(file, Subject(str(at(each, "name"))), "replicas", at(each, "count"), path))
    for each in listed(at(file.document, "images")):
        path = f"$.images[?@.name=={quoted(str(at(each, 'name')))}].newTag"
        for workload in workloads:
            if any(image_name(one.get("image")) == image_name(at(each, "name")) for one in containers_of(workload)[:1]):
                overrides.append(found(file, Subject(name_of(workload)), "image", at(each, "newTag"), path))
    return (replace(each, rank=each.rank + 1) for each in overrides)


def _takes(workload: dict[str, Any], config_map: str) -> bool:
    sources = (each for container in containers_of(workload)[:1] for each in listed(container.get("envFrom")))
    return any(at(each, "configMapRef", "name") == config_map for each in sources)


def _labels(workload: dict[str, Any]) -> dict[str, Any]:
    return mapping(at(workload, *PODS_AT[workload["kind"]], "metadata", "labels"))
