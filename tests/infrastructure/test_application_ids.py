from datetime import UTC, datetime

import pytest

from fixtures.appconfig import SimulatedAppConfig
from fixtures.loopback import Loopback, Reply
from infrastructure.application_id_lookup import handler
from lambdas.adapters import aws


class CloudFormation(Loopback):
    def answer(self, request):
        self.told = request.json()
        return Reply()


@pytest.fixture
def ask(monkeypatch):
    with SimulatedAppConfig() as appconfig, CloudFormation() as cloudformation:
        for application in ("search", "checkout"):
            appconfig.deploy(application, "service", {}, at=datetime.now(UTC))
        monkeypatch.setenv("AWS_ENDPOINT_URL", appconfig.url)

        def ask(kind, application):
            ids = {"StackId": "stack", "RequestId": "request", "LogicalResourceId": "Application"}
            wanted = {"Region": "us-east-1", "Application": application}
            handler({**ids, "RequestType": kind, "ResponseURL": cloudformation.url, "ResourceProperties": wanted}, None)
            assert ids.items() <= cloudformation.told.items()
            return cloudformation.told

        yield ask


def test_a_name_or_an_id_gives_the_id(ask):
    ids = {item["Name"]: item["Id"] for item in aws.client("appconfig").list_applications()["Items"]}
    assert ask("Create", "checkout")["Data"] == ask("Update", ids["checkout"])["Data"] == {"Id": ids["checkout"]}


def test_a_missing_application_stops_a_deployment_but_never_a_deletion(ask):
    told = ask("Create", "billing")
    assert told["Status"] == "FAILED"
    assert told["Reason"] == "The registry names billing, but AppConfig in us-east-1 has no such application."
    assert ask("Delete", "billing")["Status"] == "SUCCESS"
