"""What becomes of each record of a backup, beside the one that the store holds. That one stays, unless said here."""

from datetime import datetime

from domain.clock import NEVER
from domain.consent.voices import Origin
from domain.drift.beliefs import CardEvent, Statement
from domain.receipts.life_cycle import State
from domain.reminders import ReminderEvent, ReminderState
from lambdas.services.core.account import Preferences, Settings
from lambdas.services.core.engine import Moment
from lambdas.services.core.logs import Release
from lambdas.services.core.seen import Seen
from lambdas.services.core.store import Entity, Records
from lambdas.services.drift.beliefs import pruned
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.reminders.records import Reminder
from lambdas.services.workflows.following.records import Cursor, Listing
from lambdas.services.workflows.regating import regated
from lambdas.services.workflows.retention import has_expired


def admitted(records: Records, moment: Moment, held: Entity | None, offered: Entity) -> Entity | None:
    """What to store, or None to leave the store as it is."""
    if has_expired(offered, moment.certain):
        return None
    match offered, held:
        case StoredReceipt(), StoredReceipt() | None:
            return _receipt(moment, held, _relabelled(records, moment, offered))
        case Beliefs(), Beliefs() | None:
            return pruned(_beliefs(held, _as_labelled_now(records, offered)), moment.certain)
        case Cursor(), Cursor() | None:
            # The feed is read from the earlier place, and the lists show what the jobs that were lost had to do.
            earlier = min(filter(None, (held, offered)), key=lambda cursor: cursor.moved_at or moment.now)
            return earlier.but(listing=Listing(), swept_at=None, registry="", problem=None)
        case Reminder(), None:
            return _reminder(offered)
        case Seen(), None:
            return offered if moment.statements(offered.id).erased_at is None else None
        case Release(), None:
            erased = {
                cut: moment.statements(cut.conversation_id).erased_at for cut in offered.cuts if cut.conversation_id
            }
            return offered.but(cuts=tuple(cut for cut in offered.cuts if (erased.get(cut) or NEVER) < offered.at))
    return None if held else offered


def combined_settings(held: Settings, offered: Settings) -> Settings:
    """Each setting is as the wearer last chose it. An earlier release kept no dates, so any choice beats a default."""

    def chosen(name: str) -> object:
        default = getattr(Preferences(), name)
        later = max(held, offered, key=lambda s: (s.chosen_at.get(name, NEVER), getattr(s, name) != default))
        return getattr(later, name)

    dates = sorted([*held.chosen_at.items(), *offered.chosen_at.items()])
    return held.model_copy(update={name: chosen(name) for name in Preferences.model_fields}).but(
        chosen_at=dict(dates),
        expired_before=max(filter(None, (held.expired_before, offered.expired_before)), default=None),
        has_expired=held.has_expired or offered.has_expired,
    )


def _receipt(moment: Moment, held: StoredReceipt | None, offered: StoredReceipt) -> StoredReceipt | None:
    """A wish may have been carried out or taken back since, so it is dropped."""
    if held and (held.wish or _decided(held) >= _decided(offered)):
        return None
    receipt = offered.but(wish=None, offered=True)
    if held and held.finding and held.fact.text == offered.fact.text:  # it knows what has been erased since
        receipt = receipt.but(finding=held.finding)
    return regated(moment, receipt)


def _decided(receipt: StoredReceipt) -> tuple[datetime, bool]:
    return receipt.decided_at or NEVER, receipt.state is State.REPLACED


def _as_placed_now(records: Records, origin: Origin) -> Origin:
    """Among the labels that the store has for its stretch. A line whose label has gone from there is nobody's."""
    seen = records.get(Seen, origin.conversation_id)
    for stretch in (each.stretch for each in seen.stretches) if seen else ():
        if stretch.start <= origin.at <= stretch.end and stretch.labels != origin.stretch.labels:
            return origin.but(stretch=stretch, label=origin.label if origin.label in stretch.labels else "")
    return origin


def _relabelled(records: Records, moment: Moment, offered: StoredReceipt) -> StoredReceipt:
    """Without its quote, if Bee has since given that talk to someone who refused."""
    if not offered.finding or not offered.evidence:
        return offered
    origins = tuple(_as_placed_now(records, origin) for origin in offered.evidence.quote.origins)
    quote = moment.gate.requote(offered.evidence.quote.but(origins=origins))
    if offered.evidence.quote.erased or not quote.erased:
        return offered
    return offered.but(finding=offered.finding.but(evidence=offered.evidence.but(quote=quote, opinion=None)))


def _as_labelled_now(records: Records, offered: Beliefs) -> Beliefs:
    """Bee may since have given a line to someone who refused. The store has then heard that talk again for itself."""

    def stands(statement: Statement) -> bool:
        return _as_placed_now(records, statement.quote.origin) == statement.quote.origin

    beliefs = (belief.with_statements(list(filter(stands, belief.statements))) for belief in offered.beliefs)
    return offered.but(beliefs=tuple(beliefs))


def _beliefs(held: Beliefs | None, offered: Beliefs) -> Beliefs:
    beliefs = list(held.beliefs if held else ())
    for belief in offered.beliefs:
        same = next((index for index, each in enumerate(beliefs) if each.value == belief.value), None)
        if same is None:
            beliefs.append(belief.but(offered=True))
        elif belief.dismissed_at:
            beliefs[same] = beliefs[same].after(CardEvent.DISMISSED, belief.dismissed_at)
    record = held or offered
    heard_at = max(record.heard_at, offered.heard_at)
    return record.but(beliefs=tuple(beliefs), heard_at=heard_at, correction=record.correction or offered.correction)


def _reminder(offered: Reminder) -> Reminder | None:
    """Its to-do may quote someone, so it is closed. A tick on it is older than the restore, and deletes nothing."""
    if offered.state in (ReminderState.PLANNED, ReminderState.CLOSED):
        return None
    return offered.after(ReminderEvent.UNWANTED).but(outcome="restored")
