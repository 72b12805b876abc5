"""Receipts, and deciding on facts."""

from typing import Literal

from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from domain.receipts.findings import Verdict
from lambdas.handlers.api.caller import wearers_engine, who
from lambdas.handlers.api.parameters import Cursor, FactInPath, IdInPath, Limit
from lambdas.handlers.inputs import Body, FactText, Previewable, Sentence
from lambdas.services.receipts import batches, queries, wishes
from lambdas.services.receipts.records import Decision
from lambdas.services.receipts.report import Report, report
from lambdas.services.receipts.views import ReceiptView
from lambdas.services.workflows.amending import Changed, amend, state_speaker
from lambdas.services.workflows.today import Today, today

router = APIGatewayHttpRouter()


class Remembered(Body):
    text: Sentence


class NewWording(Body):
    text: FactText


class Speaker(Previewable):
    who: Literal["me", "not-me", "tv"] | None
    whole_block: bool = Field(default=False, description="Needed where the quote is cut from a long merged block")


class NewBatch(Body):
    action: batches.Verb
    picks: list[batches.Pick] = Field(min_length=1, max_length=batches.MOST)


@router.get("/today", summary="The most doubtful receipt, the open reminders (`wrist`) and recent events (`tape`)")
def get_today() -> Today:
    return today(*who())


@router.get("/receipts", summary="Receipts, newest first")
def list_receipts(
    verdict: Verdict | None = None, decision: Decision | None = None, cursor: Cursor = None, limit: Limit = 50
) -> queries.Receipts:
    return queries.list_receipts(*who(), verdict=verdict, decision=decision, cursor=cursor, limit=limit)


# A POST, because the words would otherwise stand in an address, and addresses get logged.
@router.post("/why", summary="Receipts by what one remembers of a fact or its line")
def why(body: Remembered) -> queries.Receipts:
    return queries.why(*who(), body.text)


@router.get("/receipts/<id>", summary="One receipt")
def get_receipt(id: FactInPath) -> ReceiptView:
    return queries.get_receipt(*who(), id)


@router.post("/receipts/<id>/forget", summary="Delete the fact in Bee")
def forget(id: FactInPath) -> ReceiptView:
    return wishes.decide(*who(), id, "forget")


@router.post("/receipts/<id>/keep", summary="Confirm the fact in Bee")
def keep(id: FactInPath) -> ReceiptView:
    return wishes.decide(*who(), id, "keep")


@router.post("/receipts/<id>/edit", summary="Reword the fact in Bee, and confirm it")
def edit(id: FactInPath, body: NewWording) -> ReceiptView:
    return wishes.decide(*who(), id, "edit", body.text)


@router.post("/receipts/<id>/undo", summary="Take a decision back. A forgotten fact returns under a new id")
def undo(id: FactInPath) -> ReceiptView:
    return wishes.decide(*who(), id, "undo")


@router.post("/receipts/<id>/tick", summary="Tick the fact's reminder, as on a watch")
def tick(id: FactInPath) -> ReceiptView:
    return wishes.tick(*who(), id)


@router.post("/receipts/<id>/speaker", summary="Say whose the receipt's line was. Null withdraws that")
def set_speaker(id: FactInPath, body: Speaker) -> Changed:
    return amend(*who(), state_speaker(wearers_engine(), id, body.who, body.whole_block), preview=body.preview)


@router.get("/backlog", summary="Undecided facts in groups, and the latest batches")
def get_backlog() -> batches.Backlog:
    return batches.backlog(*who())


@router.get("/backlog/<group>", summary="Preview the next batch of a group")
def preview(group: IdInPath) -> batches.Preview:
    return batches.preview(*who(), group)


@router.post("/batches", summary="Forget or keep the facts of a preview")
def start_batch(body: NewBatch) -> batches.BatchView:
    return batches.start_batch(*who(), body.action, body.picks)


@router.post("/batches/<id>/undo", summary="Make a batch's facts undecided again")
def undo_batch(id: IdInPath) -> batches.BatchView:
    return batches.undo_batch(*who(), id)


@router.get("/report", summary="The self-review")
def get_report() -> Report:
    return report(*who())
