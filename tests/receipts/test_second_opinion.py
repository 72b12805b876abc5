"""Bedrock's word on a close match."""

import json

import pytest

from domain.speech.reader import Answer
from tests.world import UNKNOWN, RememberingModels

RECORDS = "Jazz records are all I play in the evenings."
OPINION = {"verdict": "supports", "reason": "They play it every evening."}


class Unsure(RememberingModels):
    """Leaves one paraphrase as a close match, whatever the real model would make of it."""

    def read(self, queries):
        unsure = dict.fromkeys(Answer, 0.0) | {Answer.ASSERTS: 0.3, Answer.OVERREACH: 0.7}
        answers = zip(queries, super().read(queries), strict=True)
        return [unsure if any(turn.text == RECORDS for turn in query.window) else odds for query, odds in answers]


@pytest.fixture
def receipt_of(world, bedrock):
    world.rebuild(models=Unsure())
    bedrock.answers["second_opinion"] = OPINION

    def receipt_of(line):
        id = world.hear("Enjoys jazz", line)
        world.minute()
        return world.receipt(id)

    return receipt_of


def test_it_can_settle_a_close_match(world, bedrock, receipt_of):
    receipt = receipt_of(RECORDS)
    assert (receipt["verdict"], receipt["evidence"]["checked_by_bedrock"]) == ("supported", OPINION)
    assert RECORDS in json.dumps(bedrock.requests[0].json())
    assert "Amazon Bedrock" in [row["reader"] for row in world.api.get("audit")["rows"]]


@pytest.mark.parametrize("line", ["Do I enjoy jazz?", "My brother enjoys jazz.", "I used to enjoy jazz."])
def test_its_answer_passes_the_same_rules(receipt_of, line):
    assert receipt_of(line)["verdict"] != "supported"


def test_it_is_never_asked_about_an_unknown_voice(bedrock, receipt_of):
    assert receipt_of((UNKNOWN, RECORDS))["evidence"]["close"]
    assert not bedrock.requests


@pytest.mark.parametrize("answers", [{}, {"second_opinion": {"verdict": "yes!"}}])
def test_an_answer_out_of_shape_settles_nothing(bedrock, receipt_of, answers):
    bedrock.answers = answers
    receipt = receipt_of(RECORDS)
    assert receipt["verdict"] == "no-evidence"
    assert receipt["looked"]["notes"] == ["Amazon Bedrock gave no second opinion."]
