"""The wearer's own database, which must never be mistaken for a new one.

Theory of operation. Beside the database is a backup of the ledger alone, rewritten after every change to it. It holds
no speech and no fact, so there is nothing in it to erase. A database that is missing, empty, corrupt or behind that
copy is `Damaged`, and stays unused until the wearer has it rebuilt from the copy or starts afresh.
"""

import os
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import chain
from pathlib import Path

from domain.errors import BadInput, Unavailable
from lambdas.adapters.sqlite import SqliteStore
from lambdas.private_file import draft_of, write_privately
from lambdas.services.core.account import Account, Settings, StoredLedger
from lambdas.services.core.store import Records, Store, Unreadable, Write
from lambdas.services.workflows.backup.archive import Backup, from_bytes, to_bytes
from lambdas.services.workflows.backup.contents import EVERYTHING, LEDGER, only, packed

DATABASE, LEDGER_COPY = "earwitness.db", "ledger.backup"
LOG = (f"{DATABASE}-wal", f"{DATABASE}-shm")
SIGNS_OF_USE = (LEDGER_COPY, "bee-token", LOG[0])  # each is written only once there is a database
SET_ASIDE = "damaged-*"
CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
COPIED = tuple(f"{each.kind}#" for each in LEDGER)


class Damaged(Unavailable):
    code = "damaged"

    def __init__(self, folder: Path, state: str) -> None:
        self.cause = f"The database {folder / DATABASE} is {state}."
        self.remedy = (
            "`earwitness restore FILE` restores a backup, and `earwitness restore --afresh` starts with nothing."
        )
        if (folder / LEDGER_COPY).exists():
            self.remedy = f"`earwitness restore` rebuilds it from the automatic copy of your ledger. {self.remedy}"
        super().__init__(f"{self.cause} Earwitness has stopped, so that no refusal is forgotten. {self.remedy}")


class LaptopStore(SqliteStore):
    def __init__(self, folder: Path, clock: Callable[[], datetime]) -> None:
        super().__init__(folder / DATABASE)
        self._folder, self._file, self._clock = folder, folder / DATABASE, clock
        self._opened: os.stat_result | None = None

    def was_used(self) -> bool:
        return any((self._folder / name).exists() for name in (DATABASE, *SIGNS_OF_USE))

    def transact(self, writes: Sequence[Write]) -> None:
        if not any(write.action != "check" and write.item.key.startswith(COPIED) for write in writes):
            return super().transact(writes)
        with self._open() as db:
            db.execute("PRAGMA synchronous = FULL")  # or a power cut could leave the copy ahead
            try:
                super().transact(writes)
            finally:
                db.execute("PRAGMA synchronous = NORMAL")
            return self._copy_ledger(db)

    def examine(self) -> None:
        """Reads every page and record, where ordinary use finds damage only as it meets it."""
        if self.was_used():
            with self._open() as db:
                garbled = "SELECT 1 FROM items WHERE key NOT LIKE 'to#%' AND NOT json_valid(data)"
                if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",) or db.execute(garbled).fetchone():
                    raise Damaged(self._folder, "corrupt")
                deque(chain.from_iterable(map(_records(self).all, EVERYTHING)), maxlen=0)

    def ledger_copy(self) -> Backup | None:
        """None if there is none that can be read."""
        with suppress(OSError, BadInput):
            return from_bytes((self._folder / LEDGER_COPY).read_bytes())
        return None

    def set_aside(self) -> list[Path]:
        return sorted(self._folder.glob(SET_ASIDE))

    def rebuild(self, copy: Backup | None) -> Path:
        """Put a database that holds only `copy`'s ledger in this one's place. Returns where the old files now are."""
        aside = self._folder / SET_ASIDE.replace("*", f"{self._clock():%Y%m%d-%H%M%S-%f}")
        with self._lock, self._plainly(), self._new_database(copy) as draft:
            self._close()
            aside.mkdir(mode=0o700)
            # The signs of use go last, so that dying halfway still leaves a damaged database and not a new one.
            for name in (DATABASE, *LOG):
                with suppress(FileNotFoundError):
                    (self._folder / name).rename(aside / name)
            draft.replace(self._file)
            if copy is None:
                with suppress(FileNotFoundError):
                    (self._folder / LEDGER_COPY).rename(aside / LEDGER_COPY)
        return aside

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._plainly():
            if self._connection and not self._is_in_place():  # SQLite would go on with the file that it has open
                self._close()
            if self._connection is None:
                self._connect_checked()
            assert self._connection
            yield self._connection

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except Unreadable:
            raise Damaged(self._folder, "corrupt") from None
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 255  # without its subcode
            not_text = isinstance(error, sqlite3.OperationalError) and not code  # its message would quote the record
            if code in CORRUPT or not_text:
                raise Damaged(self._folder, "truncated or corrupt") from None
            raise Unavailable(f"The database {self._file} cannot be used: {error}.") from None

    def _is_in_place(self) -> bool:
        with suppress(FileNotFoundError):
            found = self._file.stat()
            return self._opened is not None and os.path.samestat(found, self._opened) and found.st_size > 0
        return False

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect_checked(self) -> None:
        if not self.was_used():
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._new_database(None) as draft, suppress(FileExistsError):  # so that ours is never empty
                self._file.hardlink_to(draft)
        if not self._file.exists():
            raise Damaged(self._folder, "missing")
        self._opened = self._file.stat()
        if self._opened.st_size == 0 or self._opened.st_size % 512:  # a page is a multiple of that
            raise Damaged(self._folder, "truncated" if self._opened.st_size else "empty")
        copy = self.ledger_copy()  # first, because it is written after the database
        self._connection = self._connect()
        try:
            records = _records(self)
            held = (records.get(StoredLedger) or StoredLedger()).version if records.get(Account) else -1
            copied = next(only(StoredLedger, copy.entities), StoredLedger()).version if copy else -1
            if held < copied:
                raise Damaged(self._folder, "older than the copy of its ledger")
            if held > copied:
                self._copy_ledger(self._connection)
        except BaseException:
            self._close()
            raise

    def _copy_ledger(self, db: sqlite3.Connection) -> None:
        with db:
            db.execute("BEGIN IMMEDIATE")  # so that no other process writes an older copy over this one
            records = _records(self)
            if records.get(Account) and not (records.get(Settings) or Settings()).restoring:
                kept = [packed(entity) for kind in LEDGER for entity in records.all(kind)]
                write_privately(self._folder / LEDGER_COPY, to_bytes(self._clock(), kept))

    @contextmanager
    def _new_database(self, copy: Backup | None) -> Iterator[Path]:
        with draft_of(self._file) as draft:
            store = SqliteStore(draft)
            with store._open() as db, closing(db):
                if copy:
                    settings = next(only(Settings, copy.entities), Settings()).but(restored_at=self._clock())
                    others = (each for each in copy.entities if isinstance(each, LEDGER) and each.kind != Settings.kind)
                    Records(store, lambda: str(copy.account.wearer.id)).commit(settings, *others)
            yield draft


def _records(store: Store) -> Records:
    account = Records(store, lambda: None).get(Account)
    return Records(store, lambda: str(account.wearer.id) if account else None)
