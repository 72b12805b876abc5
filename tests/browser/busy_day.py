"""An invented day on which Bee labelled nobody: 15 conversations and 25 facts, with the right answer to each."""

from datetime import timedelta
from typing import NamedTuple

from tests.world import UNKNOWN

ALONE, TV, OTHERS, TEAM = ("me",), ("broadcast",), ("me", "someone else"), ("me", "Priya")


class Scene(NamedTuple):
    roster: tuple[str, ...]
    mine: tuple[str, ...] = ()
    not_mine: tuple[str, ...] = ()
    usual: bool = False  # it took place a week ago too


# Each thing is said as "I own …", and written down as "Robin owns …".
DAY = {
    "Breakfast radio": Scene(TV, not_mine=("a yacht", "a vineyard")),
    "Walking to work": Scene(ALONE, ("a bicycle", "a tent")),
    "Stand-up": Scene(TEAM, ("a laptop",), ("a parrot",), usual=True),
    "At the coffee cart": Scene(OTHERS, ("a flask",), ("a beehive",)),
    "Planning": Scene(TEAM, usual=True),
    "A note to self": Scene(ALONE, ("a telescope",)),
    "Lunch": Scene(OTHERS, ("a kayak",), ("a horse", "a trumpet")),
    "Pairing": Scene(TEAM, ("a keyboard",)),
    "At the pharmacy": Scene(OTHERS, ("an inhaler",), ("a motorbike",)),
    "A podcast": Scene(TV, not_mine=("a castle", "a falcon")),
    "Retrospective": Scene(TEAM, not_mine=("a caravan",), usual=True),
    "On the bus": Scene(OTHERS, not_mine=("a bakery",)),
    "Cooking": Scene(ALONE, ("a wok", "a freezer")),
    "A call with a neighbour": Scene(OTHERS, ("a ladder",), ("a tractor",)),
    "An evening drama": Scene(TV, not_mine=("a casino", "a helicopter")),
}


def live(world):
    """Returns each scene's conversation."""
    world.consent("Priya", "consented")
    world.wait(hours=13)  # until late in the evening
    ids = {}
    for n, (summary, scene) in enumerate(DAY.items()):
        at, things = world.ago(hours=18 - n), (*scene.mine, *scene.not_mine)
        if scene.usual:
            earlier = world.bee.converse([(UNKNOWN, "Shall we start?")], at - timedelta(weeks=1))
            world.api.post(f"conversations/{earlier}/roster", names=scene.roster)
        said = [(UNKNOWN, f"I own {thing}.") for thing in things] or [(UNKNOWN, "Shall we start?")]
        ids[summary] = world.bee.converse(said, at, summary=summary)
        for thing in things:
            world.bee.learn(f"Robin owns {thing}", at + timedelta(minutes=10))
    world.settle()
    return ids
