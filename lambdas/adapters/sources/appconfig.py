"""Values as AWS AppConfig has deployed them, free-form or feature flags.

a deployment that is      serves                   and in history is
VALIDATING                the old value            nothing yet
DEPLOYING, ROLLING_BACK   both: inconclusive       nothing yet
BAKING, COMPLETE          its value                a step when it started
ROLLED_BACK, REVERTED     the old value again      a step when it started, and one back when it was undone
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from itertools import islice
from typing import Any

from domain.drift.history import Step
from domain.drift.registry import Property, Value
from domain.drift.settle import same
from domain.drift.sources import AppConfigSource, Format
from domain.errors import BadInput, Unavailable
from lambdas.adapters.sources.appconfig_profile import Account, Content, Profile
from lambdas.adapters.sources.aws import Aws
from lambdas.adapters.sources.formats import value_in
from lambdas.adapters.sources.syntax import parse
from lambdas.adapters.sources.web import Refused

MOST_DEPLOYMENTS = 100
_MOVING = ("DEPLOYING", "ROLLING_BACK")
_LIVE = ("BAKING", "COMPLETE")
_UNDONE = {"ROLLED_BACK": "rolled back", "REVERTED": "reverted"}


class AppConfig:
    def __init__(self, aws: Aws) -> None:
        self._aws = aws
        self._profiles: dict[tuple[Account, str, str, str], Profile] = {}

    def value(self, source: AppConfigSource, prop: Property, column: str | None) -> Value:
        with self._profile(source) as profile:
            deployments = profile.deployments()
            latest = next(deployments, None)
            if latest is None:
                raise BadInput("absent: nothing has been deployed")
            if latest["State"] in _MOVING:
                live = next((each for each in deployments if each["State"] in _LIVE), None)
                old, new = (_deployed(profile, each, source, prop, column) for each in (live, latest))
                if new is None or not same(prop, old, new):  # a rollout that leaves this value alone is no obstacle
                    raise Unavailable(f"a rollout is in progress (deployment {latest['DeploymentNumber']})")
            return _value(profile, profile.served(), source, prop, column)

    def steps(self, source: AppConfigSource, prop: Property, column: str | None) -> list[Step]:
        steps: list[Step] = []
        standing: Value | None = None
        with self._profile(source) as profile:
            for deployment in reversed(list(islice(profile.deployments(), MOST_DEPLOYMENTS if profile.hosted else 0))):
                state, note = deployment["State"], f"deployment {deployment['DeploymentNumber']}"
                if state not in _LIVE and state not in _UNDONE:
                    continue
                value = _deployed(profile, deployment, source, prop, column)
                steps.append(Step(at=deployment["StartedAt"].astimezone(UTC), value=value, note=note))
                if state in _UNDONE:
                    at = profile.undone_at(deployment).astimezone(UTC)
                    steps.append(Step(at=at, value=standing, note=f"{note} was {_UNDONE[state]}", undoes=True))
                else:
                    standing = value
        return steps

    @contextmanager
    def _profile(self, source: AppConfigSource) -> Iterator[Profile]:
        key = Account(self._aws, source.region, source.role_arn), source.application, source.environment, source.profile
        try:
            with self._aws.in_plain_words("AppConfig"):
                if key not in self._profiles:
                    self._profiles[key] = Profile(*key)
                yield self._profiles[key]
        except Refused as refusal:
            if refusal.status == 404:  # it may have been made anew, under another id
                self._profiles.pop(key, None)
            raise


def as_served(profile: Profile, content: Content, form: Format | None = None) -> Any:
    """The document as an application receives it. A stored version of flags has another shape."""
    kind = content.content_type.lower()
    document = parse(content.body, form or ("json" if "json" in kind else "toml" if "toml" in kind else "yaml"))
    if not profile.holds_flags:
        return document
    if isinstance(document, dict) and isinstance(document.get("version"), str | int):
        document = document.get("values", {})
    if not isinstance(document, dict) or not all(isinstance(flag, dict) for flag in document.values()):
        raise BadInput("malformed feature flags")
    # A flag with variants has no one value, and a disabled one is served without its attributes.
    return {
        name: flag if flag.get("enabled") else {"enabled": False}
        for name, flag in document.items()
        if "_variants" not in flag and "_variant" not in flag
    }


def _value(profile: Profile, content: Content, source: AppConfigSource, prop: Property, column: str | None) -> Value:
    document = as_served(profile, content, source.format)
    if source.flag:
        if not isinstance(document, dict) or source.flag not in document:
            raise BadInput("absent: there is no such flag, or it has variants")
        if source.attribute and document[source.flag] == {"enabled": False}:
            raise BadInput("absent: the flag is off, so it is served without attributes")
        path = f"$[{json.dumps(source.flag)}][{json.dumps(source.attribute or 'enabled')}]"
        source = source.model_copy(update={"path": path})
    return value_in(document, source, prop, column)


def _deployed(
    profile: Profile, deployment: dict[str, Any] | None, source: AppConfigSource, prop: Property, column: str | None
) -> Value | None:
    if deployment is None:
        return None
    try:
        return _value(profile, profile.version(deployment["ConfigurationVersion"]), source, prop, column)
    except BadInput:
        return None
