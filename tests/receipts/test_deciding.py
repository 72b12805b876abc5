"""Ticks, forget, keep and undo. A wrong deletion is the worst that can happen here."""

import threading

import pytest

from domain.errors import Problem
from lambdas.services.core.ports import Job
from lambdas.services.receipts import wishes
from lambdas.services.workflows.work import run
from tests.world import UNKNOWN

FACT = "Robin plays the tuba"


@pytest.fixture
def id(world):
    id = world.hear(FACT, tags=["music"])
    world.minute()
    return id


def tick(world, id):
    world.bee.tick(world.reminder(id)["id"])


@pytest.mark.parametrize("feed_lists_ticks", [True, False])
def test_a_tick_deletes_the_fact_and_reads_it_back(world, id, feed_lists_ticks):
    world.bee.lists_ticks = feed_lists_ticks
    world.minute(31)  # until no look back at the feed lists the to-do's making
    tick(world, id)
    world.minute(1 if feed_lists_ticks else 5)
    receipt = world.receipt(id)
    assert (receipt["decision"], receipt["decided_via"]) == ("forgotten", "tick")
    assert receipt["read_back"] == "Bee answered: not found."
    assert id not in world.bee.facts


def test_the_tick_on_the_page_completes_the_real_todo(world, id):
    assert world.api.post(f"receipts/{id}/tick")["decision"] == "forgotten"
    assert world.reminder(id)["completed"] and id not in world.bee.facts
    world.drain()
    assert world.reminder(id)["text"] == f"Earwitness: closed [rcpt:{id}]"


def test_forgotten_is_recorded_only_when_bee_answers_not_found(world, id):
    world.bee.pretend("DELETE", "/v1/facts")
    with pytest.raises(Problem, match="does not show it"):
        world.api.post(f"receipts/{id}/forget")
    assert (world.receipt(id)["decision"], world.receipt(id)["pending"]) == (None, "forget")
    world.minute(2)
    assert world.receipt(id)["decision"] == "forgotten" and id not in world.bee.facts


def test_nothing_is_deleted_without_a_decision(world, id):
    for _ in range(3):
        world.wait(days=1)
        world.minute()
        world.sweep()
    assert id in world.bee.facts and not world.calls("DELETE")


def test_a_todo_that_we_did_not_create_deletes_nothing(world, id):
    world.bee.tick(world.bee.remind(world.reminder(id)["text"]))
    world.minute(6)
    assert id in world.bee.facts


def test_a_todo_that_we_completed_ourselves_deletes_nothing(world, id):
    world.wait(days=1)
    # The closing goes through, but we learn nothing of it, and so find the to-do completed on the next try.
    serve = world.bee.serve

    def then_go_down(request):
        if request.method == "PUT":
            world.bee.fail(500, "/v1/todos", times=3)
        return serve(request)

    world.bee.serve = then_go_down
    world.minute(10)
    assert world.reminder(id)["completed"] and id in world.bee.facts


def test_a_todo_that_the_wearer_deleted_deletes_nothing_and_is_not_made_again(world, id):
    world.bee.todos.clear()
    world.minute(6)
    assert id in world.bee.facts and not world.bee.todos
    assert world.api.get("today")["wrist"] == []


def test_a_todo_that_the_wearer_reworded_is_no_longer_ours(world, id):
    todo = world.reminder(id)
    todo["text"] = "Buy milk"
    world.bee.tick(todo["id"])
    world.minute(2)
    assert id in world.bee.facts and todo["text"] == "Buy milk"


@pytest.mark.parametrize("seen_first", [False, True])
@pytest.mark.parametrize("change", [{"text": "Robin plays the flute"}, {"confirmed": True}])
def test_a_tick_spares_a_fact_that_was_since_edited_or_confirmed(world, id, change, seen_first):
    world.bee.facts[id].update(change)
    if seen_first:
        world.bee.changed("facts", id)
        world.wait(minutes=1)
        world.reconcile()
        world.host.work(Job(kind="fact", id=id))
    tick(world, id)
    world.minute(2)
    assert id in world.bee.facts and world.receipt(id)["decision"] is None


def test_a_forget_that_waited_for_bee_spares_a_fact_that_was_confirmed_meanwhile(world, id):
    world.bee.fail(503, "/v1/facts")
    with pytest.raises(Problem, match="Your decision is stored"):
        world.api.post(f"receipts/{id}/forget")
    world.bee.faults.clear()
    world.bee.facts[id]["confirmed"] = True
    world.minute(5)
    assert (
        id in world.bee.facts and world.receipt(id)["read_back"] == "Not forgotten: the fact has since been confirmed."
    )


def test_a_late_tick_leaves_a_decision_as_it_is(world, id):
    tick(world, id)
    world.bee.fail(503, "/v1/todos")
    world.api.post(f"receipts/{id}/keep")
    world.bee.faults.clear()
    world.minute(5)
    assert id in world.bee.facts and world.receipt(id)["read_back"] == "Bee answered: confirmed."


