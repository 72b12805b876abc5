"""The two secrets. Leave their properties alone: CloudFormation may write the first value again when it updates one."""

from typing import cast

from aws_cdk import SecretValue
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct

from infrastructure.findings import accept
from infrastructure.function import Function

READ = ["secretsmanager:GetSecretValue"]


class Tokens(Construct):
    """Both go with the stack, so that no token for Bee is left behind in the account."""

    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        services = secretsmanager.Secret(
            self,
            "Services",
            description="Tokens for Bee, Sentry and GitHub, stored by `earwitness connect`",
            secret_string_value=SecretValue.unsafe_plain_text("{}"),
        )
        wearer = secretsmanager.Secret(
            self,
            "Wearer",
            description="The token in the wearer's sign-in link",
            generate_secret_string=secretsmanager.SecretStringGenerator(exclude_punctuation=True, password_length=48),
        )
        accept(services, "SMG4", "Bee, Sentry and GitHub issue these tokens to a person, who must renew them.")
        accept(wearer, "SMG4", "Rotating on a schedule would sign the wearer out. The runbook shows how to.")
        self.services_arn, self.wearer_arn = _arn(services), _arn(wearer)

    def grant_services(self, function: Function) -> None:
        function.add_environment("EARWITNESS_TOKENS_SECRET", self.services_arn)
        function.allow(READ, [self.services_arn])

    def grant_wearer(self, function: Function) -> None:
        function.add_environment("EARWITNESS_WEARER_SECRET", self.wearer_arn)
        function.allow(READ, [self.wearer_arn])


def _arn(secret: secretsmanager.Secret) -> str:
    """`secret_arn` is a Ref, which is the ARN on AWS but only the name on the emulator. Id is the ARN on both."""
    return cast("secretsmanager.CfnSecret", secret.node.default_child).attr_id
