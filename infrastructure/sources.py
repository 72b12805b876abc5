"""The registry: the files that travel with it, and the right to read what it names and nothing more."""

import os
from pathlib import Path

from aws_cdk import Aws
from constructs import Construct

from domain.drift.aws import rights
from domain.drift.sources import AwsSource
from domain.errors import BadInput
from infrastructure.application_ids import ApplicationIds, grant_list_applications
from infrastructure.function import Function
from infrastructure.options import Options
from lambdas.adapters.registry_file import load_registry

READING = (
    "ListEnvironments",
    "ListConfigurationProfiles",
    "ListDeployments",
    "GetDeployment",
    "GetHostedConfigurationVersion",
    "StartConfigurationSession",
    "GetLatestConfiguration",
)


class Sources(Construct):
    def __init__(self, scope: Construct, id: str, options: Options) -> None:
        super().__init__(scope, id)
        self.carried: dict[str, Path] = {}
        self._environment: dict[str, str | None] = {}
        self._roles: list[str] = []
        self._applications: list[str] = []
        self._running: list[AwsSource] = []
        if options.registry is None:
            return
        path = options.registry.expanduser().resolve()
        registry = load_registry(path)
        self.carried = places_in_bundle(path, registry.files())
        self._environment = {"EARWITNESS_GITHUB_URL": options.github_url, "EARWITNESS_SENTRY_URL": options.sentry_url}
        sources = registry.appconfig_sources()
        running = registry.aws_sources()
        self._running = [source for source in running if not source.role_arn]
        self._roles = sorted(
            {role for role in [each.role_arn for each in sources] + [each.role_arn for each in running] if role}
        )
        if ours := dict.fromkeys((source.region, source.application) for source in sources if not source.role_arn):
            ids = ApplicationIds(self, "ApplicationIds", options)
            self._applications = [ids.arn(region, application) for region, application in ours]

    def share_registry(self, function: Function) -> None:
        if self.carried:
            function.add_environment("EARWITNESS_REGISTRY", next(iter(self.carried)))

    def grant_read(self, function: Function) -> None:
        for name, value in self._environment.items():
            if value:
                function.add_environment(name, value)
        if self._roles:
            function.allow(["sts:AssumeRole"], self._roles)
        for action, resources in running_rights(self._running).items():
            function.allow([action], resources, "A service's task definition gets a new ARN with every release.")
        if self._applications:
            grant_list_applications(function)
            function.allow(
                [f"appconfig:{action}" for action in READING],
                [resource for arn in self._applications for resource in (arn, f"{arn}/*")],
                "The environments, profiles and versions inside an application that the registry names.",
            )


def running_rights(sources: list[AwsSource]) -> dict[str, list[str]]:
    """Each action that these sources need, on exactly the resources that they name."""
    found: dict[str, set[str]] = {}
    for source in sources:
        account = f"arn:{Aws.PARTITION}:{source.service}:{source.region or Aws.REGION}:{Aws.ACCOUNT_ID}"
        for action, resource in rights(source.service, source.attribute, source.name, source.cluster):
            found.setdefault(action, set()).add(f"{account}:{resource}" if resource else "*")
    return {action: sorted(resources) for action, resources in sorted(found.items())}


def places_in_bundle(registry: Path, names: list[str]) -> dict[str, Path]:
    """The registry, then its files, laid out so that a name such as ../config/app.json still leads to its file."""
    for name in names:
        if Path(name).is_absolute() or not (registry.parent / name).is_file():
            raise BadInput(f"{registry} names {name}, which must be a file relative to it, to be deployed with it.")
    files = [registry, *(Path(os.path.normpath(registry.parent / name)) for name in names)]
    top = os.path.commonpath([file.parent for file in files])
    return {f"registry/{file.relative_to(top).as_posix()}": file for file in files}
