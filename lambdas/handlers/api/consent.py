"""The consent ledger, the audit trail, and the purge."""

from datetime import date
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from domain.consent.ledger import LocalTime, PrivateHours
from domain.consent.trail import as_csv
from domain.speech.lines import Standing
from lambdas.handlers.api.caller import wearers_engine, who
from lambdas.handlers.api.parameters import Cursor
from lambdas.handlers.inputs import PRINTABLE, Body, Name, Previewable, Timezone, conversation_id
from lambdas.services.consent import people, trail
from lambdas.services.workflows import erasing
from lambdas.services.workflows.amending import Changed, amend

router = APIGatewayHttpRouter()


class Named(Body):
    name: Name


class NewState(Named, Previewable):
    state: Standing
    role: str | None = Field(default=None, max_length=100, pattern=PRINTABLE)
    until: date | None = Field(default=None, description="The last day of consent. Null for none; left out, it stays")
    labels: list[Name] | None = Field(default=None, max_length=20, description="Other names that Bee gives them")
    conversation_id: int | None = Field(default=None, description="Only for a cluster")


class OwnLabel(Previewable):
    label: Name
    claimed: bool = True


class Hours(Named, Previewable):
    weekday: int = Field(ge=0, le=6, description="0 is Monday")
    start: LocalTime
    end: LocalTime
    timezone: Timezone | None = Field(default=None, description="Left out: the wearer's now, or to remove them, any")
    kept: bool = True


class Confirmation(Body):
    confirm: Name = Field(description="The word `purge`")


@router.get("/consent", summary="The ledger and its events")
def get_consent() -> trail.Consent:
    return trail.get_consent(*who())


@router.post("/consent/people", summary="Enrol a person or a cluster, or change their state")
def set_consent(body: NewState) -> Changed:
    within = None if body.conversation_id is None else conversation_id(body.conversation_id)
    given = body.model_dump(include={"role", "until", "labels"}, exclude_unset=True)
    return amend(
        *who(),
        people.set_consent(wearers_engine(), body.name, body.state, conversation_id=within, **given),
        preview=body.preview,
    )


@router.post("/consent/unenrol", summary="Un-enrol a person. A refusal stands")
def unenrol(body: Named) -> Changed:
    return amend(*who(), people.unenrol(wearers_engine(), body.name))


@router.post("/consent/labels", summary="Claim one of Bee's labels as the wearer's, or give it up")
def claim_label(body: OwnLabel) -> Changed:
    return amend(*who(), people.claim_label(wearers_engine(), body.label, body.claimed), preview=body.preview)


@router.post("/consent/private-hours", summary="Set weekly private hours, or remove them")
def set_private_hours(body: Hours) -> Changed:
    hours = PrivateHours(**body.model_dump(exclude={"kept", "preview"}))
    return amend(*who(), people.set_private_hours(hours, body.kept), preview=body.preview)


@router.get("/audit", summary="Releases and removals, newest first")
def get_audit(cursor: Cursor = None, limit: Annotated[int, Query(ge=1, le=trail.MOST_ROWS)] = 200) -> trail.Trail:
    return trail.get_audit(*who(), cursor, limit)


@router.get(
    "/audit.csv",
    summary="The same as CSV. If there are more rows, the header X-Next-Cursor leads to them",
    responses={200: {"description": "RFC 4180", "content": {"text/csv": {"schema": {"type": "string"}}}}},
)
def export_audit(cursor: Cursor = None) -> Response[str]:
    page = trail.get_audit(*who(), cursor, trail.MOST_ROWS)
    more = {"X-Next-Cursor": page.next_cursor} if page.next_cursor else {}
    return Response(200, "text/csv; charset=utf-8", as_csv(page.rows), more)


@router.post("/purge", summary="Erase everything but the ledger, the settings and the tokens")
def purge(body: Confirmation) -> Changed:
    return erasing.purge(*who(), body.confirm)