def test_a_tick_spares_a_fact_whose_line_arrived_with_it(world, id):
    world.talk("I play the tuba in a brass band.", at=world.ago(minutes=20))
    tick(world, id)
    world.minute(2)
    assert id in world.bee.facts
    assert world.receipt(id)["read_back"] == "Not forgotten: the fact has since been found supported."


def test_the_wearer_in_person_may_forget_a_supported_fact(world):
    id = world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute()
    assert world.api.post(f"receipts/{id}/forget")["decision"] == "forgotten"


def test_keep_confirms_the_fact_with_its_tags(world, id):
    receipt = world.api.post(f"receipts/{id}/keep")
    assert (receipt["decision"], receipt["read_back"]) == ("kept", "Bee answered: confirmed.")
    assert (world.bee.facts[id]["confirmed"], world.bee.facts[id]["tags"]) == (True, ["music"])


def test_keep_is_not_recorded_on_a_false_success(world, id):
    world.bee.pretend("PUT", "/v1/facts")
    with pytest.raises(Problem, match="Your decision is stored"):
        world.api.post(f"receipts/{id}/keep")
    assert world.receipt(id)["decision"] is None


def test_keep_does_not_confirm_words_that_the_wearer_has_not_seen(world, id):
    world.bee.facts[id]["text"] = "Robin plays poker"
    with pytest.raises(Problem, match="since been edited"):
        world.api.post(f"receipts/{id}/keep")
    assert not world.bee.facts[id]["confirmed"]


@pytest.mark.parametrize("reply_lost", [False, True])
def test_undo_restores_a_forgotten_fact_under_a_new_id_as_it_was(world, id, reply_lost):
    world.api.post(f"receipts/{id}/forget")
    world.bee.fail("lose", "/v1/facts", method="POST", times=int(reply_lost))
    restored = world.api.post(f"receipts/{id}/undo")
    world.minute(2)
    [fact] = world.bee.facts.values()
    assert (fact["text"], fact["confirmed"], fact["tags"]) == (FACT, False, ["music"])
    assert (restored["fact_id"], restored["restored_from"], restored["decision"]) == (fact["id"], id, None)
    assert world.receipt(id)["restored_as"] == fact["id"] != id
    assert not world.ringing()


@pytest.mark.parametrize(
    ("confirmed", "decided", "decision"),
    [
        (False, ["tick"], None),
        (True, ["forget"], None),
        (True, ["keep"], None),
        (False, ["keep", "forget"], "kept"),
    ],
)
def test_undo_returns_a_fact_to_how_it_was(world, id, confirmed, decided, decision):
    if confirmed:
        world.bee.edit(id, confirmed=True)
        world.minute()
    for verb in decided:
        world.api.post(f"receipts/{id}/{verb}")
    undone = world.api.post(f"receipts/{id}/undo")
    [fact] = world.bee.facts.values()
    assert (fact["confirmed"], undone["decision"]) == (confirmed or decision == "kept", decision)
    assert (world.agent.get(f"receipts/{fact['id']}")["fact"] is not None) == fact["confirmed"]


@pytest.mark.parametrize("failed", [["keep"], ["forget", "keep"]])
def test_a_fact_deleted_in_bees_app_after_a_failed_write_is_not_made_again(world, id, failed):
    for verb in failed:
        world.bee.fail(500, f"/v1/facts/{id}", method={"keep": "PUT", "forget": "DELETE"}[verb], times=9)
        assert world.http("POST", f"/api/receipts/{id}/{verb}")[0] == 503
    del world.bee.facts[id]
    world.minute(5)
    assert not world.bee.facts and not world.calls("POST", "/v1/facts")


def test_undoing_a_keep_makes_the_fact_undecided_again(world, id):
    world.api.post(f"receipts/{id}/keep")
    assert world.api.post(f"receipts/{id}/undo")["waiting"]
    assert not world.bee.facts[id]["confirmed"]


def test_a_forgotten_fact_that_bee_learns_again_in_other_words_says_so(world, id):
    world.api.post(f"receipts/{id}/forget")
    again = world.hear("User is a tuba player")
    world.minute()
    receipt = world.receipt(again)
    assert receipt["others"] == [{"relation": "forgotten-before", "fact_id": id, "fact": FACT}]
    assert "You forgot this before, and Bee has learnt it again." in receipt["notes"]


def test_a_batch_acts_only_on_what_was_previewed_and_is_undone_together(world):
    ids = [world.hear(f"Robin owns a {thing}") for thing in ("kiln", "parrot", "tractor")]
    world.minute()
    picks = world.api.get("backlog/no-evidence")["picks"]
    world.bee.edit(ids[0], text="Robin owns a lathe")
    world.minute()
    batch = world.api.post("batches", action="forget", picks=picks)
    world.minute()
    assert list(world.bee.facts) == ids[:1]
    world.api.post(f"batches/{batch['id']}/undo")
    world.minute(2)
    assert sorted((f["text"][13:], f["confirmed"]) for f in world.bee.facts.values()) == [
        ("lathe", False),
        ("parrot", False),
        ("tractor", False),
    ]
    assert [(group["key"], group["count"]) for group in world.api.get("backlog")["groups"]] == [("no-evidence", 3)]


