"""What the wearer can do with a card."""

from typing import Literal

from domain.drift.beliefs import CardEvent, Status
from domain.drift.evidence import DriftVerdict
from domain.errors import Conflict, Unavailable
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.drift.beliefs import change_belief, find_card
from lambdas.services.drift.cards import Card, get_card
from lambdas.services.drift.correcting import open_pull_request
from lambdas.services.drift.settling import read_afresh, settle_topic
from lambdas.services.reminders.ringing import nudge_reminder

Action = Literal["dismiss", "check", "correct", "pull-request"]


def act_on_card(engine: Engine, caller: Caller, id: str, action: Action) -> Card:
    caller.must_be_wearer()
    moment = engine.moment()
    record, belief, prop = find_card(engine, moment, id)
    if action == "dismiss":
        change_belief(engine, record.name(), id, lambda current: current.after(CardEvent.DISMISSED, moment.now))
        engine.telemetry.log("dismissal", card=id)
        nudge_reminder(engine, id)
        return get_card(engine, caller, id)
    if moment.settings.paused and action != "pull-request":
        raise Conflict("Earwitness is paused, so cards stay as they are. Resume first.")
    if action != "check" and belief.status is not Status.OPEN:
        raise Conflict(f"This card is {belief.status}. Only an open one can be acted on.")
    readings = read_afresh(engine, prop, record.topic, always=True)
    if action == "pull-request":
        open_pull_request(engine, id, readings)
    elif action == "correct":
        _correct(engine, id)
    return get_card(engine, caller, id)


def _correct(engine: Engine, id: str) -> None:
    record, belief, _ = find_card(engine, engine.moment(), id)
    reason = belief.settlement.reason if belief.settlement else ""
    if belief.verdict is DriftVerdict.INCONCLUSIVE:
        raise Unavailable(f"Nothing was written, because the value could not be verified. {reason}")
    if not belief.live:
        raise Conflict(f"Nothing was written, because production no longer contradicts this card. {reason}")
    change_belief(engine, record.name(), id, lambda current: current.but(approved=True))
    jobs.run(engine, jobs.record(engine, "topic", record.name()), lambda: settle_topic(engine, record.name()))
