"""A damaged database is never taken for a new one."""

import gc
import gzip
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from lambdas.adapters.laptop_store import Damaged, LaptopStore
from lambdas.bootstrap import now
from tests.contract.stores import HERE
from tests.world import World


def at_rest(home):
    """The database as a finished command leaves it, with nothing in its log."""
    gc.collect()
    with closing(sqlite3.connect(home / "earwitness.db")) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return (home / "earwitness.db").read_bytes()


def put_in_place(home, content):
    for file in home.glob("earwitness.db*"):
        file.unlink()
    if content is not None:
        (home / "earwitness.db").write_bytes(content)


DAMAGE = {
    "empty": lambda now, earlier: b"",
    "missing": lambda now, earlier: None,
    "truncated": lambda now, earlier: now[:-100],
    "truncated or corrupt": lambda now, earlier: now[:8192],
    "older than the copy": lambda now, earlier: earlier,
}


@pytest.fixture
def damage(earwitness, home):
    """Dana declines, and then the database is damaged."""

    def damage(how):
        earlier = at_rest(home)
        assert earwitness("consent", "set", "Dana", "declined").code == 0
        put_in_place(home, DAMAGE[how](at_rest(home), earlier))

    return damage


def files(home):
    return {file.name: file.read_bytes() for file in home.iterdir() if file.suffix in (".db", ".backup")}


@pytest.mark.parametrize("how", DAMAGE)
def test_it_stops_and_says_so_and_the_ledger_comes_back(earwitness, bee, home, damage, how):
    damage(how)
    before, calls = files(home), len(bee.requests)
    for command in ("once", "receipts", "consent set Priya consented", "connect", "serve --port 0", "open", "scrub"):
        ran = earwitness(*command.split(), stdin=b"Hello")
        assert ran.code == 1 and f"is {how}" in ran.err and "`earwitness restore`" in ran.err, command
    assert files(home) == before and {request.method for request in bee.requests[calls:]} <= {"GET"}
    ran = earwitness("doctor", "--json")
    [failed] = [check for check in json.loads(ran.out)["checks"] if check["state"] == "failed"]
    assert ran.code == 1 and how in failed["detail"] and "earwitness restore" in failed["remedy"]

    assert earwitness("restore", stdin=b"n\n").code == 1 and files(home) == before
    said = earwitness("restore", "--yes").err
    assert "1 refusal" in said and "`earwitness proxy` is running, restart it" in said and earwitness("once").code == 0
    shown = earwitness("receipts").out
    assert "violins" in shown and "pelicans" not in shown and len(bee.todos) == 1


def test_an_older_backup_goes_on_top_of_the_ledger_as_it_last_stood(earwitness, home, damage, tmp_path):
    earwitness("backup", tmp_path / "file")
    damage("empty")
    assert earwitness("restore", tmp_path / "file", "--yes").code == 0
    shown = earwitness("receipts").out
    assert "violins" in shown and "pelicans" not in shown


def test_with_no_copy_of_the_ledger_it_says_what_a_backup_cannot_know(earwitness, home, damage, tmp_path):
    earwitness("backup", tmp_path / "file")
    damage("empty")
    (home / "ledger.backup").write_bytes(b"")
    assert "Name a backup" in earwitness("restore", "--yes").err
    ran = earwitness("restore", tmp_path / "file", "--yes")
    assert ran.code == 0 and "after the backup is lost" in ran.err and "violins" in earwitness("receipts").out


def test_starting_afresh_is_explicit_and_deletes_nothing(earwitness, home, damage):
    assert "only a laptop's damaged database" in earwitness("restore", "--afresh", "--yes").err
    damage("truncated")
    before = files(home)
    assert "Only the wearer" in earwitness("restore", "--afresh", "--yes", EARWITNESS_TOKEN="ew_agent_x").err
    assert "not valid" in earwitness("restore", "--afresh", "--yes", EARWITNESS_TOKEN="guess").err
    assert "refusal" in earwitness("restore", "--afresh", "--yes").err
    [aside] = home.glob("damaged-*")
    assert files(aside) == before and json.loads(earwitness("consent", "list", "--json").out)["participants"] == []
    assert aside.name in earwitness("doctor").out


def test_the_copy_holds_no_speech_and_no_fact(earwitness, home):
    earwitness("consent", "set", "Dana", "consented")
    copy = home / "ledger.backup"
    text = gzip.decompress(copy.read_bytes()).decode()
    assert "Dana" in text and "violins" not in text and copy.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("sound", "garbled"),
    [
        (b"despite", b"\xff\xffspite"),
        (b"despite", b"\0\0spite"),
        (b'"fact":', b'"fbct":'),
        (b'"wearer":{', b'"wearer":['),
    ],
)
def test_damage_inside_a_record_is_found_and_quotes_nothing(earwitness, home, sound, garbled):
    put_in_place(home, at_rest(home).replace(sound, garbled))
    ran = earwitness("receipts")
    assert "corrupt" in ran.err and "pelicans" not in ran.out + ran.err
    assert "corrupt" in earwitness("doctor").out and earwitness("restore", "--yes").code == 0


@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_database_that_is_deleted_or_emptied_while_it_is_open_is_used_no_more(home, spoil):
    at_rest(home)
    store = LaptopStore(home, now)
    assert store.get("host", ["account#"])
    spoil(home / "earwitness.db")
    with pytest.raises(Damaged):
        store.get("host", ["account#"])


@pytest.mark.parametrize("left", ["earwitness.db", "bee-token"])
def test_an_earlier_releases_folder_has_no_copy_and_is_not_new_either(earwitness, bee, tmp_path, left):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / left).touch()
    ran = earwitness("once")
    assert ran.code == 1 and "--afresh" in ran.err and "automatic copy" not in ran.err and not bee.todos


def test_the_first_releases_store_opens_and_gains_a_copy(earwitness, tmp_path):
    (home := tmp_path / "home").mkdir()
    put_in_place(home, gzip.decompress((HERE / "format-1.db.gz").read_bytes()))
    people = json.loads(earwitness("consent", "list", "--json").out)["participants"]
    put_in_place(home, b"")
    assert earwitness("restore", "--yes").code == 0
    after = json.loads(earwitness("consent", "list", "--json").out)["participants"]
    assert [(p["name"], p["state"]) for p in after] == [(p["name"], p["state"]) for p in people] != []


def test_commands_that_start_together_on_a_new_install_find_no_damage(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda _: LaptopStore(tmp_path / "new", now).get("host", ["a"]), range(6))) == [{}] * 6
    assert (tmp_path / "new" / "earwitness.db").stat().st_mode & 0o777 == 0o600


def test_a_running_host_asks_again_whose_account_it_is_once_another_process_starts_afresh(tmp_path):
    world = World(LaptopStore(tmp_path, now))
    id = world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute()
    verdict = world.receipt(id)["verdict"]
    LaptopStore(tmp_path, now).rebuild(None)
    world.minute(2)
    assert world.receipt(id)["verdict"] == verdict and not world.ringing()


def test_a_running_host_sees_the_refusals_of_the_account_that_took_the_old_ones_place(tmp_path):
    world = World(LaptopStore(tmp_path, now))
    world.talk(("Dana", "Look at the pelicans."))
    world.minute()
    (store := LaptopStore(tmp_path, now)).rebuild(None)
    world.bee.me["id"] += 1
    World(store, now=world.now, bee=world.bee).consent("Dana", "declined")
    assert "pelicans" not in json.dumps(world.api.get("conversations/101"))
