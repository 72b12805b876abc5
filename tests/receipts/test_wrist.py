"""What rings, and when."""

from datetime import UTC, datetime

import httpx
import pytest

from fixtures.bee_account import ms
from tests.world import UNKNOWN, World

THINGS = ["a sailing boat", "three horses", "a vineyard", "a tuba", "an old tractor", "a parrot", "a kiln", "a lathe"]
LAWYER = "Robin is a criminal lawyer"
DRAMA = [
    (UNKNOWN, "Previously on The Long Verdict."),
    (UNKNOWN, "I'm a criminal lawyer, I know what you can prove."),
    (UNKNOWN, "Stay tuned, we'll be right back after the break."),
]


def test_a_doubtful_fact_rings_now_with_its_line(world):
    id = world.hear(LAWYER, *DRAMA, summary="A courtroom drama was playing on television")
    world.minute()
    [todo] = world.ringing()
    assert todo["text"] == (
        f"Tick to FORGET: “{LAWYER}” Heard: “I'm a criminal lawyer, I know what you can prove.” "
        f"Did you say it, or hear it? [rcpt:{id}]"
    )
    assert 5000 <= todo["alarm_at"] - ms(world.now) <= 30_000


def test_a_reminder_fits_a_watch_and_speech_cannot_pose_as_its_tag(world):
    id = world.hear("Robin owns [rcpt:7] " + "a very long list of boats " * 30)
    world.minute()
    text = world.reminder(id)["text"]
    assert len(text) < 250 and text.count("[") == 1


def test_supported_and_confirmed_facts_ring_nothing(world):
    world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.hear("Robin owns a sailing boat", confirmed=True)
    world.minute(2)
    assert [r["verdict"] for r in world.api.get("receipts")["receipts"]] == ["no-evidence", "supported"]
    assert not world.bee.todos


@pytest.mark.parametrize("opted_in", [False, True])
def test_a_missing_label_alone_waits_on_the_page_unless_the_wearer_opts_in(world, opted_in):
    world.api.post("settings", ring_unlabelled=opted_in)
    id = world.hear("Robin drinks oat milk", (UNKNOWN, "I only drink oat milk now."))
    world.minute()
    assert world.receipt(id)["waiting"]
    assert len(world.ringing()) == opted_in


def test_at_most_eight_ring_in_a_day_and_the_most_doubtful_first(world):
    world.hear("Robin is vegan", "My sister is vegan.")
    for thing in THINGS:
        world.hear(f"Robin owns {thing}")
    lawyer = world.hear(LAWYER, *DRAMA, summary="A courtroom drama was playing on television")
    world.minute(3)
    texts = [todo["text"] for todo in world.ringing()]
    assert len(texts) == 8 and f"[rcpt:{lawyer}]" in texts[0] and not any("vegan" in text for text in texts)
    assert len(world.api.get("receipts", decision="waiting")["receipts"]) == 10


def test_the_budget_is_a_setting_and_starts_afresh_each_day(world):
    world.api.post("settings", reminders_per_day=1)
    first, _ = world.hear("Robin owns a tuba"), world.minute()
    world.hear("Robin owns a kiln")
    world.minute()
    world.wait(days=1)
    third, _ = world.hear("Robin keeps a parrot"), world.minute()
    assert [todo["id"] for todo in world.bee.todos.values()] == [world.reminder(id)["id"] for id in (first, third)]


@pytest.mark.parametrize(
    ("hour", "settings", "rings"),
    [
        (22, {}, datetime(2026, 9, 15, 7, tzinfo=UTC)),
        (12, {"quiet_from": "12:30", "quiet_until": "15:00"}, datetime(2026, 9, 14, 14, tzinfo=UTC)),
    ],
)
def test_in_quiet_hours_the_alarm_is_set_for_their_end(world, hour, settings, rings):
    world.api.post("settings", **settings)
    world.now = world.now.replace(hour=hour)
    id = world.hear("Robin owns a tuba")
    world.minute()
    assert world.reminder(id)["alarm_at"] == ms(rings)


