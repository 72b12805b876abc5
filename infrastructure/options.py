"""The context values that shape a deployment."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from domain.errors import BadInput

Address = Annotated[
    str | None,
    Field(pattern=r"^(https://\S+|http://127\.0\.0\.1:\d+\S*)$", description="an address that begins with https://"),
]


class Options(BaseModel):
    """Each is given in camel case, as in `-c alarmEmail=…`. A description completes "must be"."""

    model_config = ConfigDict(frozen=True, alias_generator=to_camel, coerce_numbers_to_str=True)

    stack_name: str = Field(
        default="Earwitness", pattern=r"^[A-Za-z][A-Za-z0-9-]{0,63}$", description="letters, digits and hyphens"
    )
    registry: Path | None = Field(default=None, description="a path")
    bedrock_model: str | None = Field(
        default=None, pattern=r"^[a-z0-9-]+(\.[\w:-]+)+$", description="a model id or an inference profile id"
    )
    listener: bool = Field(default=False, description="true or false")
    alarm_email: str | None = Field(default=None, pattern=r"^[^@\s]+@[^@\s]+$", description="an e-mail address")
    keep_data: bool = Field(default=True, description="true or false")
    existing_table: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_.-]+$", description="a table's name")
    bee_api_url: Address = None
    bee_ca_file: Path | None = Field(default=None, description="a path")
    github_url: Address = None
    sentry_url: Address = None
    python: Literal["3.11", "3.12", "3.13", "3.14"] = Field(default="3.13", description="from 3.12 to 3.14")
    architecture: Literal["arm64", "x86_64"] = Field(default="arm64", description="arm64 or x86_64")
    cli_credentials: bool = Field(default=False, description="true or false")

    @classmethod
    def read(cls, context: Mapping[str, object]) -> Self:
        """CDK keeps its own values in the context too, so a stray key is refused only if it looks like a slip."""
        wanted = {to_camel(name): field.description for name, field in cls.model_fields.items()}
        for key in context.keys() - wanted.keys():
            if close := get_close_matches(key, wanted, n=1, cutoff=0.75):
                raise BadInput(f"There is no context value {key}. Did you mean {close[0]}?")
        try:
            options = cls.model_validate({key: value for key, value in context.items() if value != ""})
        except ValidationError as error:
            keys = [str(each["loc"][0]) for each in error.errors()]
            raise BadInput("\n".join(f"The context value {key} must be {wanted[key]}." for key in keys)) from None
        # Only an emulator can reach a Bee on loopback, and it runs the functions on this machine's own Python.
        if options.python == "3.11" and not (options.bee_api_url or "").startswith("http://127.0.0.1:"):
            raise BadInput(
                "The context value python must be from 3.12 to 3.14. "
                "Lambda's Python 3.11 runs on Amazon Linux 2, whose C library is too old for onnxruntime."
            )
        return options
