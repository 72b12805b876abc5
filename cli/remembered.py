"""What the laptop host remembers between commands: its registry, a last good copy of it, and its port."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from domain.frozen import Frozen
from lambdas.environment import Laptop
from lambdas.private_file import write_privately

PORT = 8790


class Remembered(Frozen):
    registry: Path | None = None
    port: int = PORT

    @property
    def page(self) -> str:
        return f"http://127.0.0.1:{self.port}/"


def recall(env: Laptop) -> Remembered:
    with suppress(OSError, ValidationError):
        return Remembered.model_validate_json((env.folder / "host.json").read_bytes())
    return Remembered()


def remember(env: Laptop, remembered: Remembered) -> None:
    if remembered.registry != recall(env).registry:
        last_good(env).unlink(missing_ok=True)
    replace_file(env.folder / "host.json", remembered.model_dump_json().encode())


def last_good(env: Laptop) -> Path:
    """A copy of the remembered registry, as it was when it last loaded."""
    return env.folder / "last-good-registry.yaml"


def replace_file(path: Path, content: bytes) -> None:
    """In one step, since another command may be reading it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_privately(path, content)
