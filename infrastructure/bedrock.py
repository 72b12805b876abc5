"""The right to call one Bedrock model, if one is chosen."""

from aws_cdk import Aws
from constructs import Construct

from infrastructure.function import Function

INVOKE = ["bedrock:InvokeModel"]  # which Converse counts as
GEOGRAPHIES = ("apac", "au", "ca", "eu", "global", "jp", "us", "us-gov")  # what an inference profile's id begins with


class Bedrock(Construct):
    def __init__(self, scope: Construct, id: str, model: str | None) -> None:
        super().__init__(scope, id)
        self._model = model

    def grant_invoke(self, function: Function) -> None:
        if self._model is None:
            return
        function.add_environment("EARWITNESS_BEDROCK_MODEL", self._model)
        service = f"arn:{Aws.PARTITION}:bedrock"
        ours = f"{service}:{Aws.REGION}:{Aws.ACCOUNT_ID}"
        geography, _, model = self._model.partition(".")
        if geography in GEOGRAPHIES:
            profile = f"{ours}:inference-profile/{self._model}"
            function.allow(INVOKE, [profile])
            function.allow(
                INVOKE,
                [f"{service}:*::foundation-model/{model}"],
                "AWS chooses the regions behind an inference profile. The model may be called only through it.",
                conditions={"StringEquals": {"bedrock:InferenceProfileArn": profile}},
            )
        else:
            function.allow(INVOKE, [f"{service}:{Aws.REGION}::foundation-model/{self._model}"])
        function.allow(INVOKE, [f"{ours}:project/default"])
