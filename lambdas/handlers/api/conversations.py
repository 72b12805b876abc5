"""Governed conversations, and what the wearer says of who spoke in one."""

from datetime import datetime
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from lambdas.handlers.api.caller import wearers_engine, who
from lambdas.handlers.api.parameters import Cursor, IdInPath
from lambdas.handlers.inputs import Name, Previewable, conversation_id
from lambdas.services.consent import conversations, people, speakers, stretches
from lambdas.services.workflows import erasing
from lambdas.services.workflows.amending import Changed, amend

router = APIGatewayHttpRouter()


class NewRoster(Previewable):
    names: list[Name] = Field(max_length=50, description="People, `me` or `broadcast`. None withdraws the roster")
    at: datetime | None = Field(default=None, description="Picks the stretch. With no offset, in the wearer's zone")


class WhoseLine(Previewable):
    key: Name
    mine: bool | None


class WhoseCluster(Previewable):
    label: Name
    person: Name | None


@router.get("/conversations", summary="Conversations and voice notes, newest first")
def list_conversations(
    cursor: Cursor = None, limit: Annotated[int, Query(ge=1, le=50)] = 20
) -> conversations.Conversations:
    return conversations.list_conversations(*who(), cursor, limit)


@router.get("/conversations/<id>", summary="A governed transcript")
def get_conversation(id: IdInPath, offset: Annotated[int, Query(ge=0, le=10**6)] = 0) -> conversations.Transcript:
    return conversations.get_conversation(*who(), conversation_id(id), offset)


@router.get("/conversations/<id>/summary", summary="A summary, or the refusal to make one")
def summarize(id: IdInPath) -> conversations.Summary:
    return conversations.summarize(*who(), conversation_id(id))


@router.get("/conversations/<id>/stretch", summary="The stretch that a roster would cover")
def get_stretch(
    id: IdInPath, at: Annotated[str | None, Query(max_length=40, description="14:30, or ISO 8601")] = None
) -> stretches.StretchView:
    return stretches.get_stretch(*who(), conversation_id(id), at)


@router.post("/conversations/<id>/roster", summary="Say who was there in one stretch")
def set_roster(id: IdInPath, body: NewRoster) -> Changed:
    return amend(
        *who(), speakers.set_roster(wearers_engine(), conversation_id(id), body.names, body.at), preview=body.preview
    )


@router.post("/conversations/<id>/lines", summary="That was me, or not me. Null withdraws it")
def state_line(id: IdInPath, body: WhoseLine) -> Changed:
    return amend(
        *who(), speakers.state_line(wearers_engine(), conversation_id(id), body.key, body.mine), preview=body.preview
    )


@router.post("/conversations/<id>/clusters", summary="Say who a cluster is. Null withdraws it")
def name_cluster(id: IdInPath, body: WhoseCluster) -> Changed:
    return amend(
        *who(),
        people.name_cluster(wearers_engine(), conversation_id(id), body.label, body.person),
        preview=body.preview,
    )


@router.post("/conversations/<id>/erase", summary="Erase the conversation's traces")
def erase(id: IdInPath) -> Changed:
    return erasing.erase_conversation(*who(), conversation_id(id))
