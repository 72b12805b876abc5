"""`backup` and `restore` as the wearer runs them."""

import gzip
import json
import os
import sys

import boto3
import pytest

from cli.server import serving
from lambdas.services.core.store import FORMAT
from tests.backup.moving import elsewhere
from tests.serving import signed_in
from tests.world import WEARER_TOKEN


@pytest.fixture
def file(earwitness, home, tmp_path):
    file = tmp_path / "my backup"
    assert "1 receipt," in earwitness("backup", file).out
    return file


def test_the_file_is_private_and_replaces_no_other_unasked(earwitness, file):
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text("mine")
    file.chmod(0o644)
    ran = earwitness("backup", file)
    assert (ran.code, file.read_text()) == (1, "mine") and "--overwrite" in ran.err
    assert earwitness("backup", file, "--overwrite").code == 0 and file.stat().st_mode & 0o777 == 0o600


def test_a_backup_that_cannot_be_written_leaves_the_last_one_and_no_scrap(earwitness, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = file.read_bytes(), set(file.parent.iterdir())
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in earwitness("backup", file, "--overwrite").err
    assert (file.read_bytes(), set(file.parent.iterdir())) == before


def test_a_backup_cannot_land_on_the_database(earwitness, home):
    assert "outside the data folder" in earwitness("backup", home / "earwitness.db", "--overwrite").err


def edited(change):
    def edit(content):
        archive = json.loads(gzip.decompress(content))
        change(archive)
        return gzip.compress(json.dumps(archive, separators=(",", ":")).encode())

    return edit


def anothers(archive):
    account = json.loads(archive["records"][0]["data"])
    account["wearer"]["id"] += 1
    archive["records"][0]["data"] = json.dumps(account)


BAD_FILES = [
    (lambda content: b"", "truncated"),
    (lambda content: content[: len(content) // 2], "truncated"),
    (lambda content: content[:-1], "truncated"),
    (lambda content: content[:-6] + bytes([content[-6] ^ 1]) + content[-5:], "checksum"),
    (lambda content: b"SQLite format 3", "not an Earwitness backup"),
    (lambda content: gzip.compress(b'{"facts": []}'), "not an Earwitness backup"),
    (edited(lambda archive: archive.update(earwitness_backup=2)), "newer Earwitness"),
    (edited(lambda archive: archive["records"][-1].update(format=FORMAT + 1)), "newer Earwitness"),
    (edited(lambda archive: archive["records"][-1].update(kind="token")), "newer Earwitness"),
    (edited(lambda archive: archive["records"][-1].update(data="[]")), "cannot be read"),
    (edited(anothers), "another Bee account"),
]


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(earwitness, file, home, stored):
    good, before = file.read_bytes(), stored()
    for spoil, cause in BAD_FILES:
        file.write_bytes(spoil(good))
        ran = earwitness("restore", file, "--yes")
        assert (ran.code, ran.err.count("\n")) == (1, 1) and cause in ran.err
    assert "No such file" in earwitness("restore", home / "missing").err and stored() == before


def test_it_says_what_it_will_do_and_asks(earwitness, file, stored):
    earwitness("consent", "set", "Dana", "declined")
    before, ran = stored(), earwitness("restore", file, stdin=b"n\n")
    assert ran.code == 1 and "1 receipt" in ran.err and "keeps 1 change" in ran.err and stored() == before
    assert earwitness("restore", file, stdin=b"y\n").out.strip() == "Restored."


def test_it_warns_of_what_the_backup_would_erase_here(earwitness, file, tmp_path):
    earwitness("settings", "--retention-days", 30)
    earwitness("purge", "--yes")
    earwitness("backup", file, "--overwrite")
    asked = earwitness("restore", file, EARWITNESS_HOME=str(tmp_path / "other")).err
    assert "Retention becomes 30 days" in asked and "was purged on" in asked


def test_no_agent_may_do_either(earwitness, file):
    agent = {"EARWITNESS_TOKEN": earwitness("token", "create", "helper").out.strip()}
    for command in (["backup", file.with_name("theirs")], ["restore", file, "--yes"]):
        assert "Only the wearer may" in earwitness(*command, **agent).err
    assert not file.with_name("theirs").exists()


def test_both_reach_a_stack_by_its_address(earwitness, world, tmp_path):
    world.consent("Dana", "declined")
    other = elsewhere(world)
    for host, command in ((world.host, ["backup"]), (other.host, ["restore", "--yes"])):
        with serving(host, 0) as url:
            assert earwitness(*command, tmp_path / "file", EARWITNESS_URL=url, EARWITNESS_TOKEN=WEARER_TOKEN).code == 0
    assert other.api.get("consent") == world.api.get("consent") and not (tmp_path / "home").exists()


def test_a_stack_can_be_named_in_place_of_its_address(earwitness, world, moto, monkeypatch, tmp_path):
    secret = boto3.client("secretsmanager").create_secret(Name="wearer", SecretString=WEARER_TOKEN)["ARN"]
    with serving(world.host, 0) as url:
        outputs = {"Url": url, "TokensSecret": secret, "WearerSecret": secret}
        monkeypatch.setattr("lambdas.adapters.stack.stack_outputs", {"Earwitness": outputs}.get)
        for command in (["backup"], ["restore", "--yes"]):
            assert earwitness(*command, tmp_path / "file", "--stack", "Earwitness").code == 0
        assert earwitness("open", "--stack", "Earwitness", "--no-browser").out.endswith(f"{url}#token={WEARER_TOKEN}\n")
    assert world.engine.settings().restored_at and not (tmp_path / "home").exists()


def test_an_unfinished_restore_can_be_given_up(earwitness, file, monkeypatch):
    assert "name the backup" in earwitness("restore", "--yes").err
    with monkeypatch.context() as patch:
        patch.setattr("lambdas.services.workflows.backup.restoring.admitted", None)
        assert earwitness("restore", file, "--yes").code == 1
    assert "has not finished" in earwitness("receipts").err and "has not finished" in earwitness("once").err
    assert "gives up" in earwitness("restore", "--yes").err and earwitness("receipts").code == 0


def test_a_running_server_follows_a_restore_and_a_rebuilt_database(earwitness, file, home, tmp_path):
    earwitness("pause")
    with signed_in(sys.executable, "-m", "cli", "serve") as http:
        assert earwitness("open", "--no-browser").out == f"Sign in: {http.base_url}#token={token(http)}\n"
        assert earwitness("backup", file, "--overwrite").code == 0
        http.post("api/consent/people", json={"name": "Dana", "state": "declined"}).raise_for_status()
        (home / "earwitness.db").unlink()
        assert http.get("api/receipts").json()["code"] == "damaged"
        assert earwitness("restore", file, "--yes").code == 0
        shown = http.get("api/receipts").text
        assert "Robin collects violins" in shown and "pelicans" not in shown
    assert "Nothing is serving" in earwitness("open").err


def token(http):
    return http.headers["Authorization"].split()[1]
