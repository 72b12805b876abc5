"""A backup as bytes: JSON under gzip, whose checksum and length show any damage."""

import gzip
import zlib
from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from domain.errors import BadInput
from domain.frozen import Frozen
from lambdas.services.core.account import Account
from lambdas.services.core.store import Entity
from lambdas.services.workflows.backup.contents import NEWER, Record, only, unpacked

OPENING = b'{"earwitness_backup":'
GZIP = 31  # zlib's name for that wrapping


class Archive(Frozen):
    earwitness_backup: Literal[1] = 1
    made_at: AwareDatetime
    records: list[Record]


class Backup(Frozen):
    made_at: datetime
    account: Account
    entities: list[Entity]


def to_bytes(made_at: datetime, records: list[Record]) -> bytes:
    return gzip.compress(Archive(made_at=made_at, records=records).model_dump_json().encode(), compresslevel=6)


def from_bytes(content: bytes) -> Backup:
    """All of it is checked, so that a restore never begins on a file that it cannot finish."""
    try:
        archive = Archive.model_validate_json(_unzipped(content))
    except ValidationError as error:
        newer = any(each["loc"] == ("earwitness_backup",) for each in error.errors())
        raise BadInput(NEWER if newer else "The backup is damaged: its records cannot be read.") from None
    entities = list(map(unpacked, archive.records))
    if (account := next(only(Account, entities), None)) is None:
        raise BadInput("The backup is damaged: it names no Bee account.")
    return Backup(made_at=archive.made_at, account=account, entities=entities)


def _unzipped(content: bytes) -> bytes:
    stream, foreign = zlib.decompressobj(GZIP), BadInput("That is not an Earwitness backup.")
    if not b"\x1f\x8b".startswith(content[:2]):
        raise foreign
    try:
        opening = stream.decompress(content, len(OPENING))
        if not OPENING.startswith(opening):
            raise foreign
        text = opening + stream.decompress(stream.unconsumed_tail)
    except zlib.error:
        raise BadInput("The backup is damaged: it does not match its checksum.") from None
    if not stream.eof:
        raise BadInput("The backup is truncated: the file ends too soon.")
    return text
