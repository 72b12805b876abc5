"""The settings of an AppConfig application, to draft a registry from."""

from collections.abc import Iterator

from domain.drift.draft.keys import leaves, path_to, phrase
from domain.drift.draft.setting import Setting, Subject
from domain.errors import BadInput
from lambdas.adapters.sources.appconfig import as_served
from lambdas.adapters.sources.appconfig_profile import Account, Profile

_PRODUCTION = ("production", "prod", "live")


def settings_of(account: Account, application: str, environment: str | None) -> list[Setting]:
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
            settings += _settings(Subject(found["Name"]), profile, source | {"profile": listed["Name"]})
    return settings


def _settings(subject: Subject, profile: Profile, source: dict[str, str]) -> Iterator[Setting]:
    try:
        document = as_served(profile, profile.served())
    except BadInput:  # a profile may hold any bytes at all
        return
    for keys, value in leaves(document):
        if not profile.holds_flags:
            yield Setting(subject, phrase(*keys), value, source | {"path": path_to(keys)})
        elif keys[1:] == ("enabled",):
            yield Setting(subject, phrase(keys[0]), value, source | {"flag": keys[0]})
        elif len(keys) == 2:
            yield Setting(subject, phrase(*keys), value, source | {"flag": keys[0], "attribute": keys[1]})
