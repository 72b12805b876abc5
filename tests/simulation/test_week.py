"""Whatever goes wrong, an account ends where a clean run does, and an agent finds no withheld word on the way.

SEEDS=200 runs the first 200 seeds, and SEEDS=200:400 the next.
"""

import os

import pytest

from tests.simulation.agent import Agent
from tests.simulation.chaos import BEE_FAULTS, Chaos, Odds
from tests.simulation.week import CLAIM, SECRET, Week, Word

SEEDS = range(*map(int, os.environ.get("SEEDS", "3").split(":")))
EVERY_WRITE = 0 in SEEDS and len(SEEDS) >= 200
BAD_WEEK = Odds(crash=0.01, race=0.1, bee=0.12, message=0.2, clock=0.2)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """Nothing here runs beside a request, so it would wait in vain for a worker to finish."""
    monkeypatch.setattr("lambdas.services.receipts.wishes.PATIENCE", 0)


def run(world, registry, play, *watching):
    world.follow(registry)
    week = Week(world, registry, *watching)
    while not world.engine.account().revision:
        world.minute()
    play(week)
    week.recover()
    return week.outcome()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bad_week_ends_where_a_clean_one_does(seed, registry):
    clean, bad, agent = Chaos(seed, Odds()), Chaos(seed, BAD_WEEK), Agent(seed)
    outcome = run(bad, registry, lambda week: week.play(seed), agent.read)
    assert outcome == run(clean, registry, lambda week: week.play(seed))
    assert bad.faults & {*BEE_FAULTS} and {"race", "duplicate"} <= bad.faults and not clean.faults


def test_the_agent_finds_through_each_door_what_is_not_withheld(registry):
    def play(week):
        week.words.append(Word("Dana", "consented"))
        week.scene([("Dana", f"I keep bees {SECRET}.")], "Robin keeps bees", None)
        assert {door for door, text in Agent(0).answers(week.world) if SECRET in text} == {"API", "MCP", "gateway"}

    run(Chaos(0, Odds()), registry, play)


def declining(week):
    week.words.append(Word("Dana", "declined"))
    week.scene([], "Robin speaks Welsh", None)


STORIES = {
    "a tick": lambda week: week.scene([], "Robin owns a kiln", "tick"),
    "an undo": lambda week: week.scene([], "Robin owns a kiln", "undo"),
    "a correction": lambda week: week.scene(CLAIM, "Robin owns a kiln", "keep"),
    "a refusal": lambda week: (
        week.scene([("Dana", f"I keep bees {SECRET}.")], "Robin keeps bees", None),
        declining(week),
    ),
}


@pytest.mark.parametrize("story", STORIES)
def test_a_crash_before_and_after_each_write(story, registry):
    def play(week):
        STORIES[story](week)
        lengths.append(week.world.writes)

    lengths = []
    expected = run(Chaos(0, Odds()), registry, play)
    for write in range(1, lengths[0] + 1, 1 if EVERY_WRITE else 17):
        assert run(Chaos(0, Odds(), crash_at=write), registry, play) == expected, f"crash at write {write}"
