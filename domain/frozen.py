"""The base of every model in the domain."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # A validation error would otherwise echo its input, which may be speech.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. `scripts/mypy_but.py` has mypy check their names and types."""
        return self.model_copy(update=changes)
