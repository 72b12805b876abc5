"""Each service of a Compose file."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.drift.draft.containers import given, image, image_name, role_of
from domain.drift.draft.keys import at, leaves, listed, mapping, path_to, phrase
from domain.drift.draft.setting import File, Setting, Subject, found
from domain.drift.entries import entries

_INSIDE = r"(?:^|:)(\d+)(?:/\w+)?$"  # of 127.0.0.1:8080:80/tcp
_PUBLISHED = r"(?:^|:)(\d+):\d+(?:/\w+)?$"
_SIDES = (("container port", "target", _INSIDE), ("published port", "published", _PUBLISHED))
_OWN = {
    "scale": "replicas",
    "cpus": "cpu limit",
    "mem_limit": "memory limit",
    "mem_reservation": "memory request",
    "shm_size": "shm size",
    "stop_grace_period": "stop grace period",
    "restart": "restart policy",
    "read_only": "read only root filesystem",
    **{
        key: key
        for key in ("privileged", "network_mode", "pull_policy", "init", "platform", "pids_limit", "hostname", "tty")
    },
}


def env_files(document: Any) -> list[str]:
    """As written, so relative to the Compose file."""
    return [name for service in mapping(at(document, "services")).values() for name in _env_files(service)]


def settings(file: File) -> Iterator[Setting]:
    services = mapping(file.document["services"])
    endings = Counter(name[name.rindex("-") :] for name in services if "-" in name)
    project = next((each for each, count in endings.items() if count > max(2, len(services) / 2)), "")  # as in db-shop
    for name, service in services.items():
        runs = image_name(at(service, "image"))
        subject = Subject(name.removesuffix(project), nicknames=(name, *runs, *role_of(runs)), products=runs)
        yield from _service(file, subject, mapping(service), path_to(("services", name)))


def _service(file: File, subject: Subject, service: dict[str, Any], path: str) -> Iterator[Setting]:
    yield from image(file, subject, service.get("image"), f"{path}.image")
    yield found(file, subject, "run as user", service.get("user"), f"{path}.user", pattern=r"^([^:]+)")
    for keys, value in leaves(service):
        if said := _said(keys):
            unit = "B" if "mem" in said or "shm" in said else None
            yield found(file, subject, said, value, path_to(keys, path), unit)
    ports, exposed = listed(service.get("ports")), listed(service.get("expose"))
    if re.search(r"\d-\d", str([ports, exposed])):  # with a range left out, the rest would pass for all of them
        ports, exposed = [], []
    for index, port in enumerate(ports):
        where = f"{path}.ports[{index}]"
        for said, key, pattern in _SIDES:
            if isinstance(port, dict):
                yield found(file, subject, said, port.get(key), f"{where}.{key}")
            elif re.search(pattern, str(port)):
                yield found(file, subject, said, port, where, pattern=pattern)
    for index, port in enumerate(exposed):
        yield found(file, subject, "container port", port, f"{path}.expose[{index}]")
    for label, value in entries(service.get("labels")).items():
        if label.endswith("loadbalancer.server.port"):  # where Traefik finds it
            yield found(file, subject, "container port", value, f"{path}.labels", entry=label)
    for key in ("environment", "command"):
        yield from given(file, subject, service.get(key), f"{path}.{key}")
    yield from given(file, subject, at(service, "build", "args"), f"{path}.build.args")
    for env in filter(None, map(file.beside.get, _env_files(service))):
        for each in given(env, subject, env.document, "$"):
            yield replace(each, rank=each.rank - 1, variant=file.environment)  # the service's own environment wins


def _said(keys: tuple[str | int, ...]) -> str | None:
    match keys:
        case [str(key)]:
            return _OWN.get(key)
        case ["deploy", "replicas" | "mode"] | ["deploy", "resources", _, "cpus" | "memory"]:
            return phrase(*keys[1:])
        case ["healthcheck", "interval" | "timeout" | "retries" | "start_period" as key]:
            return phrase("health check", key)
        case ["logging", "options", "max-size" | "max-file" as key]:
            return phrase("log", key)
        case ["ulimits", "nofile", "hard"]:
            return "open files hard limit"
        case ["sysctls", key]:
            return phrase(key)
        case ["logging", "driver"] | ["ulimits", _] | ["ulimits", _, "soft"] | ["deploy", _, _]:
            return phrase(*keys).removeprefix("deploy ")
    return None


def _env_files(service: Any) -> list[str]:
    named = at(service, "env_file")
    names = (at(each, "path") or each for each in listed(named) or [named])
    return [name for name in names if isinstance(name, str)]
