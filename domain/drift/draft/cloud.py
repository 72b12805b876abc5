"""One cloud resource, whether Terraform or CloudFormation describes it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.drift.draft.containers import given
from domain.drift.draft.kinds import DEAD_LETTERS, DEFAULTS, KINDS, PLUMBING, Kind
from domain.drift.draft.meanings import meaning_of
from domain.drift.draft.setting import File, Keys, Setting, Subject, at, found, leaves, listed, path_to, phrase

_NAMELESS = re.compile(r"\b(this|main|default|my|primary|example|the|aws|prod|production)\b")
_OWN_NAME = re.compile(r"((function|queue|table|service|cluster|db instance) )?(name|identifier)|family|bucket")
_UNSPOKEN = re.compile(
    r"tags|labels|polic(y|ies) (?!max)|lifecycle (?!rule|conf)|depends on|provisioner|dynamic|timeouts|ingress|egress"
    r"|security group|definition (?!\w+ image)|indexes|attributes?|addons|^(count|for each|source|providers?)\b"
    r"|\b(create|apply immediately|force|skip|essential|variables|environment)\b"
)
_VERBS = ("get", "list", "create", "update", "delete", "put", "post", "send", "run", "set")
_IN_SECONDS = re.compile(r"(timeout|ttl|interval|delay|cooldown|grace period|start period)$")
_WRAPPERS = re.compile(r"\b(properties|config|configuration|options|specification|settings|template|spec)\b")
_ENVIRONMENTS = (("environment", "variables"), ("Environment", "Variables"), ("environment_variables",))


def resource(
    file: File, type: str, name: str, body: dict[str, Any], where: Keys, serves: Any = None
) -> Iterator[Setting]:
    """`type` may be a module's source. `serves` is the body of the resource that this one only adds to."""
    said = phrase(type)
    if PLUMBING.search(said) and not said.endswith("scalable target"):
        return
    kind = next((each for each in KINDS if re.search(each.pattern, said)), None)
    if kind and kind.nouns.startswith("queue") and re.search(r"dlq|dead ?letter", phrase(name)):
        kind = DEAD_LETTERS
    is_a_module = "/" in type
    kind = kind or Kind("", "service" if is_a_module else said.rpartition(" ")[2], is_workload=is_a_module)
    subject = _subject(file, kind, said, name, serves or body)
    subject = replace(subject, is_a_call=type.startswith("."))
    for keys, value in leaves(body, lists=True):
        for called, unit in _names(kind, keys, value):
            yield found(file, subject, called, value, (*where, *keys), unit)
    for key, default in DEFAULTS.get(type, {}).items():
        for called, unit in _names(kind, (key,), default) if key not in body else ():
            yield found(file, subject, called, None, (*where, key), unit, default=default)
    for keys in _ENVIRONMENTS:
        yield from given(file, subject, at(body, *keys), path_to((*where, *keys)))
    for key in ("container_definitions", "ContainerDefinitions"):
        for container in listed(body.get(key))[:1]:
            yield from _container(file, subject, container, (*where, key, 0))


def _container(file: File, subject: Subject, container: Any, where: Keys) -> Iterator[Setting]:
    for keys, value in leaves(container, lists=True):
        said = phrase(*keys).removeprefix("port mappings ")
        if said in ("image", "container port") or (said.startswith("health check") and "command" not in said):
            yield found(file, subject, said, value, (*where, *keys), "s" if _IN_SECONDS.search(said) else None)
    for key in ("environment", "Environment", "command", "Command"):
        yield from given(file, subject, at(container, key), path_to((*where, key)))


def _names(kind: Kind, keys: Keys, value: Any) -> list[tuple[str, str | None]]:
    """What to call an attribute, and its unit."""
    whole, named = phrase(*keys), [key for key in keys if isinstance(key, str)]
    last, last_two = phrase(named[-1]), phrase(*named[-2:])
    if _UNSPOKEN.search(f"{whole} ") or whole.startswith("container definitions") or len(named) > 5:
        return []
    if known := kind.attributes.get(last_two) or kind.attributes.get(last):
        return [known]
    if last == "runtime":
        return [(last, None), ("runtime language", None)]
    if last == "location" and re.fullmatch(r"[a-z]+-[a-z]+\d|[a-z]{6,}\d?", str(value)):
        return [("region", None)]
    if last_two in ("limits cpu", "limits memory", "requests cpu", "requests memory"):
        return [(last_two, None)]
    is_plain = meaning_of(last) and last not in ("version", "port")
    name = last if is_plain else " ".join(_WRAPPERS.sub("", last_two).split()) or last
    name = last if name.endswith(f"{last} {last}") or name.startswith(f"{last.split()[0]} {last}") else name
    return [(name, "s" if _IN_SECONDS.search(name) else None)]


def _subject(file: File, kind: Kind, type: str, name: str, body: dict[str, Any]) -> Subject:
    nouns = kind.nouns.split(", ")
    nouns += [f"{each} {nouns[0]}" for each in ("eks", "gke", "aks") if each in type.replace("container", "gke")]
    nouns += [each.removesuffix(" cluster") for each in nouns if re.fullmatch(r"\wk\w cluster", each)]
    a_noun = re.compile(rf"\b({'|'.join(sorted(nouns, key=len, reverse=True))})\b")

    def base(text: str) -> str:
        return " ".join(a_noun.sub("", _NAMELESS.sub("", phrase(re.sub(r"\$\{[^{}]*\}|\$\{.*\}", " ", text)))).split())

    given_name = next((each for key, each in body.items() if _OWN_NAME.fullmatch(phrase(key))), "")
    deployed = base(given_name) if isinstance(given_name, str) and "log" not in nouns else ""
    own = base(name) or deployed or (file.folder if kind.is_workload else "")
    if own in _VERBS:
        own = f"{own} {file.folder}"
    if not kind.pattern and not kind.is_workload and kind is not DEAD_LETTERS:  # its noun may mean anything
        return Subject(f"{own} {nouns[0]}".strip(), owner=file.folder)
    if kind.is_workload:
        return Subject(
            own, tuple(nouns[:3] if "log" not in nouns else ()), file.folder, (deployed or own,), kind.products
        )
    nouns = [noun for noun in nouns if kind is not DEAD_LETTERS or noun != "queue"]
    called = name if base(name) and a_noun.search(phrase(name)) else f"{deployed or own} {nouns[0]}"
    return Subject(f"{own} {nouns[0]}".strip(), tuple(nouns), file.folder, (called,), kind.products)
