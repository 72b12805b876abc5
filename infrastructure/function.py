"""A function, with a log group that expires and a role that starts with nothing else."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from aws_cdk import Duration, RemovalPolicy, Size, Stack
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from constructs import Construct

from infrastructure import bee_root, bundle
from infrastructure.findings import accept, accept_wildcard
from infrastructure.local_asset import built_by
from infrastructure.options import Options

SMALL = {"memory_size": 256}
# One whole CPU, as the models run on one thread, and room in /tmp for their archive and its contents at once.
FOR_MODELS = {"memory_size": 1769, "ephemeral_storage_size": Size.gibibytes(1)}


def expiring_logs(scope: Construct, id: str) -> logs.LogGroup:
    return logs.LogGroup(scope, id, retention=logs.RetentionDays.ONE_MONTH, removal_policy=RemovalPolicy.DESTROY)


class Function(lambda_.Function):
    def __init__(self, scope: Construct, id: str, options: Options, *, seconds: int, **props: Any) -> None:
        role = iam.Role(scope, f"{id}Role", assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"))
        log_group = expiring_logs(scope, f"{id}Logs")
        super().__init__(
            scope,
            id,
            runtime=getattr(lambda_.Runtime, f"PYTHON_{options.python.replace('.', '_')}"),
            architecture=lambda_.Architecture.ARM_64
            if options.architecture == "arm64"
            else lambda_.Architecture.X86_64,
            timeout=Duration.seconds(seconds),
            role=role,
            log_group=log_group,
            **props,
        )
        log_group.grant_write(role)
        accept(self, "L1", "The runtime is pinned to the Python that the bundle's wheels and bytecode are made for.")
        self._role = role

    def allow(self, actions: list[str], resources: list[str], wildcard: str = "", **props: Any) -> None:
        """`wildcard` is the reason for any * among the actions and resources."""
        self.add_to_role_policy(iam.PolicyStatement(actions=actions, resources=resources, **props))
        for kind, values in (("Action", actions), ("Resource", resources)):
            for value in values:
                if wildcard and "*" in value:
                    accept_wildcard(self._role, kind, value, wildcard)


class Handlers:
    """Makes a function of a module in `lambdas.handlers`. They all share one bundle."""

    def __init__(self, options: Options, carried: Mapping[str, Path]) -> None:
        self._options = options
        carried = {**carried, **bee_root.carried_root(options)}
        self._code = lambda_.Code.from_asset(
            str(bundle.ROOT / "lambdas"),
            asset_hash=bundle.edition(options, carried),
            bundling=built_by(partial(bundle.build, options, carried)),
        )

    def function(self, scope: Construct, module: str, size: Mapping[str, object], *, seconds: int) -> Function:
        environment = {
            "EARWITNESS_SERVICE": Stack.of(scope).stack_name,
            "BEE_API_URL": self._options.bee_api_url,
            "BEE_CA_FILE": bee_root.PLACE if self._options.bee_ca_file else None,
        }
        return Function(
            scope,
            module.title(),
            self._options,
            code=self._code,
            handler=f"lambdas.handlers.{module}.handler",
            seconds=seconds,
            environment={name: value for name, value in environment.items() if value},
            **size,
        )
