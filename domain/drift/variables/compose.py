"""Compose's `${NAME:-default}`, filled from `.env` files. Our own environment is never consulted."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from domain.drift.limits import Allowance
from domain.drift.privacy import is_a_secret_variable

_VARIABLE = re.compile(r"\$\$|\$(?P<bare>[A-Za-z_]\w*)|\$\{(?P<name>\w+)(?:(?P<how>:?[-?])(?P<default>[^${}]*))?\}")
_KEYS = {"deploy", "ports", "environment", "volumes", "networks", "restart", "command", "mem_limit", "cpus", "profiles"}
SAMPLES = ("example", "sample", "dist", "template", "default", "defaults")
_NESTING = 3  # ${A:-${B:-1}}


def is_compose(file: str, document: Any) -> bool:
    services = document.get("services") if isinstance(document, dict) else None
    if not isinstance(services, dict) or PurePosixPath(file).name.startswith("values"):  # a chart may have services too
        return False
    runs = any(isinstance(each, dict) and ("image" in each or "build" in each) for each in services.values())
    adds = services and all(isinstance(each, dict) and each and each.keys() <= _KEYS for each in services.values())
    return runs or bool(adds) or "compose" in PurePosixPath(file).name.lower()


def is_a_sample(file: str) -> bool:
    """As `.env.example` is."""
    parts = PurePosixPath(file).name.split(".")
    return "env" in parts and any(each in parts for each in SAMPLES)


def resolved(document: dict[str, Any], env_files: Mapping[str, Any]) -> dict[str, Any]:
    """Where a sample and a default differ, either may be what is deployed."""
    files = {name: each for name, each in env_files.items() if isinstance(each, dict)}
    known = {name: value for each in files.values() for name, value in each.items()}
    is_only_a_sample = all(map(is_a_sample, files))
    spend = Allowance().spend

    def value_of(use: re.Match[str]) -> str:
        value = known.get(use["bare"] or use["name"] or "")
        if is_a_secret_variable(use["bare"] or use["name"] or "", value or use["default"]):
            return use[0]
        if is_only_a_sample and value and use["default"] and use["how"].endswith("-") and value != use["default"]:
            return use[0]
        if (use["how"] == "-" and value is None) or (use["how"] == ":-" and not value):
            return use["default"]
        return use[0] if value is None else str(spend(value))

    def filled(node: Any, key: str = "") -> Any:
        if key == "environment" and isinstance(node, dict):  # a name with no value is passed through
            node = {name: f"${{{name}}}" if value is None else value for name, value in node.items()}
        elif key == "environment" and isinstance(node, list):
            node = [each if "=" in str(each) else f"{each}=${{{each}}}" for each in node]
        if isinstance(node, dict):
            return {name: filled(value, name) for name, value in node.items()}
        if isinstance(node, list):
            return [filled(each) for each in node]
        for _ in range(_NESTING if isinstance(node, str) and "$" in node else 0):
            node = _VARIABLE.sub(value_of, node)
        return node

    return {name: filled(value) for name, value in document.items()}
