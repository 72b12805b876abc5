"""The release that runs in an environment. The newest release need not be it, so deploys decide."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any, NamedTuple
from urllib.parse import quote

from domain.drift.history import Step
from domain.drift.registry import Property, Value
from domain.drift.sources import SentrySource
from domain.drift.values import typed
from domain.errors import BadInput
from lambdas.adapters.sources.web import Refused, Web

MOST_PAGES = 3  # of 100 releases
MOST_IN_HISTORY = 50


class Release(NamedTuple):
    last_deploy: datetime  # of any project, to any environment
    version: str
    project_id: str


class Sentry:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._ids: dict[tuple[str, str], str] = {}  # of projects, where the server takes no slug

    def value(self, source: SentrySource, prop: Property, column: str | None) -> Value:
        newest: tuple[datetime, str] | None = None
        for release in self._releases(source):
            if newest and release.last_deploy <= newest[0]:
                break  # neither this release nor any after it was deployed later
            newest = max([*self._deploys(source, release), *filter(None, [newest])], default=None)
        if newest is None:
            raise BadInput("absent: no release has been deployed to this environment")
        return typed(prop, newest[1])

    def steps(self, source: SentrySource, prop: Property, column: str | None) -> list[Step]:
        releases = self._releases(source)
        with ThreadPoolExecutor(4) as pool:
            found = pool.map(lambda release: self._deploys(source, release), releases[:MOST_IN_HISTORY])
            deploys = sorted(deploy for each in found for deploy in each)
        if unread := releases[MOST_IN_HISTORY:]:  # before this moment we would have only some of the deploys
            deploys = [deploy for deploy in deploys if deploy[0] > unread[0].last_deploy]
        return [Step(at=at, value=_value(prop, version), note=f"deploy of {version}") for at, version in deploys]

    def _releases(self, source: SentrySource) -> list[Release]:
        """The project's deployed releases, latest first."""
        key = source.organization, source.project
        project = self._ids.get(key, source.project)
        try:
            listed = list(self._pages(f"{_releases(source)}/", project, source.environment))
        except Refused as refusal:
            if refusal.status != 400 or project.isdecimal():
                raise
            self._ids[key] = self._find_id(source)
            listed = list(self._pages(f"{_releases(source)}/", self._ids[key], source.environment))
        deployed = (
            Release(_finished(release["lastDeploy"]), release["version"], _id_in(release, source) or project)
            for release in listed
            if release.get("lastDeploy")
        )
        return sorted(deployed, reverse=True)

    def _find_id(self, source: SentrySource) -> str:
        """From the releases of all projects (-1), because a token for releases may not read the project itself."""
        for release in self._pages(f"{_releases(source)}/", "-1", source.environment):
            if id := _id_in(release, source):
                return id
        raise BadInput("this Sentry takes only a project's numeric id: give that as `project`")

    def _deploys(self, source: SentrySource, release: Release) -> list[tuple[datetime, str]]:
        """Projects share a release that has the same name, so without `project` we would get the others' deploys."""
        deploys = self._pages(f"{_releases(source)}/{quote(release.version, safe='')}/deploys/", release.project_id)
        return [(_finished(each), release.version) for each in deploys if each["environment"] == source.environment]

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


def _id_in(release: dict[str, Any], source: SentrySource) -> str | None:
    ours = (each for each in release.get("projects", ()) if each.get("slug") == source.project and "id" in each)
    return next((str(each["id"]) for each in ours), None)


def _finished(deploy: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(deploy["dateFinished"])


def _value(prop: Property, version: str) -> Value | None:
    try:
        return typed(prop, version)
    except BadInput:
        return None
