"""Reading the ledger and the audit trail."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import islice, takewhile

from domain.consent.ledger import Participant, PrivateHours, SavedGroup, Statements
from domain.consent.scrub import Placeholders
from domain.consent.trail import Cut, Row
from domain.frozen import Frozen
from domain.speech.lines import ConversationId, Standing
from lambdas.services.consent.reach import names_in_bee, names_placed, strangers
from lambdas.services.consent.records import ConsentEvent
from lambdas.services.core.access import Caller
from lambdas.services.core.account import StoredStatements
from lambdas.services.core.cursors import TIMED, check_cursor
from lambdas.services.core.engine import Engine
from lambdas.services.core.logs import Release

MOST_EVENTS = 200
MOST_ROWS = 5000  # in one answer, to stay within what a Lambda may return


class Person(Frozen):
    name: str
    role: str | None = None
    state: Standing
    standing: Standing  # the state as it counts now: consent that has run out is unknown
    until: datetime | None
    labels: list[str] = []
    enrolled: bool
    lines_labelled: int
    placed: bool = False  # on a roster, behind a cluster or in private hours, where their state counts too
    may_also_be: list[str] = []  # names that Bee uses, that are like theirs, and that nobody is enrolled under


class Event(Frozen):
    version: int
    at: datetime
    action: str
    subject: str | None = None
    detail: str | None = None
    conversation_id: ConversationId | None


class Consent(Frozen):
    """An agent gets states under placeholders, and no roles, labels, hours, rosters or details."""

    version: int
    participants: list[Person]
    not_enrolled: list[str] = []  # names that Bee has used
    own_labels: list[str] = []
    private_hours: list[PrivateHours] = []
    groups: list[SavedGroup] = []
    conversations: list[Statements] = []
    events: list[Event]


class Trail(Frozen):
    rows: list[Row]
    next_cursor: str | None


def get_consent(engine: Engine, caller: Caller) -> Consent:
    moment, placeholders = engine.moment(), Placeholders()
    ledger, labelled, lines = moment.ledger, names_in_bee(engine), Counter[str]()
    people, may_also_be = moment.gate.people, defaultdict(list)
    for label, count in labelled.items():
        lines.update({participant.name: count for participant in people.candidates(label)})
    stated = [] if caller.downstream else list(engine.records.all(StoredStatements))
    placed = {participant.name for name in names_placed(ledger, stated) for participant in people.candidates(name)}
    not_enrolled = [] if caller.downstream else strangers(moment, labelled)
    for label in not_enrolled:
        for participant in people.alike(label):
            may_also_be[participant.name].append(label)

    def person(participant: Participant) -> Person:
        private = {
            **participant.model_dump(include={"name", "role", "labels"}),
            "placed": participant.name in placed,
            "may_also_be": may_also_be[participant.name],
        }
        return Person.model_validate(
            {
                **participant.model_dump(include={"state", "until", "enrolled"}),
                "standing": participant.standing(moment.now),
                "lines_labelled": lines[participant.name],
                **({"name": placeholders.person(participant.name)} if caller.downstream else private),
            }
        )

    hidden = {"subject", "detail"} if caller.downstream else set()
    stored = islice(engine.records.all(ConsentEvent, descending=True), MOST_EVENTS)
    events = [Event.model_validate(event.model_dump(exclude=hidden)) for event in stored]
    consent = Consent(version=ledger.version, participants=list(map(person, ledger.participants)), events=events)
    if caller.downstream:
        return consent
    return consent.but(
        not_enrolled=not_enrolled,
        own_labels=list(ledger.own_labels),
        private_hours=list(ledger.private_hours),
        groups=list(ledger.groups),
        conversations=[Statements.model_validate(dict(each)) for each in stated],
    )


def get_audit(engine: Engine, caller: Caller, cursor: str | None = None, limit: int = 200) -> Trail:
    """Newest first. A page ends with a stored item, so it may run a little over `limit`."""
    check_cursor(cursor, TIMED)
    horizon, rows = engine.moment().horizon, list[Row]()
    for release in takewhile(lambda r: r.at >= horizon, engine.records.all(Release, after=cursor, descending=True)):
        if len(rows) >= limit:
            return Trail(rows=rows, next_cursor=cursor)
        rows += _rows(release, caller)
        cursor = release.name()
    return Trail(rows=rows, next_cursor=None)


def row_of(cut: Cut, release: str, at: datetime, reader: str, what: str, caller: Caller) -> Row:
    voice = cut.placeholder if caller.downstream else cut.voice
    return Row(
        release=release,
        at=at,
        reader=reader,
        what=what,
        voice=voice,
        **cut.model_dump(exclude={"voice", "placeholder"}),
    )


def _rows(release: Release, caller: Caller) -> Iterator[Row]:
    id, _, continued = release.nonce.partition(".")
    if not continued:
        yield Row(release=id, at=release.at, reader=release.reader, what=release.what)
    yield from (row_of(cut, id, release.at, release.reader, release.what, caller) for cut in release.cuts)
