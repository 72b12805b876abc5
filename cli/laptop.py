"""The wearer's own laptop host, from the environment."""

from pathlib import Path

from cli.host import Host
from cli.remembered import recall
from cli.watching import RegistryWatch
from domain.errors import BadInput
from lambdas.bootstrap import laptop_engine, laptop_store, laptop_vault, new_wearer_token
from lambdas.environment import Laptop
from lambdas.services.core.access import AGENT_PREFIX, Caller, authenticate
from lambdas.services.core.engine import Engine


def settings(registry: Path | None = None) -> Laptop:
    return Laptop(registry=registry) if registry else Laptop()


def laptop_host(env: Laptop) -> Host:
    """A bad registry does not stop it. Its engine then says what is wrong."""
    return Host(laptop_engine(env.model_copy(update={"registry": None})), refreshed=RegistryWatch(env))


def own_engine(env: Laptop) -> Engine | None:
    """The wearer's store, for its ledger, if there is one. Asking does not create one."""
    return laptop_engine(env.model_copy(update={"registry": None})) if laptop_store(env).was_used() else None


def wearer_token(env: Laptop) -> str:
    """Made on first use. Whoever can read the data folder is the wearer."""
    vault = laptop_vault(env)
    if (token := vault.get("wearer")) is None:
        vault.put("wearer", token := new_wearer_token())
    return token


def is_agent(env: Laptop) -> bool:
    return env.token is not None and env.token.get_secret_value().strip().startswith(AGENT_PREFIX)


def wearers_host(env: Laptop) -> Host:
    """For the commands that run the engine itself, which no agent may."""
    if env.url:
        raise BadInput("This command runs the laptop host, and a deployed stack runs itself. Unset EARWITNESS_URL.")
    host = laptop_host(env)
    local_caller(env, host.engine).must_be_wearer()
    return host


def local_caller(env: Laptop, engine: Engine) -> Caller:
    token = env.token.get_secret_value().strip() if env.token else wearer_token(env)
    return authenticate(engine, token, recall(env).page)
