"""Write a first registry from a configuration file or an AppConfig application."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from domain.drift.draft import Setting, leaves, path_to, systems_for, systems_for_tables
from domain.errors import BadInput
from lambdas.adapters.sources.appconfig import as_served
from lambdas.adapters.sources.appconfig_profile import Account, Profile
from lambdas.adapters.sources.aws import Aws
from lambdas.adapters.sources.files import as_text, read_bytes
from lambdas.adapters.sources.formats import format_of, parse

_PREFACE = """\
# A draft. Keep the properties that people talk about, add the words they use, and set each one's impact.
# Then run: earwitness registry check
"""
_PRODUCTION = ("production", "prod", "live")


def draft_registry(
    config: Path | None = None,
    *,
    folder: Path = Path(),
    application: str | None = None,
    environment: str | None = None,
    region: str | None = None,
    role_arn: str | None = None,
    aws_endpoint_url: str | None = None,
    timeout: float = 5,
) -> str:
    """Give a file or an application. `folder` is where the registry will be saved; a file is named relative to it."""
    if config and not application:
        systems = _from_file(config, {"kind": "file", "file": Path(os.path.relpath(config, folder)).as_posix()})
    elif application and not config:
        aws = Aws(lambda: datetime.now(UTC), aws_endpoint_url, timeout)
        with aws.in_plain_words("AppConfig"):
            systems = _from_appconfig(Account(aws, region, role_arn), application, environment)
    else:
        raise BadInput("Draft from either a configuration file or an AppConfig application.")
    if not systems:
        raise BadInput(f"{config or application}: it holds no number, switch, duration, size, version or table.")
    registry = {"version": 1, "systems": systems}
    return _PREFACE + yaml.safe_dump(registry, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)


def _from_file(config: Path, source: dict[str, str]) -> dict[str, Any]:
    try:
        form, content = format_of(config.name), read_bytes(config)
        if form == "sql":
            from lambdas.adapters.sources.sql import tables_in  # sqlglot is slow to import

            return systems_for_tables(tables_in(as_text(content)), source)
        settings = [(keys, value, source | {"path": path_to(keys)}) for keys, value in leaves(parse(content, form))]
    except BadInput as error:
        raise BadInput(f"{config}: {error}.") from None
    return systems_for(config.stem, settings, by_section=True)


def _from_appconfig(account: Account, application: str, environment: str | None) -> dict[str, Any]:
    found = account.find("application", application)
    names = [each["Name"] for each in account.listed("environment", ApplicationId=found["Id"])]
    likely = [name for name in names if name.lower() in _PRODUCTION] or names
    if environment is None and len(likely) != 1:
        raise BadInput(f"Name the environment to draft from. {application} has: {', '.join(names) or 'none'}.")
    environment = environment or likely[0]
    account.find("environment", environment, ApplicationId=found["Id"])
    source = {"kind": "appconfig", "application": found["Name"], "environment": environment}
    source |= {key: value for key, value in (("region", account.region), ("role_arn", account.role_arn)) if value}
    settings: list[Setting] = []
    for listed in account.listed("configuration_profile", ApplicationId=found["Id"]):
        profile = Profile(account, found["Id"], environment, listed["Id"])
        if any(profile.deployments()):
            settings += _settings(profile, source | {"profile": listed["Name"]})
    return systems_for(found["Name"], settings, by_section=False)


def _settings(profile: Profile, source: dict[str, str]) -> Iterator[Setting]:
    try:
        document = as_served(profile, profile.served())
    except BadInput:  # a profile may hold any bytes at all
        return
    for keys, value in leaves(document):
        if not profile.holds_flags:
            yield keys, value, source | {"path": path_to(keys)}
        elif keys[1:] == ("enabled",):
            yield keys[:1], value, source | {"flag": keys[0]}
        elif len(keys) == 2:
            yield keys, value, source | {"flag": keys[0], "attribute": keys[1]}
