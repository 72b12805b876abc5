"""The release that runs in an environment. The newest release need not be it, so deploys decide."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any
from urllib.parse import quote

from domain.drift.history import Step
from domain.drift.registry import Property, Value
from domain.drift.sources import SentrySource
from domain.drift.values import typed
from domain.errors import BadInput
from lambdas.adapters.sources.web import Web

MOST_PAGES = 3  # of 100 releases
MOST_IN_HISTORY = 50


class Sentry:
    def __init__(self, web: Web) -> None:
        self._web = web

    def value(self, source: SentrySource, prop: Property, column: str | None) -> Value:
        newest: tuple[datetime, str] | None = None
        for last_anywhere, version in self._releases(source):
            if newest and last_anywhere <= newest[0]:
                break  # neither this release nor any after it was deployed later
            newest = max([*self._deploys(source, version), *filter(None, [newest])], default=None)
        if newest is None:
            raise BadInput("absent: no release has been deployed to this environment")
        return typed(prop, newest[1])

    def steps(self, source: SentrySource, prop: Property, column: str | None) -> list[Step]:
        releases = self._releases(source)
        with ThreadPoolExecutor(4) as pool:
            found = pool.map(lambda release: self._deploys(source, release[1]), releases[:MOST_IN_HISTORY])
            deploys = sorted(deploy for each in found for deploy in each)
        if unread := releases[MOST_IN_HISTORY:]:  # before this moment we would have only some of the deploys
            deploys = [deploy for deploy in deploys if deploy[0] > unread[0][0]]
        return [Step(at=at, value=_value(prop, version), note=f"deploy of {version}") for at, version in deploys]

    def _releases(self, source: SentrySource) -> list[tuple[datetime, str]]:
        """The deployed releases, each with its last deploy to any environment, latest first."""
        releases = self._pages(f"{_releases(source)}/", project=source.project, environment=source.environment)
        deployed = [release for release in releases if release.get("lastDeploy")]
        return sorted(((_finished(release["lastDeploy"]), release["version"]) for release in deployed), reverse=True)

    def _deploys(self, source: SentrySource, version: str) -> list[tuple[datetime, str]]:
        deploys = self._pages(f"{_releases(source)}/{quote(version, safe='')}/deploys/")
        return [(_finished(deploy), version) for deploy in deploys if deploy["environment"] == source.environment]

    def _pages(self, path: str, project: str | None = None, environment: str | None = None) -> Iterator[Any]:
        cursor = None
        for _ in range(MOST_PAGES):
            answer = self._web.get(path, project=project, environment=environment, per_page=100, cursor=cursor)
            yield from answer.json()
            following = answer.links.get("next", {})
            if following.get("results") != "true":  # Sentry always links a next page
                return
            cursor = following["cursor"]


def _releases(source: SentrySource) -> str:
    return f"/api/0/organizations/{quote(source.organization, safe='')}/releases"


def _finished(deploy: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(deploy["dateFinished"])


def _value(prop: Property, version: str) -> Value | None:
    try:
        return typed(prop, version)
    except BadInput:
        return None
