"""The review through the API and the terminal. No answer may open more than the wearer was shown."""

from datetime import timedelta

import pytest

from cli.server import serving
from cli.show.review import NO_LINE, show_progress
from domain.consent.ledger import Roster
from domain.consent.proposals import same_slot
from domain.errors import Problem
from tests.models import Scripted
from tests.world import MONDAY, UNKNOWN, WEARER_TOKEN

FACT, SAID = "Robin keeps bees", "I keep bees."


def unlabelled(*lines):
    return [(UNKNOWN, line) for line in lines]


def scenes(world):
    world.minute()
    return world.api.get("review")["scenes"]


def choose(world, scene, kind):
    [choice] = [each for each in scene["choices"] if each["kind"] == kind]
    place = {name: scene[name] for name in ("conversation_id", "start")}
    return world.api.post("review/rosters", rosters=[place | {"names": choice["names"], "shown": choice["opens"]}])


def answer(world, scene, said="mine"):
    [fact] = scene["facts"]
    lines = {"conversation_id": scene["conversation_id"], "keys": fact["keys"], "shown": fact["opens"]}
    receipt = fact["receipt"]
    path = f"review/facts/{receipt['fact_id']}"
    return world.api.post(path, answer=said, seen=receipt["fact"], lines=lines if fact["keys"] else None)


def released(world, id=101):
    return [line["text"] for line in world.agent.get(f"conversations/{id}")["lines"] if not line["withheld"]]


def test_a_scene_shows_its_facts_in_their_talk_and_the_fullest_comes_first(world):
    world.hear(FACT, *unlabelled("Any hobbies?", SAID, "How nice."), summary="Hobbies")
    world.bee.learn("Robin owns a kiln")
    world.bee.learn("Robin owns a tractor", world.ago(days=9))
    world.talk(*unlabelled("Lovely weather."))
    full, empty, lineless = scenes(world)
    assert (full["summary"], empty["first_lines"], lineless["conversation_id"]) == (
        "Hobbies",
        ["Lovely weather."],
        None,
    )
    assert [line["text"] for line in full["facts"][0]["lines"]] == ["Any hobbies?", SAID, "How nice."]
    assert [(each["kind"], each["opens"]["lines"]) for each in full["choices"]] == [("me", 3), ("tv", 3), ("others", 0)]
    assert len(full["facts"]) == 2 and released(world) == []


@pytest.mark.parametrize("fact", [FACT, "Robin keeps forty bees"])
def test_mine_claims_the_line_and_keeps_the_fact_even_on_a_near_miss_and_undo_takes_both_back(world, fact):
    id = world.hear(fact, (UNKNOWN, SAID), ("Priya", "How nice."))
    [scene] = scenes(world)
    assert scene["facts"][0]["opens"]["lines"] == 1
    assert answer(world, scene)["evidence"]["stated"] and world.bee.facts[id]["confirmed"]
    assert released(world) == [SAID]
    answer(world, scene, "undo")
    assert released(world) == [] and not world.bee.facts[id]["confirmed"]


@pytest.mark.parametrize(
    "said",
    [
        [("Priya", SAID)],
        [(UNKNOWN, "You keep bees.")],
        [("Dana", "Hello."), (UNKNOWN, SAID)],
        [(UNKNOWN, "The train was late again. " * 25 + SAID)],
    ],
    ids=["named", "said to the wearer", "withheld", "a long block"],
)
def test_mine_only_keeps_the_fact_where_the_line_may_be_anothers(world, said):
    world.rebuild(models=Scripted())  # it takes any line for the speaker's own word
    world.consent("Dana", "declined")
    world.hear(FACT, *said)
    [scene] = scenes(world)
    assert scene["facts"][0]["keys"] == []
    assert answer(world, scene)["decision"] == "kept" and released(world) == []


def test_a_refusal_is_named_and_its_words_are_not_shown(world):
    world.consent("Dana", "declined")
    world.hear(FACT, ("Dana", "My zither is broken."), (UNKNOWN, SAID), summary="A zither")
    [scene] = scenes(world)
    assert scene["choices"][0]["opens"] == {"lines": 0, "conversations": 0, "refused": ["Dana"]}
    assert "zither" not in str(scene) and SAID not in str(scene)


def test_an_answer_that_would_open_more_than_was_shown_is_refused(world):
    id = world.talk(*unlabelled("Just thinking aloud."), open=True)
    [scene] = scenes(world)
    world.bee.say(id, unlabelled("The doctor will see you now."))
    with pytest.raises(Problem, match="more to agents than you were shown"):
        choose(world, scene, "me")
    assert released(world) == []


def test_not_mine_spares_a_fact_that_changed_since_it_was_read(world):
    id = world.hear(FACT, (UNKNOWN, SAID))
    [scene] = scenes(world)
    world.bee.edit(id, text="Robin keeps hens")
    world.minute()
    with pytest.raises(Problem, match="edited since you read it"):
        answer(world, scene, "not-mine")
    assert id in world.bee.facts


def test_with_bee_away_an_answer_is_stored_and_opens_nothing(world):
    id = world.hear(FACT, (UNKNOWN, SAID))
    [scene] = scenes(world)
    world.wait(minutes=11)
    world.bee.fail(500)
    [unread] = world.api.get("review")["scenes"]
    assert (unread["read"], unread["choices"], unread["facts"][0]["receipt"]["evidence"]["quote"]) == (False, [], SAID)
    assert answer(world, scene)["pending"] == "keep"
    world.bee.faults.clear()
    world.minute(2)
    assert world.bee.facts[id]["confirmed"] and released(world) == []


