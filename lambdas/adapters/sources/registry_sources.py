"""All of the registry's sources: what is true now, how it came to be, and which documents still say otherwise."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from domain.drift.claims import Topic
from domain.drift.edits import corrected, patch
from domain.drift.evidence import Change, Diff, Reading
from domain.drift.history import Step, across_scopes, changes, with_commits
from domain.drift.locators import history_records, locator
from domain.drift.registry import Property, Scope, Value
from domain.drift.settle import show
from domain.drift.sources import (
    Document,
    FileSource,
    GitHubDocument,
    GitHubSource,
    Source,
)
from domain.errors import BadInput, Unavailable
from lambdas.adapters.sources.appconfig import AppConfig
from lambdas.adapters.sources.aws import Aws
from lambdas.adapters.sources.files import as_text, read_bytes
from lambdas.adapters.sources.formats import value_in_file
from lambdas.adapters.sources.git import Git, NoHistory
from lambdas.adapters.sources.github import GitHub
from lambdas.adapters.sources.running import Running
from lambdas.adapters.sources.sentry import Sentry
from lambdas.adapters.sources.web import Web, in_words


class RegistrySources:
    """Keep one for as long as the process lives: it holds AppConfig's sessions."""

    def __init__(
        self,
        folder: Path,
        clock: Callable[[], datetime],
        *,
        secret: Callable[[str], str | None],
        as_of_deploy: bool = False,
        github_url: str = "https://api.github.com",
        sentry_url: str = "https://sentry.io",
        aws_endpoint_url: str | None = None,
        timeout: float = 5,
    ) -> None:
        self._folder, self._clock, self._as_of_deploy = folder, clock, as_of_deploy
        self._github = GitHub(Web("GitHub", github_url, partial(secret, "github"), timeout, clock))
        self._git, aws = Git(folder), Aws(clock, aws_endpoint_url, timeout)
        self._services: dict[str, Any] = {
            "github": self._github,
            "sentry": Sentry(Web("Sentry", sentry_url, partial(secret, "sentry"), timeout, clock)),
            "appconfig": AppConfig(aws),
            "aws": Running(aws),
        }

    def read(self, prop: Property, topic: Topic) -> list[Reading]:
        """A reading from each source, in each scope that the topic leaves open. Never raises."""
        return [self._reading(source, prop, topic.column) for source in _sources(prop, topic)]

    def locators(self, prop: Property, topic: Topic) -> list[str]:
        return [locator(source, topic.column) for source in _sources(prop, topic)]

    def history(self, prop: Property, topic: Topic) -> list[Change]:
        """Oldest first. Where the topic spans scopes, it has a value only while they agree."""
        if not prop.supported:
            return []
        with _or_unavailable(f"The history of {prop.label} cannot be read"):
            histories = [self._history(prop, scope, topic.column) for scope in prop.scopes_within(topic.scope)]
            return across_scopes(prop, histories)

    def why_no_history(self, prop: Property, topic: Topic) -> str:
        """Why the history does not show when the value changed."""
        records = [record.within(prop.scopes_within(topic.scope)[0]) for record in history_records(prop)]
        if not records:
            return "AWS keeps no history of this value. List the repository's file beside it to date its changes."
        if not isinstance(file := records[0], FileSource):
            return "The recorded history never shows the value that was said."
        if self._as_of_deploy:
            return f"{file.file} was deployed without its git history. Give the property a GitHub history."
        try:
            self._git.steps(file, prop, topic.column)
            if self._git.is_shallow(file.file):
                return f"{file.file} is in a shallow clone. `git fetch --unshallow` brings its history."
        except (NoHistory, Unavailable) as error:
            return f"There is no history: {error}."
        return f"The git history of {file.file} never shows the value that was said."

    def diffs(self, prop: Property, topic: Topic, stated: Value, actual: Value) -> list[Diff]:
        found = []
        for document in _documents(prop, topic):
            with _or_unavailable(f"{document.file} cannot be read"):
                if isinstance(document, GitHubDocument):
                    repo, content = document.repo, self._github.content(document.repo, document.file, document.ref)
                else:
                    repo, content = None, self._read_file(document.file)
                old = as_text(content, "utf-8")  # a byte-order mark stays, so that the patch applies
            if (new := corrected(old, prop, topic, stated, actual)) != old:
                found.append(Diff(repo=repo, path=document.file, patch=patch(document.file, old, new)))
        return found

    def open_pull_request(
        self, prop: Property, topic: Topic, stated: Value, actual: Value, *, branch: str, title: str, body: str
    ) -> str:
        """One pull request for each repository that needs one, and the link of the first."""

        def edit(content: bytes) -> bytes:
            return corrected(as_text(content, "utf-8"), prop, topic, stated, actual).encode()

        documents = [document for document in _documents(prop, topic) if isinstance(document, GitHubDocument)]
        links = []
        for repo, base in {document.repo: document.ref for document in documents}.items():
            edits = {document.file: edit for document in documents if document.repo == repo}
            with _or_unavailable(f"The pull request to {repo} could not be opened", but=(BadInput,)):
                links.append(self._github.pull_request(repo, base, edits, branch=branch, title=title, body=body))
        if link := next(filter(None, links), None):
            return link
        raise BadInput(f"No document on GitHub states the old value of {prop.label}.")

    def _read_file(self, name: str) -> bytes:
        try:
            return read_bytes(self._folder / name)
        except BadInput as problem:
            raise BadInput(f"{problem}; looked for it from the registry's folder, {self._folder.absolute()}") from None

    def _reading(self, source: Source, prop: Property, column: str | None) -> Reading:
        value, shown, problem = None, None, None
        try:
            if not prop.supported:
                problem = f"the type {prop.type} is not supported"
            elif isinstance(source, FileSource):
                value = value_in_file(self._read_file, source, prop, column)
                if source.default is not None and not self._states(source, prop, column):
                    shown = f"{show(prop, value)} (the default)"
                elif source.invert:
                    shown = f"{show(prop, value)} (as the key is {'false' if value else 'true'})"
            else:
                value = self._services[source.kind].value(source, prop, column)
        except Exception as error:  # whatever went wrong, not knowing is a result
            problem = in_words(error)
        return Reading(
            source=source.kind,
            locator=locator(source, column),
            value=value,
            shown=shown,
            problem=problem,
            read_at=self._clock(),
            as_of_deploy=self._as_of_deploy and isinstance(source, FileSource),
        )

    def _states(self, source: FileSource, prop: Property, column: str | None) -> bool:
        with suppress(BadInput):
            return value_in_file(self._read_file, source.but(default=None), prop, column) is not None
        return False

    def _history(self, prop: Property, scope: Scope, column: str | None) -> list[Change]:
        records = [record.within(scope) for record in history_records(prop)]
        repository = next((record for record in records if isinstance(record, GitHubSource | FileSource)), None)
        for record in records:
            if not (steps := self._steps(record, prop, column)):
                continue
            if repository and not isinstance(record, GitHubSource | FileSource):
                with suppress(Exception):  # a missing commit never loses the change
                    steps = with_commits(prop, steps, self._steps(repository, prop, column))
            return changes(prop, steps, "git" if isinstance(record, FileSource) else record.kind)
        return []

    def _steps(self, record: Source, prop: Property, column: str | None) -> list[Step]:
        if isinstance(record, FileSource):
            try:
                return [] if self._as_of_deploy else self._git.steps(record, prop, column)
            except NoHistory:
                return []
        steps: list[Step] = self._services[record.kind].steps(record, prop, column)
        return steps


def _sources(prop: Property, topic: Topic) -> list[Source]:
    scopes = prop.scopes_within(topic.scope)
    return list(dict.fromkeys(source.within(scope) for scope in scopes for source in prop.sources))


def _documents(prop: Property, topic: Topic) -> list[Document]:
    scopes = prop.scopes_within(topic.scope)
    return list(dict.fromkeys(document.within(scope) for document in prop.documents for scope in scopes))


@contextmanager
def _or_unavailable(what: str, but: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    try:
        yield
    except but:
        raise
    except Exception as error:
        raise Unavailable(f"{what}: {in_words(error)}.") from None
