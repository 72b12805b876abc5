"""One contract for both hosts' stores and queues."""

import json
from concurrent.futures import ThreadPoolExecutor

import boto3
import pytest

from domain.errors import Unavailable
from lambdas.adapters.dynamodb import DynamoStore
from lambdas.adapters.queues import LocalQueues, SqsQueues
from lambdas.adapters.sqlite import SqliteStore
from lambdas.services.core.ports import Job
from lambdas.services.core.store import FORMAT, Item, Records, Stale, Write, retry_on_conflict
from lambdas.services.reminders.records import Budget
from tests.on_moto import make_table
from tests.world import MONDAY


@pytest.fixture(params=["sqlite", "dynamodb"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return SqliteStore(tmp_path / "store.db")
    request.getfixturevalue("moto")
    return DynamoStore(make_table())


def write(key, action="put", expect=None, revision="r1", partition="p", data="é"):
    return Write(action, partition, Item(key, revision, FORMAT, data), expect)


def keys(store, prefix="", after=None, limit=500, descending=False):
    return [item.key for item in store.query("p", prefix, after, limit, descending)]


def test_a_query_keeps_to_its_prefix_and_partition_in_either_order(store):
    store.transact([*map(write, ["a#1", "a#10", "a#2", "a#é", "a%", "ab#1", "A#1"]), write("a#3", partition="q")])
    assert keys(store, "a#") == ["a#1", "a#10", "a#2", "a#é"]
    assert keys(store, "a#", after="a#1", limit=2) == ["a#10", "a#2"]
    assert keys(store, "a#", after="a#15") == ["a#2", "a#é"]
    assert keys(store, "a#", after="a#2", descending=True) == ["a#10", "a#1"]
    assert [store.count("p", "a#", after) for after in ("a#0", "a#1", "a#15", "a#é")] == [4, 3, 2, 0]


def test_reads_are_whole_past_dynamodbs_batch_and_page_sizes(store):
    names = [f"k{n:03d}" for n in range(120)]
    for name in names:
        store.transact([write(name, data="x" * 10_000)])
    assert sorted(store.get("p", [*names, "missing"])) == keys(store, "k") == names


@pytest.mark.parametrize("action", ["put", "delete", "check"])
@pytest.mark.parametrize(("key", "expect"), [("held", ""), ("held", "r0"), ("missing", "r1")])
def test_a_failed_condition_undoes_the_whole_transaction(store, action, key, expect):
    store.transact([write("held")])
    with pytest.raises(Stale):
        store.transact([write("other"), write(key, action, expect, "r2")])
    assert store.get("p", ["held", "other", "missing"]) == {"held": Item("held", "r1", FORMAT, "é")}


def test_conditions_that_hold_let_it_through(store):
    store.transact([write("a"), write("b"), write("c")])
    store.transact([write("a", "put", "r1", "r2"), write("b", "delete", "r1"), write("c", "check", "r1", "r9")])
    store.transact([write("d", "check", ""), write("e", "put", "")])
    assert {key: item.revision for key, item in store.get("p", "abcde").items()} == {"a": "r2", "c": "r1", "e": "r1"}


def test_data_from_a_newer_version_is_refused_and_left_alone(store):
    store.transact([Write("put", "p", Item("budget#x", "r", FORMAT + 1, "{}"), None)])
    with pytest.raises(Unavailable, match="newer Earwitness"):
        Records(store, lambda: "p").get(Budget, "x")


def test_several_connections_share_the_file_and_lose_no_update(tmp_path):
    day = MONDAY.date()

    def spend(_):
        records = Records(SqliteStore(tmp_path / "store.db"), lambda: "p")
        for _ in range(20):
            retry_on_conflict(
                lambda: records.save((b := records.get(Budget, day) or Budget(day=day)).but(spent=b.spent + 1)), 500
            )
        return records

    with ThreadPoolExecutor(4) as pool:
        assert {records.get(Budget, day).spent for records in list(pool.map(spend, range(4)))} == {80}
    assert (tmp_path / "store.db").stat().st_mode & 0o777 == 0o600


def test_a_damaged_file_is_named_and_not_overwritten(tmp_path):
    (file := tmp_path / "store.db").write_text("not a database " * 100)
    with pytest.raises(Unavailable, match=r"store\.db cannot be used"):
        SqliteStore(file).get("p", ["a"])
    assert file.read_text().startswith("not a database")


@pytest.mark.parametrize("host", ["laptop", "aws"])
def test_each_lane_delivers_its_own_jobs_with_their_ids_intact(host, request):
    if host == "aws":
        request.getfixturevalue("moto")
        sqs = boto3.client("sqs")
        urls = {name: sqs.create_queue(QueueName=name)["QueueUrl"] for name in ("live", "backlog", "dead")}
        queues = SqsQueues(urls, urls["dead"])

        def receive(lane):
            found = sqs.receive_message(QueueUrl=urls[lane]).get("Messages")
            return Job(**json.loads(found[0]["Body"])) if found else None
    else:
        queues = LocalQueues()
        receive = queues.receive
    many, one = [Job(kind="fact", id=n) for n in range(25)], [Job(kind="conversation", id="note-7")]
    queues.send("backlog", many)
    queues.send("live", one)
    assert [list(iter(lambda lane=lane: receive(lane), None)) for lane in ("live", "backlog")] == [one, many]
    assert queues.dead_letters() == 0
