"""A CloudFormation or SAM template, with its `Globals` applied and its parameters and mappings filled in."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from domain.drift.limits import Allowance

_SUBSTITUTION = re.compile(r"\$\{(\w+)\}")
_OVERRIDE = re.compile(r"""(\w+)=(?:"([^"]*)"|(\S*))""")
_DEPLOYED = ("default", "prod", "production")  # samconfig's environments, the later winning


def is_template(document: Any) -> bool:
    resources = document.get("Resources") if isinstance(document, dict) else None
    return any("::" in str(each.get("Type")) for each in _sections(resources).values())


def resolved(template: dict[str, Any], samconfigs: Iterable[Any]) -> dict[str, Any]:
    given = dict(pair for config in samconfigs for pair in _overrides(config))
    known = {
        name: given.get(name, declared.get("Default"))
        for name, declared in _sections(template.get("Parameters")).items()
        # The default of an SSM parameter type is a name to look up, and NoEcho marks a secret.
        if "SSM" not in str(declared.get("Type")) and str(declared.get("NoEcho")).lower() != "true"
    }
    known = {name: value for name, value in known.items() if value is not None}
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
            case {"Fn::FindInMap": [str(name), str(row), str(column)]}:
                with suppress(KeyError, TypeError):
                    return spend(template["Mappings"][name][row][column])
        return node

    shared = _sections(template.get("Globals"))
    resources = {}
    for name, resource in _sections(template["Resources"]).items():
        inherited = spend(shared.get(str(resource.get("Type")).removeprefix("AWS::Serverless::"), {}))
        resources[name] = filled(resource | {"Properties": _merged(inherited, resource.get("Properties") or {})})
    return template | {"Resources": resources}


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
