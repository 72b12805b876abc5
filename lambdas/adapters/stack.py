"""A deployed stack, as its functions and the command line reach it."""

import json
import shutil
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from domain.errors import BadInput
from lambdas.adapters import aws


def stack_outputs(name: str) -> dict[str, str]:
    with aws.plainly(f"CloudFormation, asked for the stack {name},"):
        [stack] = aws.client("cloudformation").describe_stacks(StackName=name)["Stacks"]
    outputs = {output["OutputKey"]: output["OutputValue"] for output in stack.get("Outputs", [])}
    if not {"Url", "TokensSecret", "WearerSecret"} <= set(outputs):
        raise BadInput(f"The stack {name} is not Earwitness, or has not finished deploying.")
    return outputs


def waker(function: str) -> Callable[[], None]:
    lambdas = cache(partial(aws.client, "lambda"))

    def wake() -> None:
        with aws.plainly("Lambda"):
            lambdas().invoke(FunctionName=function, InvocationType="Event", Payload=json.dumps({"woken": True}))

    return wake


def download_models(bucket: str, key: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, aws.plainly("S3"):
        archive, unpacked = Path(scratch, "models.zip"), Path(scratch, "models")
        aws.client("s3", read_timeout=30).download_file(bucket, key, str(archive))
        shutil.unpack_archive(archive, unpacked)
        shutil.rmtree(folder, ignore_errors=True)
        unpacked.rename(folder)
