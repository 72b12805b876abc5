"""Whatever goes wrong, an account ends where a clean run does. `make simulate` runs 200 seeds."""

import os

import pytest

from tests.simulation.chaos import BEE_FAULTS, Chaos, Odds
from tests.simulation.week import CLAIM, SECRET, Week, Wish

SEEDS = int(os.environ.get("SEEDS", "4"))
BAD_WEEK = Odds(crash=0.01, race=0.1, bee=0.12, message=0.2)


def run(world, registry, play):
    world.follow(registry)
    week = Week(world)
    world.minute()
    play(week)
    week.recover()
    return week.outcome()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_bad_week_ends_where_a_clean_one_does(seed, registry):
    clean, bad = Chaos(seed, Odds()), Chaos(seed, BAD_WEEK)
    assert run(bad, registry, lambda week: week.play(seed)) == run(clean, registry, lambda week: week.play(seed))
    assert {"crash", "race", "duplicate", "lost message", *BEE_FAULTS[:5]} <= bad.faults and not clean.faults


def declining(week):
    week.wishes.append(Wish(0, "decline", week.world.now))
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
    for write in range(1, lengths[0] + 1, 1 if SEEDS >= 200 else 11):
        assert run(Chaos(0, Odds(), crash_at=write), registry, play) == expected, f"crash at write {write}"
