"""One cloud resource, whether Terraform or CloudFormation describes it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.drift.draft import ecs
from domain.drift.draft.attributes import names_for
from domain.drift.draft.containers import given
from domain.drift.draft.keys import Keys, at, leaves, listed, path_to, phrase, spoken_keys
from domain.drift.draft.kinds import DEAD_LETTERS, DEFAULTS, KINDS, PLUMBING, Kind
from domain.drift.draft.setting import File, Setting, Subject, found, telling

_NAMELESS = re.compile(
    r"\b(this|main|default|my|primary|example|the|aws|prod|production|launch (configuration|template)\d*)\b"
)
_OWN_NAME = re.compile(r"((function|queue|table|service|cluster|db instance) )?(name|identifier)|family|bucket")
_VERBS = ("get", "list", "create", "update", "delete", "put", "post", "send", "run", "set")
_COUNTED = re.compile(r"\w+_(instance|virtual_machine)")
_ENVIRONMENTS = (("environment", "variables"), ("Environment", "Variables"), ("environment_variables",))


def resource(
    file: File, type: str, name: str, body: dict[str, Any], where: Keys, serves: Any = None
) -> Iterator[Setting]:
    """`type` may be a module's source. `serves` is the body of the resource that this one only adds to."""
    said = phrase(type)
    if PLUMBING.search(said) and not said.endswith("scalable target"):
        return
    is_a_call = type.startswith(".")  # of a local module, whose path may say less than its name
    kind = _kind(said) or (_kind(phrase(name)) if is_a_call else None)
    if kind and kind.nouns.startswith("queue") and re.search(r"dlq|dead ?letter", phrase(name)):
        kind = DEAD_LETTERS
    is_a_module = "/" in type
    nouns = f"{said.rpartition(' ')[2]}, {said.partition(' ')[2] or said}"  # "rule", and "events rule"
    kind = kind or Kind(
        "", f"service, {telling(type.rpartition('/')[2])}" if is_a_module else nouns, is_workload=is_a_module
    )
    subject = _subject(file, kind, said, name, serves or body)
    subject = replace(subject, is_a_call=is_a_call, hints=() if is_a_module else (said.removeprefix("aws "),))
    for keys, value in leaves(body, lists=True):
        for called, unit in names_for(kind, keys, value, spoken_keys(body, keys)):
            yield found(file, subject, called, value, (*where, *keys), unit)
    for key, default in DEFAULTS.get(type, {}).items():
        for called, unit in names_for(kind, (key,), default, [key]) if key not in body else ():
            yield found(file, subject, called, None, (*where, key), unit, default=default)
    for index, each in enumerate(listed(body.get("KeySchema"))):
        called = phrase(str(at(each, "KeyType")), "key")
        yield found(file, subject, called, at(each, "AttributeName"), (*where, "KeySchema", index, "AttributeName"))
    for index, rule in enumerate(listed(at(body, "policy", "rules"))):  # what ECR expires
        is_an_age, which = at(rule, "selection", "countUnit") == "days", at(rule, "selection", "tagStatus")
        called = f"{which} image {'retention' if is_an_age else 'count kept'}".removeprefix("any ")
        keys = (*where, "policy", "rules", index, "selection", "countNumber")
        yield found(file, subject, called, at(rule, "selection", "countNumber"), keys, "d" if is_an_age else None)
    for keys in _ENVIRONMENTS:
        yield from given(file, subject, at(body, *keys), path_to((*where, *keys)))
    for key in ("container_definitions", "ContainerDefinitions", "containerDefinitions"):
        yield from ecs.containers(file, subject, body.get(key), (*where, key))
    if _COUNTED.fullmatch(type):
        yield found(file, subject, "replicas", body.get("count"), (*where, "count"))


def _kind(words: str) -> Kind | None:
    return next((each for each in KINDS if re.search(each.pattern, words)), None)


def _subject(file: File, kind: Kind, type: str, name: str, body: dict[str, Any]) -> Subject:
    nouns, owner = [noun for noun in kind.nouns.split(", ") if noun], file.owner
    nouns += [f"{each} {nouns[0]}" for each in ("eks", "gke", "aks") if each in type.replace("container", "gke")]
    nouns += [each.removesuffix(" cluster") for each in nouns if re.fullmatch(r"\wk\w cluster", each)]
    a_noun = re.compile(rf"\b({'|'.join(sorted(nouns, key=len, reverse=True))})\b")

    def base(text: str) -> str:
        return " ".join(a_noun.sub("", _NAMELESS.sub("", phrase(re.sub(r"\$\{[^{}]*\}|\$\{.*\}", " ", text)))).split())

    given_name = next((each for key, each in body.items() if _OWN_NAME.fullmatch(phrase(key))), "")
    deployed = base(given_name) if isinstance(given_name, str) and "log" not in nouns else ""
    own = base(name) or deployed or (owner if kind.is_workload else "")
    if own in _VERBS:
        own = f"{own} {owner}"
    if not kind.pattern and not kind.is_workload and kind is not DEAD_LETTERS:  # its noun may mean anything
        return Subject(f"{own} {nouns[0]}".strip(), owner=owner, nicknames=(f"{own} {nouns[1]}",))
    if kind.is_workload:
        return Subject(own, tuple(nouns[:5] if "log" not in nouns else ()), owner, (deployed or own,), kind.products)
    nouns = [noun for noun in nouns if kind is not DEAD_LETTERS or noun != "queue"]
    called = name if base(name) and a_noun.search(phrase(name)) else f"{deployed or own} {nouns[0]}"
    return Subject(f"{own} {nouns[0]}".strip(), tuple(nouns), owner, (called,), kind.products)
