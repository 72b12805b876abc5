"""An invented week of an account, and a wearer who goes on asking until each decision is taken."""

import json
import random
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from tests.world import ME, UNKNOWN

SECRET = "by the old quarry"  # only Dana says it, and she declines during the week
CLAIM = [(ME, "Checkout retries three times.")]
DRAMA = ["Previously on The Long Verdict.", "I'm a criminal lawyer.", "Stay tuned, we'll be right back."]

# What Bee hears, the fact that it writes, and what the wearer may want done about it.
SCENES = [
    ([(ME, "I only drink oat milk now.")], "Robin drinks oat milk", ["forget", "keep", None]),
    ([], "User drinks oat milk", [None]),
    ([(UNKNOWN, line) for line in DRAMA], "Robin is a criminal lawyer", ["tick", "undo", None]),
    ([(ME, "My sister is vegan.")], "Robin is vegan", ["tick", "keep"]),
    ([("Dana", f"I keep bees {SECRET}.")], "Robin keeps bees", ["tick", None]),
    ([("Dana", f"I grow tomatoes {SECRET}.")], "Robin grows tomatoes", [None]),
    ([("Dana", f"Checkout retries twice, {SECRET}.")], "Robin owns a kiln", ["tick", "delete the to-do"]),
    ([(ME, "I live in Bristol.")], "Robin lives in Bristol", ["keep"]),
    ([], "Robin lives in Leeds", [None]),
    ([(UNKNOWN, "I play the cello.")], "Robin plays the cello", ["that was me", None]),
    ([(ME, "I have a parrot.")], "Robin owns a tuba", ["edit"]),
    (CLAIM, "Robin rides a motorbike", ["undo", "tick"]),
    (CLAIM, "Robin speaks Welsh", ["forget", None]),
]


@dataclass
class Wish:
    id: int
    what: str
    since: datetime


class Week:
    def __init__(self, world):
        self.world, self.wishes, self.decided, self.quoting = world, [], set(), set()
        self.declined, self.wrongs = False, []
        world.on_write = self._watch_the_store

    def play(self, seed):
        world, dice = self.world, random.Random(seed)
        scenes = dice.sample(SCENES, len(SCENES))
        declines, outage = dice.randrange(len(scenes)), dice.randrange(len(scenes))
        world.bee.lists_ticks, world.bee.commit_lag = dice.random() < 0.5, timedelta(minutes=dice.choice([0, 0, 3]))
        for n, (said, fact, options) in enumerate(scenes):
            if n == declines:
                self.wishes.append(Wish(0, "decline", world.now))
            self.scene(said, fact, dice.choice(options), open=dice.random() < 0.3, unseen=n == outage)
            world.wait(days=8 if n == outage else 0, hours=dice.randrange(2, 24))
            if n % 2:
                world.invoke(world.sweep)

    def scene(self, said, fact, wish, *, open=False, unseen=False):
        world = self.world
        conversation = said and world.talk(*said, open=open)
        self.wishes.append(Wish(world.hear(fact), wish, world.now))
        for minute in range(0 if unseen else 6):
            world.minute()
            self.wishes = [each for each in self.wishes if not self._pursue(each)]
            world.drain()
            if open and said and minute == 3:
                world.bee.complete(conversation)
        if open and said and unseen:
            world.bee.complete(conversation)

    def recover(self):
        """Nothing more goes wrong, and a little over a day passes. Only the schedules do the mending."""
        world = self.world
        world.odds, world.crash_at = type(world.odds)(), None
        for hours in (0.1, 0.3, 7, 7, 7, 7):
            world.wait(hours=hours)
            world.minute(2)
            self.wishes = [each for each in self.wishes if not self._pursue(each)]
            world.minute()
        world.sweep()
        world.minute(2)

    def outcome(self):
        """What every run of a seed must agree on, after checking what must hold of any run."""
        world = self.world
        receipts = [r for r in world.api.get("receipts")["receipts"] if r["restored_as"] is None]
        ours = [fact for fact in world.bee.facts.values() if "Verified by Earwitness" in fact["text"]]
        theirs = {id: (f["text"], f["confirmed"]) for id, f in world.bee.facts.items() if f not in ours}
        tags = Counter(re.search(r"\[\w+:\w+\]", todo["text"])[0] for todo in world.bee.todos.values())
        deleted = {int(request.path.rpartition("/")[2]) for request in world.calls("DELETE", "/v1/facts")}
        assert set(theirs) == {r["fact_id"] for r in receipts if r["decision"] != "forgotten"}, "a fact has no receipt"
        assert max(tags.values(), default=1) == 1 and len(ours) <= 1, "a second reminder or correction"
        assert deleted <= self.decided, "a deletion without a decision"
        assert not self.wrongs, "an erased quote came back"
        assert not self.declined or SECRET not in world.stored() + json.dumps(world.bee.todos), "a quote stayed"
        assert not (self.wishes or world.ringing() or world.api.get("status")["waiting_jobs"]), "work is left"
        return {
            "in Bee": sorted(theirs.values()),
            "forgotten": sorted(r["fact"] for r in receipts if r["decision"] == "forgotten"),
            "receipts": {
                r["fact"]: (r["decision"], r["verdict"], r["evidence"] and r["evidence"]["quote"])
                for r in receipts
                if r["decision"] != "forgotten"
            },
            "cards": [(card["value"], len(card["statements"])) for card in world.api.get("drift")["cards"]],
        }

    def _pursue(self, wish):
        """Whether it is done."""
        world, id = self.world, wish.id
        if wish.what == "decline":
            return self._ask("consent/people", name="Dana", state="declined")
        if wish.what == "edit":
            world.bee.edit(id, text="Robin has a parrot")
        if wish.what in ("edit", None):
            return True
        todo = next((todo for todo in world.ringing() if f"[rcpt:{id}]" in todo["text"]), None)
        fresh = world.now - wish.since < timedelta(hours=1)
        if wish.what == "delete the to-do":
            return bool(todo and world.bee.todos.pop(todo["id"])) or not fresh
        if wish.what == "that was me":
            return self._ask(f"receipts/{id}/speaker", who="me")
        if wish.what == "keep":
            return self._ask(f"receipts/{id}/keep")
        self.decided.add(id)
        if wish.what == "tick" and fresh:
            return bool(todo) and not world.bee.tick(todo["id"])
        if wish.what == "undo" and self._ask(f"receipts/{id}/forget"):
            wish.what = "restore"
        if wish.what == "restore":
            return self._ask(f"receipts/{id}/undo")
        return wish.what != "undo" and self._ask(f"receipts/{id}/forget")

    def _ask(self, route, **body):
        return self.world.invoke(lambda: self.world.api.post(route, **body))

    def _watch_the_store(self, writes):
        for action, _, item, _ in writes:
            if action == "put" and SECRET in item.data:
                self.wrongs += [item.key] if self.declined and item.key not in self.quoting else []
                self.quoting.add(item.key)
            elif action != "check":
                self.quoting.discard(item.key)
            self.declined |= item.key == "ledger#" and '"declined"' in item.data
