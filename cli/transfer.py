"""Moving a backup through the API, in pieces that API Gateway allows."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cli.client import Api
from domain.errors import BadInput, Conflict
from lambdas.services.core.account import Account, Settings, StoredLedger
from lambdas.services.core.store import Entity
from lambdas.services.workflows.backup.archive import Backup
from lambdas.services.workflows.backup.contents import LEDGER, Record, only, packed, unpacked
from lambdas.services.workflows.backup.ledgers import Combined, combine
from lambdas.services.workflows.backup.making import Part
from lambdas.services.workflows.backup.restoring import ANOTHERS
from lambdas.services.workflows.gateway.records import Gap

PIECE_BYTES = 500_000  # a request may hold 1 MB
TRIES = 3


class Plan(NamedTuple):
    backup: Backup
    present: Sequence[Entity]
    combined: Combined


def download(api: Api, part: Part = "all") -> list[Record]:
    for _ in range(TRIES):
        pages = list(api.pages("backup", part=part))
        if len({page["ledger_version"] for page in pages}) == 1:
            return [Record.model_validate(record) for page in pages for record in page["records"]]
    raise Conflict("The consent ledger kept changing while it was being read. Try again.")


def present_ledger(api: Api) -> list[Entity]:
    return list(map(unpacked, download(api, "ledger")))


def plan(backup: Backup, present: Sequence[Entity]) -> Plan:
    if any(account.wearer.id != backup.account.wearer.id for account in only(Account, present)):
        raise BadInput(ANOTHERS)
    return Plan(backup, present, combine(present, backup.entities))


def upload(api: Api, plan: Plan, progress: Callable[[int, int], None] = lambda done, total: None) -> bool:
    """Returns whether the account is paused."""
    backup, present, combined = plan
    head = [backup.account, next(only(Settings, backup.entities), Settings()), combined.ledger]
    version = next(only(StoredLedger, present), StoredLedger()).version
    id = api.post("restore/begin", records=[packed(each).model_dump() for each in head], ledger_version=version)[
        "restore"
    ]
    # Events follow the statements that they tell of, so that a second run still sees which of those it lacks.
    ledger = [*combined.statements, *only(Gap, backup.entities), *combined.events]
    rest = [entity for entity in backup.entities if not isinstance(entity, LEDGER)]
    done = 0
    for piece in (*_pieces(ledger), *_pieces(rest)):
        while piece:
            taken = api.post("restore/records", restore=id, records=[each.model_dump() for each in piece])["taken"]
            piece, done = piece[taken:], done + taken
            progress(done, len(ledger) + len(rest))
    return bool(api.post("restore/finish", restore=id)["paused"])


def _pieces(entities: Sequence[Entity]) -> Iterator[list[Record]]:
    piece: list[Record] = []
    size = 0
    for record in map(packed, entities):
        length = len(record.model_dump_json().encode())
        if piece and size + length > PIECE_BYTES:
            yield piece
            piece, size = [], 0
        piece.append(record)
        size += length
    yield piece
