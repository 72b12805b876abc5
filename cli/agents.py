"""Tokens that a command makes on an agent's behalf."""

from typing import Any, get_args

from cli.client import Api
from domain.errors import BadInput
from lambdas.services.core.account import Scope

SCOPES = get_args(Scope)


def scopes_in(listed: str) -> list[str]:
    scopes = [word for word in listed.replace(",", " ").lower().split() if word != "none"]
    if not set(scopes) <= set(SCOPES):
        raise BadInput(f"The scopes are {', '.join(SCOPES)}. Separate them with commas, or say none.")
    return scopes


def named(api: Api, name: str) -> dict[str, Any] | None:
    return next((token for token in api.get("tokens")["tokens"] if name in (token["name"], token["id"])), None)


def revoke(api: Api, name: str) -> bool:
    """Whether there was one."""
    if token := named(api, name):
        api.request("DELETE", f"api/tokens/{token['id']}")
    return token is not None


def renew(api: Api, name: str) -> dict[str, Any]:
    """A secret is shown only once, so a token of that name gives way to a new one with the same scopes."""
    scopes = earlier["scopes"] if (earlier := named(api, name)) else []
    revoke(api, name)
    token: dict[str, Any] = api.post("tokens", name=name, scopes=scopes)
    return token
