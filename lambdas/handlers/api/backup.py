"""Backing up and restoring, in pieces that fit API Gateway's limits. `earwitness backup` and `restore` drive them."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from lambdas.handlers.api.caller import who
from lambdas.handlers.api.parameters import Cursor
from lambdas.handlers.inputs import Body
from lambdas.services.workflows.backup import making, restoring
from lambdas.services.workflows.backup.contents import Record

router = APIGatewayHttpRouter()


class Beginning(Body):
    records: list[Record] = Field(description="The backup's account and settings, and the ledger as it is to be")
    ledger_version: int = Field(description="Of the present ledger, from which that one was worked out")


class UnderWay(Body):
    restore: str


class Piece(UnderWay):
    records: list[Record]


@router.get("/backup", summary="A page of the account's records. It holds no token")
def get_backup(part: Annotated[making.Part, Query()] = "all", cursor: Cursor = None) -> making.BackupPage:
    return making.backup_page(*who(), part, cursor)


@router.post("/restore/begin", summary="Begin a restore. Nothing is read or released until it finishes")
def begin_restore(body: Beginning) -> restoring.Begun:
    return restoring.begin(*who(), body.records, body.ledger_version)


@router.post("/restore/records", summary="Restore as many of these records as there is time for")
def restore_records(body: Piece) -> restoring.Taken:
    return restoring.take(*who(), body.restore, body.records)


@router.post("/restore/finish", summary="Finish a restore")
def finish_restore(body: UnderWay) -> restoring.Restored:
    return restoring.finish(*who(), body.restore)
