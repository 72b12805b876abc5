"""The client against the simulated Bee, over a real socket."""

from datetime import timedelta
from functools import partial
from itertools import islice

import httpx
import pytest

from domain.errors import BadInput, Unavailable
from fixtures.bee import SimulatedBee
from fixtures.loopback import Reply
from lambdas.adapters.bee.client import BeeClient
from lambdas.adapters.bee.connection import Connection
from lambdas.services.core.ports import NoAnswer, TokenRejected
from tests.world import BEE_TOKEN, ME, MONDAY, World


@pytest.fixture
def bee():
    with SimulatedBee(BEE_TOKEN, lambda: MONDAY) as bee:
        yield bee


@pytest.fixture
def client(bee):
    return World.client(None, bee.url)


def test_every_frame_of_the_stream_has_an_event_name():
    with SimulatedBee() as bee, httpx.stream("GET", f"{bee.url}/v1/stream", trust_env=False) as response:
        bee.drop(bee.converse([(ME, "Hello.")]))
        bee.tick(bee.remind("Buy milk"))
        bee.cut_streams()
        frames = b"".join(response.iter_raw()).decode().removesuffix("\n\n").split("\n\n")
    fields = [dict(line.split(": ", 1) for line in frame.split("\n")) for frame in frames]
    assert [each["event"] for each in fields] == [
        "connected",
        "new-conversation",
        "new-utterance",
        "update-conversation",
        "delete-conversation",
        "todo-created",
        "todo-updated",
    ]
    assert all("data" in each for each in fields) and "speaker" not in fields[2]["data"]


def test_the_client_takes_only_names_from_the_stream(bee, client):
    bee.ping_seconds = 0.01
    assert list(islice(client.stream(), 2)) == ["connected", "ping"]


def test_it_reads_the_final_transcription_in_spoken_order_and_fills_a_batchs_gaps(bee, client):
    said = [(ME, "One."), ("", "Two."), ("speaker_1", "Three.")]
    ids = [bee.converse(said) for _ in range(7)]
    fetched = client.fetch([*ids, 999])
    assert sorted(fetched.conversations) == ids and not fetched.failed
    lines = fetched.conversations[ids[0]].lines
    assert [(line.label, line.heard.text) for line in lines] == [(ME, "One."), ("Unknown", "Two."), said[2]]
    asked = [request.path.removeprefix("/v1/conversations") for request in bee.requests[1:]]
    assert asked == ["/105", "/999", "", "/999"]  # a not found is asked again, once the list has answered


@pytest.mark.parametrize("failure", [429, 500, "drop", "garble"])
def test_a_read_is_tried_three_times_and_a_write_once(bee, client, failure):
    bee.fail(failure, times=2)
    assert client.me().full_name == "Robin Okafor"
    bee.fail(failure).requests.clear()
    for call in (client.me, lambda: client.create_todo("Ring", MONDAY), lambda: client.create_fact("A fact")):
        with pytest.raises(Unavailable):
            call()
    assert [request.method for request in bee.requests] == ["GET", "GET", "GET", "POST", "POST"]


def test_a_time_out_is_told_apart_from_a_refusal(bee):
    bee.fail("hang")
    with pytest.raises(NoAnswer, match="did not answer in time"):
        BeeClient(Connection(bee.url, lambda: BEE_TOKEN, timeout=0.05)).create_fact("A fact")


def test_a_wrong_token_is_named_and_never_repeated(bee):
    with pytest.raises(TokenRejected, match="Bee rejected the token") as error:
        World.client(None, bee.url, token="wrong-secret").me()
    assert "wrong-secret" not in str(error.value) and len(bee.requests) == 1


def test_only_bees_own_not_found_proves_a_deletion(bee, client):
    assert client.fact(1) is None
    serve = bee.serve
    bee.serve = lambda request: Reply(b"Not found", 404) if request.path.endswith("/1") else serve(request)
    with pytest.raises(Unavailable, match="not Bee"):
        client.fact(1)


def test_a_not_found_that_passes_proves_nothing(bee, client):
    id = bee.learn("Robin keeps bees")
    bee.fail(404, times=1)
    assert client.fact(id).id == id


def test_a_request_with_no_body_names_no_content_type(bee, client):
    id = bee.learn("Robin keeps bees")
    headers = {"Authorization": f"Bearer {BEE_TOKEN}", "Content-Type": "application/json"}
    refused = httpx.delete(f"{bee.url}/v1/facts/{id}", headers=headers, trust_env=False)
    assert (refused.status_code, refused.json()["code"]) == (400, "FST_ERR_CTP_EMPTY_JSON_BODY") and id in bee.facts
    client.delete_fact(id)
    assert client.fact(id) is None and next(client.stream()) == "connected"
    assert {"content-type" in request.headers for request in bee.requests[1:]} == {False}


def test_the_keyword_search_covers_voice_notes_within_its_dates(bee, client):
    talk, note = bee.converse([(ME, "I keep bees.")]), bee.note("I keep bees.", MONDAY - timedelta(days=1))
    bee.note("I keep bees.", MONDAY - timedelta(days=9))
    search = partial(client.search, "bees", MONDAY - timedelta(days=2), MONDAY, 5, neural=False)
    assert search() == ([talk, f"note-{note}"], 0)
    bee.fail(404, "search/journals", times=1)
    assert search() == ([talk], 0)
    bee.fail(500, "search/journals")
    with pytest.raises(Unavailable):
        search()


def test_a_fact_finds_its_line_in_an_old_voice_note(world):
    note = world.bee.note("I play the tuba.", world.ago(days=20))
    world.bee.changes.clear()
    id = world.hear("Robin plays the tuba")
    world.minute()
    receipt = world.receipt(id)
    assert (receipt["verdict"], receipt["evidence"]["conversation_id"]) == ("supported", f"note-{note}")


def test_the_token_never_goes_over_plain_http_to_another_machine():
    never = httpx.MockTransport(lambda request: pytest.fail("it was sent"))
    with pytest.raises(BadInput, match="https://"):
        World.client(never, "http://bee.invalid").me()


def test_an_alarm_goes_in_as_iso_and_comes_back_in_milliseconds(bee, client):
    id = client.create_todo("Ring é", MONDAY + timedelta(seconds=20))
    assert bee.requests[0].json() == {"text": "Ring é", "alarm_at": "2026-09-14T09:00:20Z"}
    assert bee.requests[0].headers["content-type"] == "application/json; charset=utf-8"
    assert bee.todos[id]["alarm_at"] == 1_789_376_420_000
