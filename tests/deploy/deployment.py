"""One stack on the emulator, as its owner would deploy it and look at it."""

import io
import json
import zipfile
from urllib.parse import urlsplit

from tests.deploy.emulator import FOR_THE_EMULATOR, eventually

NAME = "Earwitness"
CALLER = """
import botocore.exceptions, botocore.session

def handler(event, context):
    client = botocore.session.Session().create_client(event["service"])
    try:
        getattr(client, event["operation"])(**event["arguments"])
    except botocore.exceptions.ClientError as error:
        return error.response["Error"]["Code"]
    return "allowed"
"""


class Deployment:
    def __init__(self, emulator, **context):
        self.emulator, self.context = emulator, FOR_THE_EMULATOR | context
        self.cloudformation, self.lambdas = emulator.client("cloudformation"), emulator.client("lambda")

    def deploy(self, **changes):
        self.context |= changes
        self.emulator.cdk("deploy", "--require-approval=never", **self.context)

    @property
    def description(self):
        return self.cloudformation.describe_stacks(StackName=NAME)["Stacks"][0]

    @property
    def outputs(self):
        """The emulator names an API by a host that no resolver knows, and also serves it under a path."""
        outputs = {each["OutputKey"]: each["OutputValue"] for each in self.description["Outputs"]}
        api = urlsplit(outputs["Url"]).hostname.partition(".")[0]
        return outputs | {"Url": f"{self.emulator.url}/_aws/execute-api/{api}/$default/"}

    @property
    def template(self):
        return json.loads((self.emulator.folder / f"cdk.out/{NAME}.template.json").read_text())

    @property
    def resources(self):
        pages = self.cloudformation.get_paginator("list_stack_resources").paginate(StackName=NAME)
        return {each["LogicalResourceId"]: each for page in pages for each in page["StackResourceSummaries"]}

    def secret(self, output):
        return self.emulator.client("secretsmanager").get_secret_value(SecretId=self.outputs[output])["SecretString"]

    def http(self, method, path, token=None, headers=(), **options):
        signed = {"Authorization": f"Bearer {token}"} if token else {}
        return self.emulator.http(method, self.outputs["Url"] + path, headers=signed | dict(headers), **options)

    def function(self, module):
        functions = self.lambdas.list_functions()["Functions"]
        [found] = [each for each in functions if each["Handler"] == f"lambdas.handlers.{module}.handler"]
        return found

    def run(self, module):
        """As its schedule would, without the wait. It returns the error, if there is one."""
        answer = self.lambdas.invoke(FunctionName=self.function(module)["FunctionName"], Payload=b"{}")
        return answer["Payload"].read().decode() if "FunctionError" in answer else None

    def passes_until(self, look):
        def after_a_pass():
            error = self.run("reconcile")
            assert error is None, error
            return look()

        return eventually(after_a_pass, seconds=180, pause=3)

    def restart(self, module):
        """So as not to wait until it reads the tokens again."""
        self.lambdas.update_function_configuration(
            **{key: self.function(module)[key] for key in ("FunctionName", "Timeout")}
        )

    def log_group(self, module):
        return self.function(module)["LoggingConfig"]["LogGroup"]

    def log(self, group):
        pages = self.emulator.client("logs").get_paginator("filter_log_events").paginate(logGroupName=group)
        return [line for page in pages for event in page["events"] for line in event["message"].splitlines()]

    def entries(self, group):
        """What our own code logged or counted."""
        return [json.loads(line) for line in self.log(group) if line.startswith("{")]

    def call_as(self, module, service, operation, **arguments):
        """Only Lambda may take a function's role, so a function of the test's own makes the call."""
        with zipfile.ZipFile(code := io.BytesIO(), "w") as archive:
            archive.writestr("index.py", CALLER)
        like = {key: self.function(module)[key] for key in ("Role", "Runtime", "Timeout")}
        self.lambdas.create_function(
            FunctionName="caller", Handler="index.handler", Code={"ZipFile": code.getvalue()}, **like
        )
        try:
            call = json.dumps({"service": service, "operation": operation, "arguments": arguments})
            return json.load(self.lambdas.invoke(FunctionName="caller", Payload=call)["Payload"])
        finally:
            self.lambdas.delete_function(FunctionName="caller")
