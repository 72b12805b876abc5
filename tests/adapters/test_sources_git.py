import os
import subprocess

import pytest

from tests.production import TOPIC, ago, moves, prop, sources

RETRIES = prop(source={"kind": "file", "file": "c.json", "path": "$.n"})


def git(folder, *arguments, days=0):
    dated = os.environ | {"GIT_COMMITTER_DATE": ago(days).isoformat(), "GIT_CONFIG_GLOBAL": os.devnull}
    who = ["-c", "user.name=Robin", "-c", "user.email=robin@example.com"]
    subprocess.run(["git", *who, *arguments], cwd=folder, env=dated, check=True, capture_output=True)


def commit(folder, days, message, text, name="c.json"):
    (folder / name).write_text(text)
    git(folder, "add", "-A")
    git(folder, "commit", "-m", message, days=days)


@pytest.fixture
def checkout(tmp_path):
    git(tmp_path, "init", "repo")
    return tmp_path / "repo"


def test_history_follows_a_rename_and_skips_a_broken_commit(checkout):
    git(checkout, "remote", "add", "origin", "https://robin:hunter2@github.com/sample/shop.git")
    commit(checkout, 9, "Start", '{"n": 5}', "old.json")
    (checkout / "old.json").unlink()
    commit(checkout, 8, "Rename", '{"n": 5}')
    commit(checkout, 7, "Break", '{"n": ')
    commit(checkout, 6, "Retry less", '{"n": 3}')
    changes = sources(checkout).history(RETRIES, TOPIC)
    assert moves(changes) == [(9, None, 5), (6, 5, 3)]
    assert changes[-1].commit.message == "Retry less"
    assert changes[-1].commit.link.startswith("https://github.com/sample/shop/commit/")


def test_an_uncommitted_change_is_blamed_on_no_commit(checkout):
    commit(checkout, 900, "Start", '{"n": 5}')
    (checkout / "c.json").write_text('{"n": 2}')
    last = sources(checkout).history(RETRIES, TOPIC)[-1]
    assert (last.before, last.after, last.commit, last.note) == (5, 2, None, "not committed yet")


def test_a_change_to_a_variable_is_a_change(checkout):
    commit(checkout, 9, "Declare", 'variable "n" { default = 5 }', "v.tf")
    commit(checkout, 8, "Use", "n = var.n", "main.tf")
    commit(checkout, 7, "Lower", 'variable "n" { default = 3 }', "v.tf")
    about = prop(source={"kind": "file", "file": "main.tf", "path": "$.n", "variables": ["v.tf"]})
    assert moves(sources(checkout).history(about, TOPIC)) == [(8, None, 5), (7, 5, 3)]


def test_it_says_why_there_is_no_history(checkout, tmp_path, monkeypatch):
    def why(folder, **options):
        (folder / "c.json").write_text('{"n": 3}')
        return sources(folder, **options).why_no_history(RETRIES, TOPIC)

    assert "not in a git checkout" in why(tmp_path)
    assert "has not been committed" in why(checkout)
    commit(checkout, 9, "Start", '{"n": 5}')
    commit(checkout, 8, "Lower", '{"n": 3}')
    git(tmp_path, "clone", "--depth=1", checkout.as_uri(), "shallow")
    assert "shallow clone" in why(tmp_path / "shallow")
    assert "deployed without its git history" in why(checkout, as_of_deploy=True)
    monkeypatch.setenv("PATH", "")
    assert "git is not installed" in why(checkout)
    assert sources(checkout).history(RETRIES, TOPIC) == []
