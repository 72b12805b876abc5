"""Files, their commits, and pull requests, through GitHub's REST API."""

import base64
import hashlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, TypeVar
from urllib.parse import quote

from domain.drift.evidence import Commit
from domain.drift.history import Step
from domain.drift.registry import Property, Value
from domain.drift.sources import GitHubSource
from domain.errors import BadInput, Unavailable
from lambdas.adapters.sources.formats import value_in_file
from lambdas.adapters.sources.syntax import Malformed
from lambdas.adapters.sources.web import Refused, Web

MOST_COMMITS = 100
T = TypeVar("T")
Edit = Callable[[bytes], bytes]


class GitHub:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._at_commit = lru_cache(maxsize=256)(self.content)  # what a commit holds never changes

    def content(self, repo: str, file: str, ref: str | None) -> bytes:
        return self._web.get(_contents(repo, file), accept="application/vnd.github.raw+json", ref=ref).content

    def value(self, source: GitHubSource, prop: Property, column: str | None) -> Value:
        return value_in_file(partial(self.content, source.repo, ref=source.ref), source, prop, column)

    def steps(self, source: GitHubSource, prop: Property, column: str | None) -> list[Step]:
        """The value after each of the file's latest commits, oldest first."""
        answers = [
            self._web.get(f"/repos/{source.repo}/commits", path=file, sha=source.ref, per_page=MOST_COMMITS)
            for file in (source.file, *source.variables)
        ]
        commits = {listed["sha"]: listed for answer in answers for listed in reversed(answer.json())}

        def step(listed: dict[str, Any]) -> Step | None:
            def content_of(file: str) -> bytes:
                return self._at_commit(source.repo, file, listed["sha"])

            try:
                value = _if_there(partial(value_in_file, content_of, source, prop, column))
            except Malformed:
                return None  # nothing could run on it, so it changed nothing
            except BadInput:
                value = None
            subject = listed["commit"]["message"].partition("\n")[0].strip()
            at = datetime.fromisoformat(listed["commit"]["committer"]["date"])
            return Step(at=at, value=value, commit=Commit(message=subject, link=listed["html_url"]))

        with ThreadPoolExecutor(8) as pool:
            steps = sorted(filter(None, pool.map(step, commits.values())), key=lambda each: each.at)
        if steps and any("next" in each.links for each in answers):  # the oldest seen need not have set its value
            steps[0] = steps[0].but(commit=None)
        return steps

    def pull_request(
        self, repo: str, base: str | None, edits: Mapping[str, Edit], *, branch: str, title: str, body: str
    ) -> str | None:
        """The link of the branch's pull request, or None if no file needs a change.

        Each step looks at GitHub before it writes, so a second run finishes what the first began.
        """
        about = self._web.get(f"/repos/{repo}").json()
        owner = about["full_name"].partition("/")[0]  # after a transfer, not the one in the registry
        find_link = partial(self._link, repo, owner, branch)
        if link := find_link():
            return link
        base = base or about["default_branch"]
        if branch in (base, about["default_branch"]):
            raise BadInput("A pull request needs a branch of its own.")
        stale = [file for file, edit in edits.items() if edit(old := self.content(repo, file, base)) != old]
        if not stale:
            return None
        if not self._head(repo, branch):
            if not (start := self._head(repo, base)):
                raise BadInput(f"{repo} has no branch {base} to open a pull request against.")
            ref = {"ref": f"refs/heads/{branch}", "sha": start}
            self._write("POST", f"/repos/{repo}/git/refs", ref, landed=lambda: self._head(repo, branch))
        for file in stale:
            self._commit(repo, file, edits[file], branch, title)
        pull = {"title": title, "body": body, "head": branch, "base": base}
        opened = self._write("POST", f"/repos/{repo}/pulls", pull, landed=find_link)
        return opened if isinstance(opened, str) else str(opened["html_url"])

    def _commit(self, repo: str, file: str, edit: Edit, branch: str, message: str) -> None:
        old = self.content(repo, file, branch)
        if (new := edit(old)) == old:
            return
        blob = hashlib.sha1(b"blob %d\0%b" % (len(old), old), usedforsecurity=False).hexdigest()  # Git's id for it
        change = {"message": message, "content": base64.b64encode(new).decode(), "sha": blob, "branch": branch}
        self._write("PUT", _contents(repo, file), change, landed=lambda: self.content(repo, file, branch) == new)

    def _write(self, method: str, path: str, body: dict[str, Any], *, landed: Callable[[], object]) -> Any:
        """A write that seems to have failed may have landed, or another run may have made it: look, don't repeat."""
        try:
            return self._web.write(method, path, body).json()
        except Unavailable:
            if found := landed():
                return found
            raise

    def _head(self, repo: str, branch: str) -> str | None:
        answer = _if_there(partial(self._web.get, f"/repos/{repo}/git/ref/heads/{quote(branch)}"))
        return str(answer.json()["object"]["sha"]) if answer else None

    def _link(self, repo: str, owner: str, branch: str) -> str | None:
        pulls = self._web.get(f"/repos/{repo}/pulls", head=f"{owner}:{branch}", state="all").json()
        return next((str(pull["html_url"]) for pull in pulls if pull["head"]["ref"] == branch), None)


def _contents(repo: str, file: str) -> str:
    return f"/repos/{repo}/contents/{quote(file.lstrip('/'))}"


def _if_there(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except Refused as refusal:
        if refusal.status != 404:
            raise
        return None
