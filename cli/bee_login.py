"""Finding the token that Bee's own command line stored, where Bun's `secrets` puts it on each system."""

import logging
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from domain.errors import BadInput
from lambdas.environment import Laptop

SERVICE, NAME = "bee-cli", "token:prod"


def token_file(env: Laptop) -> Path:
    return (env.bee_config_dir or Path.home() / ".bee").expanduser() / "token-prod"


def stored_token(env: Laptop) -> str:
    """Empty if there is none."""
    return ("" if env.bee_force_file_store == "1" else _from_keychain()) or _from_file(token_file(env))


def find_token(env: Laptop) -> str:
    token = env.bee_token.get_secret_value().strip() if env.bee_token else stored_token(env)
    if not token:
        raise BadInput(
            f"There is no Bee token in BEE_TOKEN, the system keychain or {token_file(env)}. "
            "Install Bee's command line, run `bee login`, and then this command again."
        )
    return token


def _from_keychain() -> str:
    import keyring  # finding its backend is slow

    chosen = keyring.get_keyring()
    for backend in getattr(chosen, "backends", [chosen]):
        with suppress(Exception):  # locked or absent, in each system's own exceptions: the file may still hold it
            if token := (_from_backend(backend) or "").strip():
                return token
    return ""


def _from_backend(backend: Any) -> str | None:
    from keyring.backend import SchemeSelectable
    from keyring.backends.Windows import WinVaultKeyring

    read = backend.get_password
    if isinstance(backend, WinVaultKeyring):
        # Bun writes UTF-8. keyring warns of that where the length is odd, and takes it for UTF-16 where it is even.
        logging.getLogger(WinVaultKeyring.__module__).setLevel(logging.ERROR)
        found: str = read(f"{SERVICE}/{NAME}", "") or ""
        return found if found.isascii() else found.encode("utf-16-le").decode()
    if isinstance(backend, SchemeSelectable):  # a Linux desktop, where keyring would look for `username`
        backend = copy(backend)
        backend.schemes, backend.scheme = {"bun": {"service": "service", "username": "account"}}, "bun"
    token: str | None = backend.get_password(SERVICE, NAME)
    return token


def _from_file(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig").strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except (OSError, UnicodeError):
        raise BadInput(f"{file} cannot be read as text. Run `bee login` again, or set BEE_TOKEN.") from None
