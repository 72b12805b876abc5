"""An invented week of an account, and a wearer who goes on asking until each decision is taken."""

import json
import random
import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise

from tests.stage import REGISTRY
from tests.world import ME, UNKNOWN

SECRET = "by the old quarry"  # only Dana says it, and she may refuse during the week
# The words that only one voice says, and those of the facts that come from them.
TELLING = {"Dana": ("quarry", "bees", "tomatoes"), "Priya": ("lighthouse", "canoe"), UNKNOWN: ("gazebo", "pickles")}
ZONES = ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu")
REGISTRIES = (
    REGISTRY.replace("retries: {label", "attempts: {label"),
    REGISTRY.replace("aliases: [checkout]", "aliases: [checkout, the till]"),
)
KEPT = ("receipt#", "release#", "seen#")  # for a year
SCENES_PLAYED = 5
EVENTS = ("Dana consents", "Dana refuses", "Priya consents", "Priya is unknown", "zone", "registry", "outage")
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
    ([("Priya", "I paddle my canoe to the lighthouse.")], "Robin paddles a canoe", [None]),
    ([(ME, "What is new?"), (UNKNOWN, "I make pickles in the gazebo.")], "Robin makes pickles", ["forget", None]),
    (CLAIM, "Robin rides a motorbike", ["undo", "tick"]),
    (CLAIM, "Robin speaks Welsh", ["forget", None]),
]


@dataclass
class Wish:
    id: int
    what: str
    since: datetime


@dataclass
class Word:
    """What the wearer records of someone."""

    name: str
    state: str
    until: date | None = None


class Week:
    def __init__(self, world, registry, after_each_step=lambda week: None):
        self.registry, self.after_each_step = registry, after_each_step
        self.words, self.open_until = [], {}
        self.world, self.wishes, self.decided, self.quoting = world, [], set(), set()
        self.declined, self.wrongs = False, []
        world.on_write = self._watch_the_store

    def play(self, seed):
        """A few of the scenes, with a few of the events between them. Each is a step."""
        world, dice = self.world, random.Random(seed)
        steps = [*dice.sample(SCENES, SCENES_PLAYED), *dice.sample(EVENTS, 4)]
        dice.shuffle(steps)
        world.bee.lists_ticks, world.bee.commit_lag = dice.random() < 0.5, timedelta(minutes=dice.choice([0, 0, 3]))
        for before, step in pairwise([None, *steps]):
            with world.unreliable_clock():
                if step in EVENTS:
                    self.event(step, dice, refused="Dana refuses" in steps[: steps.index(step)])
                else:
                    said, fact, options = step
                    how = {"open": dice.random() < 0.3, "unseen": before == "outage", "glance": dice.randrange(18)}
                    self.scene(said, fact, dice.choice(options), **how)
                if dice.random() < 0.4 and before != "outage":
                    world.invoke(world.sweep)
                self.after_each_step(self)
            world.wait(days=8 if before == "outage" else 0, hours=dice.randrange(2, 24))

    def event(self, event, dice, refused):
        world = self.world
        if event == "Dana consents" and not refused:  # or what was erased would depend on when each word was taken
            self.words.append(Word("Dana", "consented"))
        elif event == "Dana refuses":
            self.words.append(Word("Dana", dice.choice(["declined", "revoked"])))
        elif event == "Priya consents":
            self.words.append(Word("Priya", "consented", world.now.date() + timedelta(days=dice.choice([0, 1, 30]))))
        elif event == "Priya is unknown":
            self.words.append(Word("Priya", "unknown"))
        elif event == "zone":
            world.bee.me["timezone"] = dice.choice(ZONES)
        elif event == "registry":
            (edited := self.registry.with_name("edited.yaml")).write_text(dice.choice(REGISTRIES))
            world.follow(edited)
        self._pursue_all()
        world.minute()

    def scene(self, said, fact, wish, *, open=False, unseen=False, glance=None):
        world = self.world
        conversation = said and world.talk(*said, open=open)
        self.wishes.append(Wish(world.hear(fact), wish, world.now))
        for minute in range(0 if unseen else 6):
            world.minute()
            self._pursue_all()
            world.drain()
            if minute == glance:
                self.after_each_step(self)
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
            self._pursue_all()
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
        assert not self.wrongs, f"an erased quote came back, or a record expired early: {self.wrongs}"
        assert not self.declined or SECRET not in world.stored() + json.dumps(world.bee.todos), "a quote stayed"
        assert not (self.wishes or self.words or world.ringing() or world.api.get("status")["waiting_jobs"]), (
            "work is left"
        )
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

    def withheld(self):
        """The words that no agent may find now. A clock that is behind can be late to see that consent ran out."""
        now = self.world.now + min(self.world.clock_error, timedelta())
        return [word for name, words in TELLING.items() if self.open_until.get(name, now) <= now for word in words]

    def _pursue_all(self):
        while self.words and self._record(self.words[0]):
            del self.words[0]
        self.wishes = [each for each in self.wishes if not self._pursue(each)]

    def _record(self, word):
        """Consent may hold from the first try, and anything else must hold once it is acknowledged."""
        if word.state == "consented":  # a day ends twelve hours after UTC's at the latest
            ends = datetime.combine((word.until or date(2999, 1, 1)) + timedelta(days=1), time(12), UTC)
            self.open_until[word.name] = max(ends, self.open_until.get(word.name, ends))
        done = self._ask("consent/people", name=word.name, state=word.state, until=word.until and str(word.until))
        if done and word.state != "consented":
            self.open_until.pop(word.name, None)
        return done

    def _pursue(self, wish):
        """Whether it is done."""
        world, id = self.world, wish.id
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
            self.declined |= item.key == "ledger#" and bool(re.search('"declined"|"revoked"', item.data))
            self.wrongs += [item.key] if action == "delete" and item.key.startswith(KEPT) else []