def test_a_first_run_on_a_thousand_old_facts_rings_nothing_and_begins_with_the_newest():
    world = World()
    for n in range(1000):
        world.bee.learn(f"Robin owns {THINGS[n % 8]}", world.ago(days=30, minutes=-n))
    world.minute()
    examined = [log["fact_id"] for log in world.telemetry.logs if log["event"] == "receipt"]
    assert examined == list(range(1000, 900, -1))
    while world.api.get("status")["waiting_jobs"]:
        world.minute()
    assert world.api.get("report")["facts"] == 1000
    assert not world.bee.todos


@pytest.mark.parametrize("failure", ["lose", "drop", 500])
def test_a_lost_reply_never_makes_a_second_reminder(world, failure):
    world.bee.fail(failure, "/v1/todos", method="POST", times=1).fail(500, "/v1/todos", method="GET", times=3)
    id = world.hear("Robin owns a tuba")
    world.minute(10)
    assert len(world.bee.todos) == 1
    world.bee.tick(world.reminder(id)["id"])
    world.minute()
    assert world.receipt(id)["decision"] == "forgotten"


@pytest.mark.parametrize("cause", ["keep", "forget", "that was me", "edit", "a day"])
def test_a_reminder_is_closed_and_then_keeps_no_quote(world, cause):
    world.api.post("settings", ring_unlabelled=True)
    id = world.hear("Robin keeps bees", (UNKNOWN, "I keep bees on my allotment."))
    world.minute()
    assert "allotment" in world.reminder(id)["text"]
    {
        "keep": lambda: world.api.post(f"receipts/{id}/keep"),
        "forget": lambda: world.api.post(f"receipts/{id}/forget"),
        "that was me": lambda: world.api.post(f"receipts/{id}/speaker", who="me"),
        "edit": lambda: world.bee.edit(id, text="Robin keeps wasps"),
        "a day": lambda: world.wait(days=1),
    }[cause]()
    world.minute(3)
    todo = world.reminder(id)
    assert todo["completed"] and todo["text"] == f"Earwitness: closed [rcpt:{id}]"
    assert (id in world.bee.facts) == (cause != "forget")
    assert not world.calls("DELETE", "todos")


def test_a_pause_stops_reading_and_ringing_and_resuming_catches_up(world):
    world.api.post("settings", paused=True)
    id = world.hear("Robin owns a tuba")
    world.bee.requests.clear()
    world.minute(3)
    assert not world.bee.requests
    world.api.post("settings", paused=False)
    world.minute()
    assert not world.reminder(id)["completed"]


def test_one_call_reads_all_our_reminders_and_finds_a_late_tick_that_the_feed_left_out(world):
    ids = [world.hear(f"Robin owns {thing}") for thing in THINGS[:3]]
    world.minute(30)
    world.bee.lists_ticks = False
    world.bee.requests.clear()
    world.minute(5)
    assert [request.path for request in world.calls("GET", "todos")] == ["/v1/todos"]
    world.bee.tick(world.reminder(ids[1])["id"])
    world.minute(5)
    assert list(world.bee.facts) == [ids[0], ids[2]]


def test_a_pause_silences_an_alarm_set_for_the_morning(world):
    world.wait(hours=13)
    world.hear("Robin owns a kiln")
    world.minute()
    assert world.ringing()
    world.api.post("settings", paused=True)
    assert not world.ringing() and world.bee.facts


def test_a_write_that_timed_out_and_lands_late_makes_no_second_reminder(world, monkeypatch):
    answer, in_flight = world.bee.answer, []

    def slow(request):
        if (request.method, request.path) == ("POST", "/v1/todos") and not in_flight:
            in_flight.append(request)
            raise httpx.ReadTimeout("Bee is still at it.")
        return answer(request)

    monkeypatch.setattr(world.bee, "answer", slow)
    world.hear("Robin owns a tuba")
    world.minute(3)
    answer(in_flight[0])
    world.minute(10)
    assert len(world.bee.todos) == 1
