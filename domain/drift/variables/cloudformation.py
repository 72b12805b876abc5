"""A CloudFormation or SAM template, with its `Globals` applied and its parameters, mappings and conditions filled in.

A parameter takes the first of: what the stacks that nest this one pass, if they all pass the same; `samconfig.toml`;
its default; `prod` or `production`, if that is among its allowed values. It is added to the parameter as its `Value`.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from domain.drift.entries import is_unresolved
from domain.drift.limits import Allowance
from domain.drift.privacy import is_a_secret_variable, is_hidden

_SUBSTITUTION = re.compile(r"\$\{(\w+)\}")
_OVERRIDE = re.compile(r"""(\w+)=(?:"([^"]*)"|(\S*))""")
_DEPLOYED = ("default", "prod", "production")  # samconfig's environments, the later winning
_PASSES = 3  # a condition may refer to a later one


def is_template(document: Any) -> bool:
    resources = document.get("Resources") if isinstance(document, dict) else None
    return any("::" in str(each.get("Type")) for each in _sections(resources).values())


def nestings(file: str, parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The parameters that a template passes to each stack that it makes from this file."""
    folder, name = posixpath.split(file)
    # Many a template is called template.yaml, so that name needs its folder.
    is_common = name.partition(".")[0] in ("template", "service", "main", "stack")
    ending = re.compile(rf"(?<![\w.-]){re.escape(f'{posixpath.basename(folder)}/' * is_common + name)}(?![\w.])")
    for resource in _sections(parent["Resources"]).values():
        properties = _sections(resource).get("Properties", {})
        is_a_stack = str(resource.get("Type")).endswith(("::Stack", "Serverless::Application"))
        if is_a_stack and ending.search(str([properties.get("TemplateURL"), properties.get("Location")])):
            yield _sections(properties).get("Parameters", {})


def resolved(file: str, template: dict[str, Any], others: Mapping[str, Any]) -> dict[str, Any]:
    parameters = _sections(template.get("Parameters"))
    known = _known(file, parameters, others)
    conditions: dict[str, bool] = {}
    spend = Allowance().spend

    def filled(node: Any) -> Any:
        if isinstance(node, list):
            return [filled(each) for each in node]
        if not isinstance(node, dict):
            return node
        node = {key: filled(value) for key, value in node.items()}
        match node:
            case {"Ref": str(name)} if name in known:
                return spend(known[name])
            case {"Fn::Sub": str(text)}:
                return _SUBSTITUTION.sub(lambda use: str(spend(known.get(use[1], use[0]))), text)
            case {"Fn::FindInMap": [str(name), str(row), str(column)]} if not _is_of_secrets(name, row, column):
                with suppress(KeyError, TypeError):
                    return spend(template["Mappings"][name][row][column])
            case {"Fn::If": [str(name), then, otherwise]} if name in conditions:
                return then if conditions[name] else otherwise
        return node

    declared = filled(_sections(template.get("Conditions")))
    for _ in range(_PASSES):
        conditions |= {
            name: truth for name, each in declared.items() if (truth := _truth(each, conditions)) is not None
        }
    shared = _sections(template.get("Globals"))
    resources = {}
    for name, resource in _sections(template["Resources"]).items():
        inherited = spend(shared.get(str(resource.get("Type")).removeprefix("AWS::Serverless::"), {}))
        resources[name] = filled(resource | {"Properties": _merged(inherited, resource.get("Properties") or {})})
        resources[name]["Condition"] = conditions.get(str(resource.get("Condition")))
    valued = {name: each | {"Value": known.get(name, {"Ref": name})} for name, each in parameters.items()}
    return template | {"Resources": resources, "Parameters": valued}


def _known(file: str, parameters: dict[str, dict[str, Any]], others: Mapping[str, Any]) -> dict[str, Any]:
    given = dict(pair for config in others.values() for pair in _overrides(config))
    parents = (resolved(name, each, {}) for name, each in others.items() if is_template(each))
    calls = [call for parent in parents for call in nestings(file, parent)] or [given]
    known = {}
    for name, declared in parameters.items():
        first, *rest = (call.get(name, declared.get("Default", _production(declared))) for call in calls)
        is_open = not is_hidden(name, declared, first)
        if is_open and first is not None and not is_unresolved(first) and all(str(first) == str(each) for each in rest):
            known[name] = first
    return known


def _is_of_secrets(*names: str) -> bool:
    return any(is_a_secret_variable(name.removesuffix("s"), None) for name in names)


def _production(parameter: dict[str, Any]) -> str | None:
    allowed = parameter.get("AllowedValues")
    named = [each for each in allowed if str(each).lower() in _DEPLOYED[1:]] if isinstance(allowed, list) else []
    return named[0] if len(named) == 1 else None


def _truth(condition: Any, named: Mapping[str, bool]) -> bool | None:
    """None if it cannot be known."""
    match condition:
        case {"Condition": str(name)} | {"Fn::Condition": str(name)}:
            return named.get(name)
        case {"Fn::Equals": [one, other]} if not is_unresolved(one) and not is_unresolved(other):
            return str(one).lower() == str(other).lower()
        case {"Fn::Not": [inner]}:
            return None if (truth := _truth(inner, named)) is None else not truth
        case {"Fn::And": list(parts)} | {"Fn::Or": list(parts)}:
            truths, decisive = [_truth(part, named) for part in parts], "Fn::Or" in condition
            return decisive if decisive in truths else None if None in truths else not decisive
    return None


def _merged(inherited: Any, own: Any) -> Any:
    if not isinstance(inherited, dict) or not isinstance(own, dict) or _is_function(inherited) or _is_function(own):
        return own
    return inherited | {key: _merged(inherited.get(key), value) for key, value in own.items()}


def _is_function(node: dict[str, Any]) -> bool:
    return any(key == "Ref" or key.startswith("Fn::") for key in node)


def _overrides(samconfig: Any) -> Iterator[tuple[str, str]]:
    for environment in _DEPLOYED:
        deploy = _sections(_sections(samconfig).get(environment)).get("deploy")
        given = _sections(deploy).get("parameters", {}).get("parameter_overrides", "")
        text = " ".join(map(str, given)) if isinstance(given, list) else str(given)
        yield from ((name, quoted or bare) for name, quoted, bare in _OVERRIDE.findall(text))


def _sections(node: Any) -> dict[str, dict[str, Any]]:
    return {key: value for key, value in node.items() if isinstance(value, dict)} if isinstance(node, dict) else {}