def test_why_finds_a_receipt_by_its_fact_or_its_line(world, id):
    bees = world.hear("Robin keeps bees", (UNKNOWN, "I keep bees on my allotment."))
    world.minute()
    for remembered, found in [("why does Bee think I play tubas?", [id]), ("allotment", [bees]), ("zebra", [])]:
        assert [r["fact_id"] for r in world.api.post("why", text=remembered)["receipts"]] == found


def test_the_report_counts_before_and_now_and_keeps_speech_as_text(world, id):
    world.hear("Robin keeps bees", (UNKNOWN, "I keep bees <img src=x> [here](http://example.com)."))
    world.hear("Robin drinks oat milk", "I only drink oat milk now.")
    world.minute()
    world.api.post(f"receipts/{id}/forget")
    markdown = world.api.get("report")["markdown"]
    assert "Of 3 facts, 2 were questionable before and 1 are now: 1 forgotten, 0 kept." in markdown
    assert "Forgotten on 2026-09-14 10:22 BST." in markdown
    assert r"> I keep bees \<img src=x\> \[here\]\(http\://example.com\)" in markdown


def test_a_fact_forgotten_before_it_was_examined_still_gets_its_receipt(world):
    id = world.hear(FACT)
    world.bee.fail(400, "/v1/search")
    world.minute()
    world.api.post(f"receipts/{id}/forget")
    world.bee.faults.clear()
    world.minute()
    assert [(r["decision"], r["verdict"]) for r in world.api.get("receipts")["receipts"]] == [
        ("forgotten", "no-evidence")
    ]


def batch(world, action, group):
    return world.api.post("batches", action=action, picks=world.api.get(f"backlog/{group}")["picks"])


def test_a_batch_of_repeats_leaves_one_even_if_the_older_went_unnoticed(world, id):
    repeats = [world.hear(text) for text in ("User is a tuba player", "Robin plays tuba")]
    world.minute()
    del world.bee.facts[id]
    batch(world, "forget", "duplicate")
    world.drain()
    assert set(world.bee.facts) & set(repeats)


def test_a_batch_of_repeats_leaves_only_the_older_fact(world, id):
    for text in ("User is a tuba player", "Robin plays tuba"):
        world.hear(text)
    world.minute()
    batch(world, "forget", "duplicate")
    world.drain()
    assert list(world.bee.facts) == [id]


def test_a_repeat_that_the_wearer_said_is_not_suggested_for_forgetting(world, id):
    world.wait(hours=1)
    repeat = world.hear("User is a tuba player", "I play the tuba in a brass band.")
    world.minute()
    groups = {group["key"]: group["suggested"] for group in world.api.get("backlog")["groups"]}
    assert groups == {"own-repeat": None, "no-evidence": None}
    assert "Repeats an older fact." in world.reminder(repeat)["text"]
    del world.bee.facts[id]
    tick(world, repeat)
    world.minute()
    assert repeat in world.bee.facts


def test_undoing_a_batch_leaves_what_a_later_batch_decided(world, id):
    first = batch(world, "keep", "no-evidence")
    world.minute()
    world.api.post(f"receipts/{id}/undo")
    batch(world, "forget", "no-evidence")
    world.minute()
    world.api.post(f"batches/{first['id']}/undo")
    world.minute(2)
    assert not world.bee.facts


def test_undoing_an_unfinished_forget_leaves_a_confirmed_fact_confirmed(world, id):
    world.api.post(f"receipts/{id}/keep")
    world.bee.pretend("DELETE", "/v1/facts")
    with pytest.raises(Problem, match="Your decision is stored"):
        world.api.post(f"receipts/{id}/forget")
    assert world.api.post(f"receipts/{id}/undo")["decision"] == "kept"
    world.minute(2)
    assert world.bee.facts[id]["confirmed"]


def test_a_decision_that_a_worker_took_first_is_waited_for(world, id, monkeypatch):
    job, deleting, asked = Job(kind="decision", id=id), threading.Event(), threading.Event()
    worker, serve = threading.Thread(target=run, args=(world.engine, job)), world.bee.answer

    def hold_the_deletion(request):
        if request.method == "DELETE":
            deleting.set()
            asked.wait(10)
        return serve(request)

    def behind_a_worker(engine, id, carry_out_now=wishes._carry_out_now):
        worker.start()
        deleting.wait(10)
        carry_out_now(engine, id)

    def having_lost_the_race(engine, id, wait=wishes._finished_elsewhere):
        asked.set()
        return wait(engine, id)

    monkeypatch.setattr(world.bee, "answer", hold_the_deletion)
    monkeypatch.setattr(wishes, "_carry_out_now", behind_a_worker)
    monkeypatch.setattr(wishes, "_finished_elsewhere", having_lost_the_race)
    monkeypatch.setattr(wishes, "PATIENCE", 30)
    assert world.api.post(f"receipts/{id}/forget")["decision"] == "forgotten"
    worker.join()
    assert len(world.calls("DELETE")) == 1
