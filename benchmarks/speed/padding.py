"""A long-lived account without its hours of inference: one real day, copied back through the calendar."""

from datetime import datetime, timedelta
from typing import Any

from domain.consent.ledger import Participant, Roster
from domain.speech.lines import Standing
from lambdas.services.consent.records import ConsentEvent
from lambdas.services.core.account import StoredLedger, StoredStatements
from lambdas.services.core.logs import Release
from lambdas.services.core.seen import Seen
from lambdas.services.core.store import Entity, Records
from lambdas.services.receipts.records import StoredReceipt

ID_STEP = 1000  # between an id and its copy of the day before
IDS = ("id", "conversation_id", "duplicate_of", "contradicts")
MILLISECONDS = ("start_time", "end_time", "created_at", "updated_at", "spoken_at")
STATES = (*[Standing.CONSENTED] * 8, Standing.UNKNOWN, Standing.DECLINED)
SYLLABLES = ("ba", "de", "ki", "lo", "mu", "na", "pe", "ri", "so", "tu")


def earlier(data: Any, days: int, field: str = "") -> Any:
    """A copy of a record, or of Bee's JSON, as if from that many days before."""
    if isinstance(data, dict):
        return {name: earlier(value, days, name) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [earlier(each, days, field) for each in data]
    if isinstance(data, datetime):
        return data - timedelta(days=days)
    if isinstance(data, int) and field in IDS:
        return data + days * ID_STEP
    return data - days * 86_400_000 if isinstance(data, int) and field in MILLISECONDS else data


def person(day: int) -> Participant:
    given = "".join(SYLLABLES[int(digit)] for digit in f"{day:03d}")
    return Participant(name=f"{given.title()} {given[::-1].title()}", state=STATES[day % len(STATES)])


def pad(records: Records, real: list[Entity], days: range) -> None:
    """Each day gets the real day's receipts, conversations and trail, a new person, and a roster on each talk."""
    ledger = records.get(StoredLedger) or StoredLedger()
    version = ledger.version
    for day in days:
        name = person(day).name
        copies = [type(e).model_validate(earlier(e.model_dump(exclude={"stored_pointers"}), day)) for e in real]
        for n, seen in enumerate(copies):
            if isinstance(seen, Seen):
                version += 1
                roster = Roster(names=("me", name), start=seen.started_at, until=seen.last_at)
                copies[n] = seen.but(labels=seen.labels | {name: 1})
                copies += [
                    StoredStatements(conversation_id=seen.id, rosters=(roster,)),
                    ConsentEvent(version=version, at=seen.last_at, action="roster", conversation_id=seen.id),
                ]
        records.commit(*copies)
    records.save(ledger.but(version=version, participants=(*ledger.participants, *map(person, days))))


def worth_copying(records: Records) -> list[Entity]:
    return [each for kind in (StoredReceipt, Seen, Release) for each in records.all(kind)]
