"""A change to the ledger, as a value: it can be previewed, or stored together with its event."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from domain.consent.gate import Gate
from domain.consent.voices import Origin
from domain.errors import Conflict
from domain.speech.lines import ConversationId
from lambdas.services.consent.opening import Opening, lines_of, opening
from lambdas.services.consent.records import ConsentEvent
from lambdas.services.core import jobs
from lambdas.services.core.account import StoredLedger, StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import Kind

BEYOND_US = "We cannot erase Bee's own copy, a backup file that you made, or AWS's own backups, which lapse in a week."

Edit = Callable[[Moment], StoredLedger | StoredStatements | tuple[StoredLedger, StoredStatements]]


class Amendment(NamedTuple):
    edit: Edit
    action: str
    subject: str | None = None
    detail: str | None = None
    notices: Callable[[], Iterable[str]] = tuple  # asked once it is stored
    job: Kind = "erasure"  # which brings what is stored into line with it
    read_again: Sequence[ConversationId] = ()  # beside the one that it is about, if any


class Stored(NamedTuple):
    event: ConsentEvent
    due: list[Due]
    whole_ledger: bool  # it bears on more than the event's conversation


def store(engine: Engine, amendment: Amendment) -> Stored:
    """The change, its event and the erasure that it calls for, in one transaction."""
    moment = engine.moment()
    (ledger, statements), version = _edited(moment, amendment.edit), moment.ledger.version + 1
    id = statements.conversation_id if statements else None
    said = {"action": amendment.action, "subject": amendment.subject, "detail": amendment.detail}
    event = ConsentEvent.model_validate({"version": version, "at": moment.now, "conversation_id": id, **said})
    due = [jobs.due(engine, amendment.job, "all"), *([jobs.due(engine, "conversation", id)] if id else [])]
    saved = engine.records.commit(*due, event, ledger.but(version=version), *([statements] if statements else []))
    return Stored(event, saved[: len(due)], ledger is not moment.ledger)


def would_open(engine: Engine, amendment: Amendment) -> Opening:
    moment = engine.moment(whole=True)
    after, only = _gate_after(moment, amendment.edit)
    return opening(lines_of(engine, only), moment, after, only)


def opens_among(lines: Sequence[Origin], moment: Moment, amendment: Amendment) -> Opening:
    """The same, for a change to one conversation whose lines are at hand."""
    return opening(lines, moment, *_gate_after(moment, amendment.edit))


def as_shown(amendment: Amendment, lines: Sequence[Origin], shown: Opening) -> Amendment:
    """It is refused if it opens more than the wearer was told, or if someone who refused was not named."""

    def edit(moment: Moment) -> StoredLedger | StoredStatements | tuple[StoredLedger, StoredStatements]:
        now = opens_among(lines, moment, amendment)
        if now.lines > shown.lines or (now.lines and not set(now.refused) <= set(shown.refused)):
            raise Conflict("That would now open more to agents than you were shown. Look at it again.")
        return amendment.edit(moment)

    return amendment._replace(edit=edit)


def _gate_after(moment: Moment, edit: Edit) -> tuple[Gate, ConversationId | None]:
    ledger, edited = _edited(moment, edit)
    only = edited.conversation_id if edited else None
    after = Gate(
        ledger, lambda id: edited if edited and id == only else moment.statements(id), moment.wearer, moment.now
    )
    return after, only


def _edited(moment: Moment, edit: Edit) -> tuple[StoredLedger, StoredStatements | None]:
    edited = edit(moment)
    if isinstance(edited, tuple):
        return edited
    return (moment.ledger, edited) if isinstance(edited, StoredStatements) else (edited, None)
