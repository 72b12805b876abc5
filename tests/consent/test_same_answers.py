"""Withheld words change nothing that an agent sees, beyond a verdict, a marker and a count."""

import json
import re
from dataclasses import replace

from domain.speech.reader import Query
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from tests.consent.doors import through_gateway, through_routes
from tests.consent.secrets import ASKED, SECRETS, plant
from tests.world import REMEMBERING, World

# A verdict comes with its reason and its line's time. Ids of ours are random.
VERDICT = {"verdict", "reason", "stance", "close", "subject", "reading", "waiting", "methods", "searched_since"}
RANDOM = re.compile(r"\bc[0-9a-f]{9}\b|\b[0-9a-f]{8}\b")
# Any word that counted would change the answer, so one query can try all of an account's.
GUESSES = [" ".join(words.values()) for words in SECRETS]
GUESSES += [f"{common} {guess}" for guess in GUESSES for common in ("milk tennis collects", "pin")]
GUESSES += [f"{words[place]} and many other words" for words in SECRETS for place in ("declined", "name")]


class SameVerdicts:
    """The reader gets the second account's words in both. A verdict may differ, and the gateway's facts follow it."""

    def __getattr__(self, name):
        return getattr(REMEMBERING, name)

    def read(self, queries):
        def same(text):
            for word, other in zip(*(words.values() for words in SECRETS), strict=True):
                text = text.replace(word, other)
            return text

        windows = (tuple(replace(turn, text=same(turn.text)) for turn in query.window) for query in queries)
        return REMEMBERING.read([Query(w, same(query.statement)) for w, query in zip(windows, queries, strict=True)])


def without_verdicts(value):
    if isinstance(value, dict):
        return {name: without_verdicts(inner) for name, inner in value.items() if name not in VERDICT | {"markdown"}}
    return list(map(without_verdicts, value)) if isinstance(value, list) else value


def answers(words):
    world = World(models=SameVerdicts())
    world.settle()
    with sample_production(world.now) as production:
        world.follow(SAMPLE_REGISTRY, **vars(production))
        plant(world, words)
        asked = world, world.agent_token, [*ASKED, *GUESSES]
        for place, text in (*through_routes(*asked), *through_gateway(*asked)):
            text = re.sub(r"127\.0\.0\.1:\d+", "", RANDOM.sub("", text))
            place = RANDOM.sub("", place)
            if "/audit" in place:  # rows made at one moment are in no order
                yield place, len(text) if "csv" in place else None
            else:
                yield place, without_verdicts(json.loads(text))


def test_two_accounts_that_differ_only_in_withheld_words_give_an_agent_the_same_answers():
    one, other = (list(answers(words)) for words in SECRETS)
    assert len(one) == len(other) > 100
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs
    found = [[each["fact"] for each in answer["receipts"]] for place, answer in one if place == "POST /api/why"]
    assert ["Robin drinks oat milk"] in found and any("[PERSON_1]" in str(facts) for facts in found)
