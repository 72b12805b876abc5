"""The base of every model in the domain."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # A validation error would otherwise echo its input, which may be speech.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)
