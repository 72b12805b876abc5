"""Saying why a finding of cdk-nag stands. The tests fail on any other."""

from typing import Any

from aws_cdk import Acknowledgment, Stack, Validations
from constructs import Construct


def accept(scope: Construct, rule: str, reason: str) -> None:
    Validations.of(scope).acknowledge(Acknowledgment(id=f"AwsSolutions-{rule}", reason=reason))


def accept_wildcard(role: Construct, kind: str, value: str, reason: str) -> None:
    accept(role, f"IAM5[{kind}::{spelt(Stack.of(role).resolve(value))}]", reason)


def spelt(value: Any) -> str:
    """A template's value as cdk-nag spells it, with what is known only at deployment in angle brackets."""
    match value:
        case {"Fn::Join": [separator, parts]}:
            return str(separator).join(map(spelt, parts))
        case {"Ref": name}:
            return f"<{name}>"
        case {"Fn::GetAtt": [name, attribute]}:
            return f"<{name}.{attribute}>"
        case _:
            return str(value)
