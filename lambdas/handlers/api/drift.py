"""Drift cards, checking a sentence, and what was heard."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from lambdas.handlers.api.caller import who
from lambdas.handlers.api.parameters import Cursor, Days, IdInPath
from lambdas.handlers.inputs import Body, Sentence
from lambdas.services.drift import cards, heard
from lambdas.services.drift.acting import act_on_card
from lambdas.services.drift.check import Checked, check

router = APIGatewayHttpRouter()


class Assumed(Body):
    sentence: Sentence
    context: list[Annotated[str, Field(max_length=2000)]] = Field(
        default=[], max_length=8, description="In a document: the sentence before and the headings above, nearest first"
    )


@router.get("/drift", summary="Drift cards, open ones first")
def list_drift() -> cards.Cards:
    return cards.list_drift(*who())


@router.get("/drift/<id>", summary="One card")
def get_card(id: IdInPath) -> cards.Card:
    return cards.get_card(*who(), id)


@router.post("/drift/<id>/dismiss", summary="Dismiss a card for good")
def dismiss(id: IdInPath) -> cards.Card:
    return act_on_card(*who(), id, "dismiss")


@router.post("/drift/<id>/check", summary="Read a card's sources again")
def check_again(id: IdInPath) -> cards.Card:
    return act_on_card(*who(), id, "check")


@router.post("/drift/<id>/correct", summary="Write the verified value to Bee")
def correct(id: IdInPath) -> cards.Card:
    return act_on_card(*who(), id, "correct")


@router.post("/drift/<id>/pull-request", summary="Open a pull request with the card's diffs")
def open_pull_request(id: IdInPath) -> cards.Card:
    return act_on_card(*who(), id, "pull-request")


@router.post("/check", summary="Settle one sentence against production")
def check_sentence(body: Assumed) -> Checked:
    return check(*who(), body.sentence, body.context)


@router.get("/heard", summary="Counts of lines, claims, drifts and what was dropped")
def get_heard(days: Days = 7) -> heard.Counts:
    return heard.counts(who()[0], days)


@router.get("/heard/lines", summary="The lines behind a count, read again from Bee")
def get_heard_lines(
    outcome: Annotated[str, Query(max_length=40, description="A reason, `claim`, `drift` or `all`")] = heard.ALL,
    days: Days = 7,
    cursor: Cursor = None,
) -> heard.HeardLines:
    return heard.lines_behind(*who(), outcome, days, cursor)
