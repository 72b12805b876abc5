"""Converse, with models that differ in what they accept."""

import pytest

from domain.errors import Unavailable
from fixtures.loopback import Reply


def test_a_model_that_cannot_be_forced_is_asked_from_then_on(world, bedrock):
    bedrock.can_be_forced, bedrock.answers["summary"] = False, {"summary": "A test."}
    world.engine.bedrock.ping()
    world.engine.bedrock.ping()
    assert ["toolChoice" in request.json()["toolConfig"] for request in bedrock.requests] == [True, False, False]
    bedrock.answers.clear()
    with pytest.raises(Unavailable, match="not in the shape"):
        world.engine.bedrock.ping()


def test_any_other_refusal_is_a_failure(world, bedrock):
    bedrock.serve = lambda request: Reply(
        {"message": "No such model"}, 400, {"x-amzn-ErrorType": "ValidationException"}
    )
    with pytest.raises(Unavailable, match="ValidationException"):
        world.engine.bedrock.ping()
    assert len(bedrock.requests) == 1
