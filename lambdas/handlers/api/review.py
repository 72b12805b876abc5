"""The review, scene by scene."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import AwareDatetime, Field

from domain.errors import BadInput
from lambdas.handlers.api.caller import wearers_engine, who
from lambdas.handlers.api.parameters import FactInPath
from lambdas.handlers.inputs import Body, FactId, FactText, Name, conversation_id
from lambdas.services.consent.opening import Opening
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.workflows.review import agenda, answers, scenes

router = APIGatewayHttpRouter()

Shown = Annotated[Opening, Field(description="The `opens` that the wearer saw. If it now opens more, it is refused")]


class WhoWasThere(Body):
    conversation_id: int
    start: AwareDatetime
    names: list[Name] = Field(max_length=50, description="People, `me` or `broadcast`. None withdraws the roster")
    shown: Shown = Opening()
    facts: list[FactId] = Field(default=[], max_length=scenes.MOST_FACTS, description="To have again in the answer")


class Rosters(Body):
    rosters: list[WhoWasThere] = Field(max_length=scenes.MOST_SCENES)


class OwnLines(Body):
    conversation_id: int
    keys: list[Name] = Field(min_length=1, max_length=50)
    shown: Shown = Opening()


class FactAnswer(Body):
    answer: answers.Answer
    seen: str | None = Field(default=None, description="The fact as the wearer read it. If it has changed, no answer")
    text: FactText | None = Field(default=None, description="The new wording, for `mend`")
    lines: OwnLines | None = Field(default=None, description="What `mine` records as the wearer's, or `undo` withdraws")


@router.get("/review", summary="The scenes that wait, those that settle most first")
def get_review(offset: Annotated[int, Query(ge=0, le=10**6)] = 0) -> scenes.Review:
    return scenes.review(*who(), offset)


@router.get("/review/progress", summary="How many facts are examined, decided and waiting")
def get_progress() -> agenda.Progress:
    return agenda.progress(*who())


@router.post("/review/rosters", summary="Say who was there, in one scene or several")
def settle_scenes(body: Rosters) -> answers.Settled:
    wearers_engine()
    present = [
        answers.Present(conversation_id(r.conversation_id), r.start, r.names, r.shown, r.facts) for r in body.rosters
    ]
    return answers.settle_scenes(*who(), present)


@router.post("/review/facts/<id>", summary="Mine keeps the fact, not-mine forgets it, and mend rewords and keeps it")
def answer_fact(id: FactInPath, body: FactAnswer) -> ReceiptView:
    wearers_engine()
    if (body.answer == "mend") != (body.text is not None):
        raise BadInput("`text` goes with `mend`, and with no other answer.")
    given = body.lines
    lines = answers.Lines(conversation_id(given.conversation_id), given.keys, given.shown) if given else None
    return answers.answer_fact(*who(), id, body.answer, body.seen, body.text or "", lines)
