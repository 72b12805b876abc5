"""A registry names AppConfig applications, and IAM knows them only by id. This finds the ids during a deployment."""

from pathlib import Path

from aws_cdk import Aws, CustomResource, Duration
from aws_cdk import aws_lambda as lambda_
from constructs import Construct

from domain.speech.fingerprints import fingerprint
from infrastructure.function import SMALL, Function
from infrastructure.options import Options


class ApplicationIds(Construct):
    def __init__(self, scope: Construct, id: str, options: Options) -> None:
        super().__init__(scope, id)
        code = lambda_.Code.from_inline(Path(__file__).with_name("application_id_lookup.py").read_text())
        self._lookup = Function(self, "Lookup", options, code=code, handler="index.handler", seconds=60, **SMALL)
        grant_list_applications(self._lookup)

    def arn(self, region: str | None, application: str) -> str:
        found = CustomResource(
            self,
            f"Application{fingerprint(f'{region}/{application}')}",
            resource_type="Custom::AppConfigApplicationId",
            service_token=self._lookup.function_arn,
            service_timeout=Duration.minutes(5),
            properties={"Region": region or Aws.REGION, "Application": application},
        )
        account = f"arn:{Aws.PARTITION}:appconfig:{region or Aws.REGION}:{Aws.ACCOUNT_ID}"
        return f"{account}:application/{found.get_att_string('Id')}"


def grant_list_applications(function: Function) -> None:
    function.allow(
        ["appconfig:ListApplications"], ["*"], "This action takes no resource, and gives only names and ids."
    )
