"""Finding the token that Bee's own command line stored."""

from contextlib import suppress
from pathlib import Path

from domain.errors import BadInput
from lambdas.environment import Laptop

NONE_FOUND = (
    "There is no Bee token in BEE_TOKEN, the system keychain or ~/.bee/token-prod. "
    "Install Bee's command line, run `bee login`, and then this command again."
)


def find_token(env: Laptop) -> str:
    token = env.bee_token.get_secret_value() if env.bee_token else _from_keychain() or _from_file()
    if not (token and token.strip()):
        raise BadInput(NONE_FOUND)
    return token.strip()


def _from_keychain() -> str | None:
    import keyring  # finding its backend is slow

    with suppress(keyring.errors.KeyringError):
        return keyring.get_password("bee-cli", "token:prod")
    return None


def _from_file() -> str | None:
    with suppress(FileNotFoundError):
        return (Path.home() / ".bee" / "token-prod").read_text(encoding="utf-8-sig")
    return None
