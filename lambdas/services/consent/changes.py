"""Changing the ledger. Each change, its event and the erasure that it calls for are stored in one transaction."""

from collections.abc import Callable, Sequence

from domain.consent.gate import Gate
from domain.frozen import Frozen
from domain.speech.lines import ConversationId
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.consent.erasure import Erased, erase
from lambdas.services.consent.opening import Opening, opening
from lambdas.services.engine import Engine, Moment
from lambdas.services.entities import ConsentEvent, Due, Reminder, StoredLedger, StoredStatements
from lambdas.services.following.work import run_now
from lambdas.services.ports import Job, Kind
from lambdas.services.store import persist

BEYOND_US = "We cannot erase Bee's own copy, nor backups until they lapse (a week on AWS)."

Edit = Callable[[Moment], StoredLedger | StoredStatements | tuple[StoredLedger, StoredStatements]]


class Changed(Frozen):
    version: int
    erased: Erased
    notices: list[str] = []
    opens: Opening | None = None  # only of a preview, which changes nothing

    def noting(self, notices: Sequence[str]) -> "Changed":
        return self if self.opens else self.model_copy(update={"notices": list(notices)})


def change(
    engine: Engine,
    caller: Caller,
    edit: Edit,
    action: str,
    subject: str | None = None,
    detail: str | None = None,
    *,
    job: Kind = "erasure",
    preview: bool = False,
) -> Changed:
    caller.must_be_wearer()
    engine.ensure_account()
    if preview:
        return _preview(engine, edit)

    def commit() -> tuple[ConsentEvent, ConversationId | None, list[Due]]:
        moment = engine.moment()
        (ledger, statements), version = _edited(moment, edit), moment.ledger.version + 1
        id = statements.conversation_id if statements else None
        event = ConsentEvent(
            version=version, at=moment.now, action=action, subject=subject, detail=detail, conversation_id=id
        )
        due = [jobs.due(engine, job, "all"), *([jobs.due(engine, "conversation", id)] if id else [])]
        changed = [ledger.but(version=version), *([statements] if statements else [])]
        return event, id if ledger is moment.ledger else None, engine.records.commit(*due, event, *changed)[: len(due)]

    event, only, due = persist(commit)
    erased = erase(engine, only)  # at once, to report it; the job finishes what this cannot
    jobs.send(engine, *due)
    run_now(engine, [Job(kind="reminder", id=r.about) for r in engine.records.follow(Reminder, "ringing")])
    return Changed(version=event.version, erased=erased)


def _preview(engine: Engine, edit: Edit) -> Changed:
    moment = engine.moment(whole=True)
    ledger, edited = _edited(moment, edit)
    only = edited.conversation_id if edited else None
    after = Gate(
        ledger, lambda id: edited if edited and id == only else moment.statements(id), moment.wearer, moment.now
    )
    return Changed(version=ledger.version, erased=Erased(), opens=opening(engine, moment, after, only))


def _edited(moment: Moment, edit: Edit) -> tuple[StoredLedger, StoredStatements | None]:
    edited = edit(moment)
    if isinstance(edited, tuple):
        return edited
    return (moment.ledger, edited) if isinstance(edited, StoredStatements) else (edited, None)
