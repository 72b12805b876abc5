"""A local file's history, from the `git` command. Nothing here writes to the checkout or reaches a remote."""

import os
import re
import subprocess
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from domain.drift.evidence import Commit
from domain.drift.history import Step
from domain.drift.registry import Property
from domain.drift.sources import FileSource
from domain.errors import BadInput, Unavailable
from lambdas.adapters.sources.files import read_bytes
from lambdas.adapters.sources.formats import Open, value_in_file
from lambdas.adapters.sources.syntax import Malformed

MOST_COMMITS = 100
SECONDS = 20
_HOSTED = re.compile(r"(?:[\w+]+://)?(?:[^@/]+@)?(github\.com|gitlab\.com|codeberg\.org)[:/](.+?)(?:\.git)?/?")


class NoHistory(BadInput):
    """Git has none for this file. The message says why."""


class Logged(NamedTuple):
    sha: str
    at: datetime
    subject: str
    name: str  # of the file at that commit, from the top of the checkout


class Git:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def steps(self, source: FileSource, prop: Property, column: str | None) -> list[Step]:
        """The value after each commit that parses, and then as the file stands."""
        paths = {name: (self._folder / name).resolve() for name in (source.file, *source.variables)}
        top = self._top(source.file)
        logs = {name: _log(top, path) for name, path in paths.items()}
        if not logs[source.file]:
            raise NoHistory(f"{source.file} has not been committed")
        steps: list[Step] = []

        def note(content_of: Open, step: Step) -> None:
            try:
                steps.append(step.but(value=value_in_file(content_of, source, prop, column)))
            except Malformed:
                return  # nothing could run on it, so it changed nothing
            except BadInput:
                steps.append(step)

        def at_commit(commit: Logged, name: str) -> bytes:
            if not logs[name]:  # an untracked .env
                return read_bytes(paths[name])
            then = next((each for each in logs[name] if each.sha == commit.sha), None)
            then = then or next((each for each in logs[name] if each.at <= commit.at), None)
            return _blob(top, then.sha, then.name) if then else b""

        commits = {each.sha: each for log in logs.values() for each in reversed(log)}
        for commit in sorted(commits.values(), key=lambda each: each.at)[-MOST_COMMITS:]:
            named = Commit(message=commit.subject, link=_link(top, commit.sha))
            note(partial(at_commit, commit), Step(at=commit.at, value=None, commit=named))
        if steps and (len(commits) >= MOST_COMMITS or self.is_shallow(source.file)):
            steps[0] = steps[0].but(commit=None)  # it need not be the one that set its value
        with suppress(OSError):
            saved = datetime.fromtimestamp(max(path.stat().st_mtime for path in paths.values()), UTC)
            at = max([saved, *(step.at for step in steps)])
            note(lambda name: read_bytes(paths[name]), Step(at=at, value=None, note="not committed yet"))
        return steps

    def is_shallow(self, file: str) -> bool:
        return _git(self._top(file), "rev-parse", "--is-shallow-repository").strip() == b"true"

    def _top(self, file: str) -> Path:
        if not (top := _git((self._folder / file).resolve().parent, "rev-parse", "--show-toplevel").strip()):
            raise NoHistory(f"{file} is not in a git checkout")
        return Path(os.fsdecode(top))


def _log(top: Path, path: Path) -> list[Logged]:
    """Newest first. A merged branch counts from its merge, when it reached this one."""
    manner = ("--first-parent", "-m", "--follow", "--name-only", "-z", "--no-show-signature", f"-n{MOST_COMMITS}")
    text = _git(top, "log", *manner, "--format=%x01%H%x00%ct%x00%s", "--", str(path)).decode(errors="replace")
    rows = (record.split("\0") for record in text.split("\1")[1:])
    return [Logged(row[0], datetime.fromtimestamp(int(row[1]), UTC), row[2], row[3].lstrip("\n")) for row in rows]


@lru_cache(maxsize=256)  # what a commit holds never changes
def _blob(top: Path, sha: str, name: str) -> bytes:
    return _git(top, "cat-file", "blob", f"{sha}:{name}")


def _link(top: Path, sha: str) -> str | None:
    hosted = _HOSTED.fullmatch(_origin(top))
    return f"https://{hosted[1]}/{hosted[2]}/commit/{sha}" if hosted else None


@lru_cache(maxsize=16)
def _origin(top: Path) -> str:
    return _git(top, "config", "--get", "remote.origin.url").decode(errors="replace").strip()


def _git(folder: Path, *arguments: str) -> bytes:
    """What git prints, or nothing where it declines."""
    # A hook's GIT_DIR would point at another repository, and a partial clone would fetch what it lacks.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_LITERAL_PATHSPECS": "1", "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, env=environment, timeout=SECONDS)
    except FileNotFoundError:
        raise NoHistory("git is not installed") from None
    except subprocess.TimeoutExpired:
        raise Unavailable(f"git timed out after {SECONDS} s") from None
    if b"safe.directory" in done.stderr:
        raise NoHistory("git does not trust a checkout that another user owns; see its safe.directory setting")
    return b"" if done.returncode else done.stdout
