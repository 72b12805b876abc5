"""The one place that builds an engine from adapters: for AWS, a laptop, the sample account, or an export."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from lambdas.adapters import stack
from lambdas.adapters.bedrock import Converse
from lambdas.adapters.bee.client import BeeClient
from lambdas.adapters.bee.connection import Connection
from lambdas.adapters.bee.export import Export
from lambdas.adapters.dynamodb import DynamoStore
from lambdas.adapters.laptop_store import Damaged, LaptopStore
from lambdas.adapters.models import LocalModels, assemble, cache_folder, mend
from lambdas.adapters.queues import LocalQueues, SqsQueues
from lambdas.adapters.registry_draft import draft_registry
from lambdas.adapters.registry_file import load_registry, registry_notices
from lambdas.adapters.secrets import SecretsManager, TokenFiles, new_wearer_token
from lambdas.adapters.sources import RegistrySources
from lambdas.adapters.sqlite import SqliteStore
from lambdas.adapters.telemetry import CloudWatch, LocalLog
from lambdas.environment import BEE_API, Environment, Lambda, Laptop
from lambdas.services.core.engine import Engine
from lambdas.services.core.ports import Bee, Vault

__all__ = [
    "Damaged",
    "Export",
    "LocalQueues",
    "draft_registry",
    "new_wearer_token",
    "registry_notices",
]

Secret = Callable[[str], str | None]


def now() -> datetime:
    return datetime.now(UTC)


def engine_for(context: object) -> Engine:
    """The laptop host hands its engine to a handler in the context. Lambda's context has none."""
    engine: Engine = getattr(context, "engine", None) or aws_engine()
    return engine


@cache
def aws_engine() -> Engine:
    env = Lambda()
    secret = SecretsManager(env.tokens_secret, env.wearer_secret).get
    obtain = partial(stack.download_models, env.models_bucket, env.models_key)
    return Engine(
        store=DynamoStore(env.table),
        queues=SqsQueues({"live": env.live_queue, "backlog": env.backlog_queue}, env.dead_letter_queue),
        unverified_bee=bee_client(env, partial(secret, "bee")),
        models=LocalModels(Path(tempfile.gettempdir(), f"earwitness-{cache_folder().name}"), obtain),
        telemetry=CloudWatch(env.service),
        machine_clock=now,
        wearer_token=partial(secret, "wearer"),
        wake=stack.waker(env.reconcile_function) if env.reconcile_function else lambda: None,
        **_optional_parts(env, secret, as_of_deploy=True),
    )


def laptop_engine(
    env: Laptop, *, bee: Bee | None = None, stored: bool = True, aws_endpoint_url: str | None = None
) -> Engine:
    files, queues, secret = laptop_vault(env), LocalQueues(), partial(_laptop_secret, env)
    return Engine(
        store=laptop_store(env) if stored else SqliteStore(),
        queues=queues,
        wake=queues.woken.set,
        unverified_bee=bee
        or bee_client(env, partial(secret, "bee"), token_optional=env.bee_api_url not in (None, BEE_API)),
        models=local_models(),
        telemetry=LocalLog(),
        machine_clock=now,
        wearer_token=partial(files.get, "wearer"),
        **_optional_parts(env, secret, aws_endpoint_url=aws_endpoint_url),
    )


def with_registry(engine: Engine, env: Laptop, path: Path, copy: Path | None = None) -> Engine:
    """`copy` is read in the place of `path`, whose folder its files are still found from."""
    return replace(engine, registry_problem=None, **_drift_parts(env, partial(_laptop_secret, env), path, copy))


def bee_client(env: Environment, token: Callable[[], str | None], token_optional: bool = False) -> Bee:
    return BeeClient(
        Connection(env.bee_api_url or BEE_API, token, token_optional=token_optional, ca_file=env.bee_ca_file)
    )


@cache
def local_models() -> LocalModels:
    return LocalModels(cache_folder(), assemble)


def assemble_models() -> Path:
    assemble(cache_folder())
    return cache_folder()


def mend_models() -> Path:
    mend(cache_folder())
    return cache_folder()


def laptop_store(env: Laptop) -> LaptopStore:
    return LaptopStore(env.folder, now)


def laptop_vault(env: Laptop) -> Vault:
    return TokenFiles(env.folder)


def stack_vault(name: str) -> tuple[Vault, str]:
    """A deployed stack's secrets, reached with the user's own AWS credentials, and its address."""
    outputs = stack.stack_outputs(name)
    return SecretsManager(outputs["TokensSecret"], outputs["WearerSecret"]), outputs["Url"]


def _optional_parts(env: Environment, secret: Secret, **options: Any) -> dict[str, Any]:
    parts: dict[str, Any] = {"bedrock": Converse(env.bedrock_model) if env.bedrock_model else None}
    return parts | (_drift_parts(env, secret, env.registry.expanduser(), None, **options) if env.registry else {})


def _drift_parts(env: Environment, secret: Secret, path: Path, copy: Path | None, **options: Any) -> dict[str, Any]:
    options |= {"github_url": env.github_url, "sentry_url": env.sentry_url}
    sources = RegistrySources(path.absolute().parent, now, secret=secret, **options)
    return {"registry": load_registry(copy or path), "sources": sources}


def _laptop_secret(env: Laptop, name: str) -> str | None:
    given = {"bee": env.bee_token, "sentry": env.sentry_token, "github": env.github_token}.get(name)
    return given.get_secret_value() if given else laptop_vault(env).get(name)
