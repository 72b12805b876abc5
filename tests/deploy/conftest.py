import json
import shutil
from datetime import UTC, datetime

import pytest

from cli.main import main
from fixtures import sample_account
from fixtures.bedrock import SimulatedBedrock
from fixtures.bee import SimulatedBee
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.adapters import stack as stack_adapter
from tests.deploy.deployment import Deployment
from tests.deploy.emulator import Emulator

TOKEN = "a-token-for-the-simulated-services"
APPLICATIONS = {  # each profile's versions, oldest first
    "checkout": {"worker": [{"retries": 3, "timeout_seconds": 30}, {"retries": 1, "timeout_seconds": 30}]},
    "search": {"service": [{"replicas": 6}], "gateway": [{"rate_limit": 500}]},
    "payroll": {},  # not in the registry
}


@pytest.fixture(scope="package")
def bee():
    with SimulatedBee(TOKEN) as bee:
        sample_account.fill(bee, datetime.now(UTC))
        yield bee


@pytest.fixture(scope="package")
def bedrock():
    with SimulatedBedrock() as bedrock:
        yield bedrock


@pytest.fixture(scope="package")
def stack(bee, bedrock, tmp_path_factory):
    folder = tmp_path_factory.mktemp("emulator")
    running = Emulator(folder).running(AWS_ENDPOINT_URL_BEDROCK_RUNTIME=bedrock.url)
    with running as emulator, sample_production(datetime.now(UTC)) as production:
        fill_appconfig(emulator.client("appconfig"))
        emulator.bootstrap()
        deployment = Deployment(
            emulator,
            registry=shutil.copy(SAMPLE_REGISTRY, folder),
            beeApiUrl=bee.url,
            githubUrl=production.github.url,
            sentryUrl=production.sentry.url,
        )
        deployment.deploy()
        yield deployment


@pytest.fixture
def earwitness(stack, bee, monkeypatch, capsys, tmp_path):
    """The command line, with the owner's AWS credentials and the wearer's token. It returns what was printed."""
    settings = {
        **stack.emulator.environment,
        **dict.fromkeys(("BEE_TOKEN", "GITHUB_TOKEN", "SENTRY_AUTH_TOKEN"), TOKEN),
        "BEE_API_URL": bee.url,
        "EARWITNESS_HOME": str(tmp_path),
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("certifi.where", lambda: stack.emulator.certificate)
    outputs = stack_adapter.stack_outputs
    monkeypatch.setattr(stack_adapter, "stack_outputs", lambda name: outputs(name) | {"Url": stack.outputs["Url"]})

    def run(*arguments, exits=0):
        with monkeypatch.context() as remote, pytest.raises(SystemExit) as stopped:
            if "--stack" not in arguments:
                remote.setenv("EARWITNESS_URL", stack.outputs["Url"])
                remote.setenv("EARWITNESS_TOKEN", stack.secret("WearerSecret"))
            main(list(arguments))
        printed = capsys.readouterr()
        assert stopped.value.code == exits, printed
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return run


def fill_appconfig(appconfig):
    at_once = appconfig.create_deployment_strategy(
        Name="at-once", DeploymentDurationInMinutes=0, FinalBakeTimeInMinutes=0, GrowthFactor=100
    )
    for name, profiles in APPLICATIONS.items():
        inside = {"ApplicationId": appconfig.create_application(Name=name)["Id"]}
        environment = appconfig.create_environment(**inside, Name="production")
        for profile_name, versions in profiles.items():
            made = appconfig.create_configuration_profile(**inside, Name=profile_name, LocationUri="hosted")
            profile = inside | {"ConfigurationProfileId": made["Id"]}
            for content in map(json.dumps, versions):
                version = appconfig.create_hosted_configuration_version(
                    **profile, Content=content, ContentType="application/json"
                )
                appconfig.start_deployment(
                    **profile,
                    EnvironmentId=environment["Id"],
                    DeploymentStrategyId=at_once["Id"],
                    ConfigurationVersion=str(version["VersionNumber"]),
                )