def test_a_roster_and_a_group_are_proposed_and_never_assumed(world):
    world.consent("Priya", "consented")
    world.api.post("consent/groups", name="Band", names=["me", "Omar"])
    earlier = world.talk(*unlabelled("Any blockers?"), at=world.ago(days=7))
    world.api.post(f"conversations/{earlier}/roster", names=["me", "Priya"])
    id = world.talk(*unlabelled("None today."))
    [scene] = scenes(world)
    offered = [(each["names"], each["group"], each["opens"]["lines"]) for each in scene["choices"][3:]]
    assert offered == [(["me", "Priya"], None, 1), (["me", "Omar"], "Band", 0)]
    assert released(world, id) == [] and "Band" not in str(world.agent.get("consent"))
    choose(world, scene, "proposed")
    assert released(world, id) == ["None today."] and scenes(world) == []


@pytest.mark.parametrize(
    ("now", "ago", "proposed"),
    [
        (MONDAY, timedelta(days=3, minutes=10), True),
        (MONDAY, timedelta(days=7, minutes=40), False),
        (MONDAY, timedelta(days=1), False),  # a Sunday
        (MONDAY, timedelta(days=10), False),
        (MONDAY, timedelta(minutes=15), False),
        (MONDAY + timedelta(weeks=6), timedelta(days=7, hours=1), True),  # the clocks went back
    ],
)
def test_the_same_slot(now, ago, proposed):
    roster = Roster(names=("me",), start=now - ago, until=now - ago)
    assert (same_slot(now, [roster], "Europe/London") == roster) == proposed


def test_a_first_run_counts_what_is_examined(world):
    for thing in ("kiln", "parrot"):
        world.bee.learn(f"Robin owns a {thing}")
    world.wait(minutes=1)
    world.reconcile()
    assert {"facts": 2, "examined": 0}.items() <= world.api.get("review/progress").items()
    world.drain()
    assert {"facts": 2, "examined": 2, "waiting": 2}.items() <= world.api.get("review/progress").items()


def test_the_terminal_asks_with_one_key_each(world, earwitness):
    world.consent("Priya", "consented")
    world.hear(FACT, *unlabelled(SAID), summary="Hobbies")
    for thing in ("kiln", "tractor"):
        world.bee.learn(f"Robin owns a {thing}")
    world.minute()
    keys = b"1\nu\ns\nn\nu\nm\nn\ne\nRobin owns a bike\nq\n"
    with serving(world.host, 0) as url:
        signed = {"EARWITNESS_URL": url, "EARWITNESS_TOKEN": WEARER_TOKEN}
        first = earwitness("review", stdin=keys, **signed)
        second = earwitness("review", stdin=b"p\nPriya\ny\n", **signed)
    assert "[1] Only me: opens 1 line to agents" in first.out and "0 facts left" in first.out
    assert {each["text"]: each["confirmed"] for each in world.bee.facts.values()} == {
        FACT: True,
        "Robin owns a bike": True,
    }
    assert "me, Priya: opens" in second.out
    assert world.api.get("conversations/101/stretch")["roster"] == ["me", "Priya"]


def in_the_terminal(world, earwitness, keys):
    with serving(world.host, 0) as url:
        return earwitness("review", stdin=keys, EARWITNESS_URL=url, EARWITNESS_TOKEN=WEARER_TOKEN).out


def test_the_terminal_says_why_each_fact_is_in_doubt(world, earwitness):
    world.hear(FACT, "My sister keeps bees.")
    world.bee.learn("Robin owns a kiln")
    world.bee.learn("Robin owns a tractor", world.ago(days=9))
    world.settle()
    reasons = [fact["receipt"]["reason"] for scene in scenes(world) for fact in scene["facts"]]
    shown = in_the_terminal(world, earwitness, b"s\n" * 5)
    assert "about someone else" in reasons[0] and all(reason in shown for reason in reasons)
    assert shown.count(NO_LINE) == 1 and f"Robin owns a kiln\n      {NO_LINE}" in shown


def test_the_terminal_says_to_connect_first(earwitness):
    assert "`earwitness connect`" in earwitness("review", stdin=b"").err


def test_no_rest_is_promised_once_every_known_fact_is_examined(capsys):
    progress = {"facts": 12, "examined": 12, "waiting": 0, "decided": 0, "listing": True}
    show_progress({"progress": progress, "at_least": False, "total": 0})
    assert capsys.readouterr().out.splitlines()[1:] == ["Bee has yet to be read to the end, so more facts may follow."]


def test_a_long_backlog_is_opened_from_its_newest_facts_and_paged_to_its_end(world, monkeypatch):
    monkeypatch.setattr("lambdas.services.workflows.review.agenda.AT_ONCE", 3)
    monkeypatch.setattr("lambdas.services.workflows.review.scenes.MOST_SCENES", 2)
    ids = [world.bee.learn("Robin owns a kiln", world.ago(days=n)) for n in range(1, 8)]
    world.settle()
    pages = [world.api.get("review", offset=offset) for offset in (0, 2, 4, 6)]
    assert [(page["total"], page["at_least"], page["next_offset"]) for page in pages] == [
        (3, True, 2),
        (6, True, 4),
        (7, False, 6),
        (7, False, None),
    ]
    assert [fact["receipt"]["fact_id"] for page in pages for scene in page["scenes"] for fact in scene["facts"]] == ids
    assert pages[0]["progress"]["waiting"] == 7
