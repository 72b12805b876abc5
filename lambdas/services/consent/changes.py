"""Changing the ledger. Each change, its event and the erasure that it calls for are stored in one transaction."""

from collections.abc import Callable

from domain.frozen import Frozen
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.consent.erasure import Erased, erase
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import ConsentEvent, Due, Reminder, StoredLedger, StoredStatements
from lambdas.services.following.work import run_now
from lambdas.services.ports import Job, Kind
from lambdas.services.store import persist

BEYOND_US = "We cannot erase Bee's own copy, nor backups until they lapse (a week on AWS)."

Edit = Callable[[Moment], StoredLedger | StoredStatements]


class Changed(Frozen):
    version: int
    erased: Erased
    notices: list[str] = []


def change(
    engine: Engine,
    caller: Caller,
    edit: Edit,
    action: str,
    subject: str | None = None,
    detail: str | None = None,
    job: Kind = "erasure",
) -> Changed:
    caller.must_be_wearer()
    engine.ensure_account()

    def commit() -> tuple[ConsentEvent, list[Due]]:
        moment = engine.moment()
        edited, version = edit(moment), moment.ledger.version + 1
        id = edited.conversation_id if isinstance(edited, StoredStatements) else None
        event = ConsentEvent(
            version=version, at=moment.now, action=action, subject=subject, detail=detail, conversation_id=id
        )
        due = [jobs.due(engine, job, "all"), *([jobs.due(engine, "conversation", id)] if id else [])]
        changed = [edited, moment.ledger.but(version=version)] if id else [edited.but(version=version)]
        return event, engine.records.commit(*due, event, *changed)[: len(due)]

    event, due = persist(commit)
    erased = erase(engine, only=event.conversation_id)  # at once, to report it; the job finishes what this cannot
    jobs.send(engine, *due)
    run_now(engine, [Job(kind="reminder", id=r.about) for r in engine.records.follow(Reminder, "ringing")])
    return Changed(version=event.version, erased=erased)
