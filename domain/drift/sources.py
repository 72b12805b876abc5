"""Where a registry says that a value is kept, and which documents repeat it."""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from domain.drift.units import SPELLINGS
from domain.frozen import Frozen

PLACEHOLDER = re.compile(r"\$\{([^}]*)\}")  # ${region}, filled from a scope
_KEYWORDS = (
    "kind",
    "type",
    "impact",
    "format",
    "service",
    "match",
)  # keys whose values are ours too, so their case is free

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Repo = Annotated[str, StringConstraints(pattern=r"^[\w${}-]+/[\w.${}-]+$"), Field(description="owner/name")]
RoleArn = Annotated[str, StringConstraints(pattern=r"^arn:aws[\w-]*:iam::[^:]+:role/.+$")]
AwsName = Annotated[str, StringConstraints(pattern=r"^(?:[\w./-]|\$\{\w+\})+$")]  # it goes into an IAM policy
Format = Literal["json", "yaml", "toml", "ini", "env", "hcl", "sql", "template"]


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

        def fill(value: str | tuple[str, ...]) -> Any:
            if isinstance(value, tuple):
                return tuple(map(fill, value))
            return PLACEHOLDER.sub(lambda name: scope.get(name[1], name[0]), value)

        filled = {key: fill(value) for key, value in self if isinstance(value, str | tuple) and "${" in str(value)}
        return self.model_copy(update=filled) if filled else self


class Selection(Place):
    """A value inside a document."""

    path: Name | None = None
    """A JSONPath to the value, such as $.retry.max_attempts."""
    format: Format | None = None
    """Needed only where the file's name or content type does not tell."""
    unit: Name | None = None
    """The unit of a bare number here, if it is not the property's."""
    resource: Name | None = None
    """The Kubernetes object that the path starts from, such as Deployment/cart."""
    entry: Name | None = None
    """A variable or a --flag, in the environment or the command line that the path leads to."""
    pattern: Name | None = None
    """A regular expression whose first group is the value."""
    default: bool | int | float | str | None = None
    """The value where the last key of the path, or the entry, is absent."""
    invert: bool = False
    """For a switch that is written the other way round, such as DISABLE_CACHE."""


class FileSelection(Selection):
    file: Name
    table: Name | None = None
    """A table in an SQL schema, in place of a path."""
    dialect: Name | None = None
    """The schema's SQL dialect. The default is postgres."""
    variables: tuple[Name, ...] = ()
    """The files that define this one's variables: Terraform's, a .env for Compose, or SAM's samconfig.toml."""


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


class AwsSource(Selection):
    """A resource as it is running on AWS."""

    kind: Literal["aws"]
    service: Literal["lambda", "sqs", "ecs", "rds", "ssm"]
    name: AwsName
    """Of the function, queue, ECS service, database instance or parameter."""
    attribute: Name = "value"
    """What to read, such as timeout or desired_count. A parameter needs none."""
    cluster: AwsName = "default"
    """An ECS service's cluster."""
    container: Name | None = None
    """One of an ECS task's containers, if it has several."""
    region: Name | None = None
    role_arn: RoleArn | None = None
    """A role to assume, for a resource in another account."""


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
Source = Annotated[FileSource | GitHubSource | AppConfigSource | AwsSource | SentrySource, _BY_KIND, _ANY_CASE]
History = Annotated[GitHubSource | AppConfigSource | SentrySource, _BY_KIND, _ANY_CASE]
Document = Annotated[FileDocument | GitHubDocument, _BY_KIND, _ANY_CASE]
