"""Where the tokens are kept: `bee`, `sentry`, `github`, and the wearer's own."""

import json
import os
import secrets
from functools import cached_property
from pathlib import Path
from typing import Any

from domain.errors import BadInput, Unavailable
from lambdas.adapters import aws

KEPT_SECONDS = 120


def new_wearer_token() -> str:
    return f"ew_wearer_{secrets.token_urlsafe(32)}"


class TokenFiles:
    """A file for each token, which only its owner can read."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, name: str) -> str | None:
        try:
            return (self._folder / f"{name}-token").read_text(encoding="utf-8-sig").strip() or None
        except (FileNotFoundError, NotADirectoryError):
            return None

    def put(self, name: str, token: str | None) -> None:
        file = self._folder / f"{name}-token"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if token is None:
                file.unlink(missing_ok=True)
                return
            draft = file.with_suffix(f".{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_text(token, encoding="utf-8")
            draft.replace(file)
        except OSError as error:
            raise BadInput(f"{self._folder} cannot be written to: {error.strerror}.") from None


class SecretsManager:
    """One secret holds the services' tokens as JSON. The wearer's has its own, which fewer functions may read."""

    def __init__(self, tokens_arn: str, wearer_arn: str | None) -> None:
        self._tokens_arn, self._wearer_arn = tokens_arn, wearer_arn

    @cached_property
    def _client(self) -> Any:
        return aws.client("secretsmanager")

    @cached_property
    def _provider(self) -> Any:
        from aws_lambda_powertools.utilities.parameters import SecretsProvider

        return SecretsProvider(boto3_client=self._client)

    def get(self, name: str) -> str | None:
        if name == "wearer":
            return self._value(self._wearer_arn) if self._wearer_arn else None
        return self._tokens().get(name)

    def put(self, name: str, token: str | None) -> None:
        self._provider.clear_cache()
        arn, value = self._wearer_arn, token
        if name != "wearer":
            tokens = {key: value for key, value in (self._tokens() | {name: token}).items() if value}
            arn, value = self._tokens_arn, json.dumps(tokens)
        with aws.plainly("Secrets Manager"):
            self._client.put_secret_value(SecretId=arn, SecretString=value)
        self._provider.clear_cache()

    def _tokens(self) -> dict[str, str | None]:
        try:
            return dict(json.loads(self._value(self._tokens_arn)))
        except (ValueError, TypeError):
            raise Unavailable('The tokens secret should be JSON, such as {"bee": "…"}.') from None

    def _value(self, arn: str) -> str:
        from aws_lambda_powertools.utilities.parameters.exceptions import GetParameterError

        try:
            return str(self._provider.get(arn, max_age=KEPT_SECONDS))
        except GetParameterError:
            raise Unavailable("Secrets Manager did not give the tokens.") from None
