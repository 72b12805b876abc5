"""The wearer's settings, how the engine is doing, and leaving."""

from datetime import datetime, timedelta
from itertools import islice

from domain.frozen import Frozen
from lambdas.services.core import jobs
from lambdas.services.core.access import Caller
from lambdas.services.core.account import Preferences
from lambdas.services.core.engine import Engine
from lambdas.services.core.jobs import Due
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.drift.correcting import delete_corrections
from lambdas.services.reminders.records import Reminder, unclosed
from lambdas.services.workflows.following.records import Cursor
from lambdas.services.workflows.work import run, run_now

MCP_FLOOR = "2025-11-25"  # where the setting is on
OLDEST_MCP = "2024-11-05"
MOST_COUNTED = 500


class Status(Frozen):
    view: str  # "wearer" or "agent"
    wearer: str | None
    timezone: str
    sample: bool
    paused: bool
    last_pass: datetime | None
    problem: str | None
    reading_account: bool  # a first run, or a recovery, is still listing
    waiting_jobs: int  # counted up to 500
    failing_jobs: int
    drift: bool
    registry_problem: str | None = None
    bedrock: bool
    mcp_url: str
    mcp_protocol_floor: str = MCP_FLOOR


class SettingsView(Frozen):
    settings: Preferences
    storage: dict[str, str]  # as the store itself reports it


class Disconnected(Frozen):
    reminders_closed: int
    facts_deleted: int


def status(engine: Engine, caller: Caller) -> Status:
    wearer, cursor = engine.account().wearer, engine.records.get(Cursor) or Cursor()
    due = list(islice(engine.records.all(Due), MOST_COUNTED))
    return Status(
        view="agent" if caller.downstream else "wearer",
        wearer=wearer.full_name or None,
        timezone=wearer.timezone,
        sample=engine.sample,
        paused=engine.settings().paused,
        last_pass=cursor.moved_at,
        problem=cursor.problem,
        reading_account=cursor.listing is not None,
        waiting_jobs=len(due),
        failing_jobs=sum(bool(each.failures) for each in due),
        drift=engine.registry is not None,
        registry_problem=engine.registry_problem,
        bedrock=engine.bedrock is not None,
        mcp_url=f"{caller.page}mcp",
        mcp_protocol_floor=MCP_FLOOR if engine.settings().mcp_floor else OLDEST_MCP,
    )


def get_settings(engine: Engine, caller: Caller) -> SettingsView:
    caller.must_be_wearer()
    stored = engine.settings().model_dump(include=set(Preferences.model_fields))
    return SettingsView(settings=Preferences.model_validate(stored), storage=engine.store.describe())


def change_settings(engine: Engine, caller: Caller, changes: Preferences) -> SettingsView:
    """Only the fields that were given change."""
    caller.must_be_wearer()
    engine.ensure_account()
    given = changes.model_dump(exclude_unset=True)

    def save() -> None:
        moment = engine.moment()
        # Later than every earlier choice, whatever the clock says.
        dates = moment.settings.chosen_at
        now = max([engine.clock(), *(at + timedelta(milliseconds=1) for at in dates.values())])
        settings = moment.settings.but(**given, chosen_at=dates | dict.fromkeys(given, now))
        # What retention has let go is gone for good.
        if "retention_days" in given:
            settings = settings.but(expired_before=moment.expired_before)
        engine.records.save(settings)

    if "retention_days" in given:
        engine.check_clock()
    retry_on_conflict(save)
    if "retention_days" in given:
        jobs.schedule(engine, "expiry", ["all"])
    if changes.paused:  # an alarm set for the morning must not ring
        ahead = (r for r in unclosed(engine.records) if r.alarm_at > engine.clock())
        run_now(engine, [jobs.record(engine, "reminder", reminder.about).job for reminder in ahead])
    return get_settings(engine, caller)


def disconnect(engine: Engine, caller: Caller, delete_facts: bool) -> Disconnected:
    """All that needs Bee's token. The caller removes the token once this has succeeded."""
    caller.must_be_wearer()
    ringing = list(unclosed(engine.records))
    change_settings(engine, caller, Preferences(paused=True))
    for reminder in ringing:
        engine.records.update(
            Reminder, reminder.about, lambda stored: stored.but(outcome=stored.outcome or "disconnected")
        )
        run(engine, jobs.record(engine, "reminder", reminder.about).job)
    return Disconnected(reminders_closed=len(ringing), facts_deleted=delete_corrections(engine) if delete_facts else 0)
