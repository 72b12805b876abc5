"""The stack's template, synthesized without bundling, and read in plain terms."""

import json
from functools import cache
from pathlib import Path

from aws_cdk import App
from aws_cdk.assertions import Template

from fixtures.sample_production import SAMPLE_REGISTRY
from infrastructure.findings import spelt
from infrastructure.options import Options
from infrastructure.stack import EarwitnessStack

ROOT = Path(__file__).parents[2]
EVERYTHING = {
    "registry": str(SAMPLE_REGISTRY),
    "bedrockModel": "us.anthropic.claude-haiku-5-5",
    "listener": "true",
    "alarmEmail": "robin@example.com",
}


class Synthesized:
    def __init__(self, context):
        committed = json.loads((ROOT / "cdk.json").read_text())["context"]
        app = App(context=committed | context | {"aws:cdk:bundling-stacks": []})
        self.stack = EarwitnessStack(app, Options.read(app.node.get_all_context()))
        self.json = Template.from_stack(self.stack).to_json()
        self.resources = self.json["Resources"]

    def all(self, kind):
        """Properties by logical id."""
        return {id: found.get("Properties") for id, found in self.resources.items() if found["Type"] == f"AWS::{kind}"}

    @property
    def functions(self):
        """By the name of their module in lambdas.handlers."""
        ours = (f for f in self.all("Lambda::Function").values() if f["Handler"].startswith("lambdas."))
        return {function["Handler"].split(".")[2]: function for function in ours}

    def module_of(self, reference):
        logical_id = spelt(reference).strip("<>").removesuffix(".Arn")
        return self.resources[logical_id]["Properties"]["Handler"].split(".")[2]

    def environment(self, module):
        return self.functions[module]["Environment"]["Variables"]

    def rights(self, module):
        """Every (action, resource) that a function's role is allowed."""
        role = {"Ref": self.functions[module]["Role"]["Fn::GetAtt"][0]}
        [policy] = [policy for policy in self.all("IAM::Policy").values() if role in policy["Roles"]]
        return {
            (action, spelt(resource))
            for statement in policy["PolicyDocument"]["Statement"]
            for action in listed(statement["Action"])
            for resource in listed(statement["Resource"])
        }

    def resources_for(self, module, action):
        return {resource for allowed, resource in self.rights(module) if allowed == action}


def listed(value):
    return value if isinstance(value, list) else [value]


@cache
def synthesized(**context):
    return Synthesized(context)
