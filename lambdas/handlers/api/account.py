"""Status, settings, tokens, the doctor, and leaving."""

from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from lambdas.handlers.api.caller import who
from lambdas.handlers.api.parameters import IdInPath
from lambdas.handlers.inputs import Body, Name
from lambdas.services.core import access
from lambdas.services.core.account import Preferences
from lambdas.services.workflows import settings
from lambdas.services.workflows.doctor import Checkup, doctor
from lambdas.services.workflows.doctor_writes import Step, WriteCheckup, try_writes

router = APIGatewayHttpRouter()


class NewToken(Body):
    name: Name


class WriteTrial(Body):
    step: Step = "reads"


class Leaving(Body):
    delete_facts: bool


@router.get("/status", summary="Who is calling, and how the engine is doing")
def get_status() -> settings.Status:
    return settings.status(*who())


@router.get("/settings", summary="The settings, and the store's own")
def get_settings() -> settings.SettingsView:
    return settings.get_settings(*who())


@router.post("/settings", summary="Change the settings that are given")
def change_settings(body: Preferences) -> settings.SettingsView:
    return settings.change_settings(*who(), body)


@router.get("/tokens", summary="Agent tokens, without their secrets")
def list_tokens() -> access.Tokens:
    return access.list_tokens(*who())


@router.post("/tokens", summary="Make an agent token. Its secret is given this once")
def create_token(body: NewToken) -> access.TokenView:
    return access.create_token(*who(), body.name)


@router.delete("/tokens/<id>", summary="Revoke an agent token")
def revoke_token(id: IdInPath) -> access.Tokens:
    return access.revoke_token(*who(), id)


@router.get("/doctor", summary="A row for each capability")
def get_checkup() -> Checkup:
    return doctor(*who())


@router.post("/doctor/writes", summary="One step of trying Bee's writes on a test fact and to-do. Follow `next_step`")
def try_write_step(body: WriteTrial) -> WriteCheckup:
    return try_writes(*who(), body.step)


@router.post("/disconnect", summary="Pause, close our reminders, and delete our facts if asked")
def disconnect(body: Leaving) -> settings.Disconnected:
    return settings.disconnect(*who(), body.delete_facts)
