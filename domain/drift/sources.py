"""Where a registry says that a value is kept, and which documents repeat it."""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from domain.drift.units import SPELLINGS
from domain.frozen import Frozen

PLACEHOLDER = re.compile(r"\$\{([^}]*)\}")  # ${region}, filled from a scope
_KEYWORDS = ("kind", "type", "impact", "format")  # keys whose values are ours too, so their case is free

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Repo = Annotated[str, StringConstraints(pattern=r"^[\w${}-]+/[\w.${}-]+$"), Field(description="owner/name")]
RoleArn = Annotated[str, StringConstraints(pattern=r"^arn:aws[\w-]*:iam::[^:]+:role/.+$")]
Format = Literal["json", "yaml", "toml", "sql"]


def _in_our_case(entry: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    folded = {str(key).lower(): value for key, value in entry.items()}
    for key, value in folded.items():
        if isinstance(value, str) and key in _KEYWORDS:
            folded[key] = unicodedata.normalize("NFKC", value).strip().lower()
        elif isinstance(value, str) and key == "unit":
            folded[key] = SPELLINGS.get(value.strip().lower(), value)
    return folded


class Entry(Frozen):
    """A mapping in the registry. Its keys are fixed, in any letter case."""

    model_config = ConfigDict(extra="forbid", serialize_by_alias=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _fold(cls, entry: Any) -> Any:
        return _in_our_case(entry)


class Place(Entry):
    def within(self, scope: dict[str, str]) -> Self:
        """This place, with the scope's values for its placeholders."""
        filled = {
            key: PLACEHOLDER.sub(lambda name: scope.get(name[1], name[0]), value)
            for key, value in self
            if isinstance(value, str) and "${" in value
        }
        return self.model_copy(update=filled) if filled else self


class Selection(Place):
    """A value inside a document."""

    path: Name | None = None
    """A JSONPath to the value, such as $.retry.max_attempts."""
    format: Format | None = None
    """Needed only where the file's name or content type does not tell."""
    unit: Name | None = None
    """The unit of a bare number here, if it is not the property's."""


class FileSelection(Selection):
    file: Name
    table: Name | None = None
    """A table in an SQL schema, in place of a path."""
    dialect: Name | None = None
    """The schema's SQL dialect. The default is postgres."""


class FileSource(FileSelection):
    """A file, relative to the registry."""

    kind: Literal["file"]


class GitHubSource(FileSelection):
    """A file in a GitHub repository."""

    kind: Literal["github"]
    repo: Repo
    ref: Name | None = None
    """A branch or tag. The default is the repository's default branch."""


class AppConfigSource(Selection):
    """What AWS AppConfig has deployed to an environment. Give names or ids."""

    kind: Literal["appconfig"]
    application: Name
    environment: Name
    profile: Name
    flag: Name | None = None
    """A feature flag's key, in place of a path."""
    attribute: Name | None = None
    """One of the flag's attributes. The default is whether it is enabled."""
    region: Name | None = None
    role_arn: RoleArn | None = None
    """A role to assume, for an application in another account."""


class SentrySource(Place):
    """The release last deployed to an environment, as Sentry records it."""

    kind: Literal["sentry"]
    organization: Name
    project: Annotated[Name, BeforeValidator(lambda given: str(given) if type(given) is int else given)]
    environment: Name = "production"


class FileDocument(Place):
    """A text file, relative to the registry."""

    kind: Literal["file"]
    file: Name


class GitHubDocument(Place):
    """A text file in a GitHub repository."""

    kind: Literal["github"]
    repo: Repo
    file: Name
    ref: Name | None = None


_BY_KIND, _ANY_CASE = Field(discriminator="kind"), BeforeValidator(_in_our_case)
Source = Annotated[FileSource | GitHubSource | AppConfigSource | SentrySource, _BY_KIND, _ANY_CASE]
History = Annotated[GitHubSource | AppConfigSource | SentrySource, _BY_KIND, _ANY_CASE]
Document = Annotated[FileDocument | GitHubDocument, _BY_KIND, _ANY_CASE]
