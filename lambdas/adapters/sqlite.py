"""The store on a laptop. Several processes may share the file."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import stamina

from domain.errors import Unavailable
from lambdas.services.core.store import Item, Stale, Write

_SCHEMA = """
PRAGMA secure_delete = ON;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS items (
    partition TEXT NOT NULL, key TEXT NOT NULL, revision TEXT NOT NULL, format INTEGER NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (partition, key)
);
"""
_SELECT = "SELECT key, revision, format, data FROM items WHERE partition = ? AND "
_LAST = "\U0010ffff"


class SqliteStore:
    """With no path it lives in memory. The file is made on first use, for its owner alone."""

    def __init__(self, path: Path | None = None) -> None:
        self._path, self._lock = path, threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def get(self, partition: str, keys: Sequence[str]) -> dict[str, Item]:
        with self._open() as db:
            rows = (db.execute(f"{_SELECT} key = ?", (partition, key)).fetchone() for key in keys)
            return {row[0]: Item(*row) for row in rows if row}

    def query(self, partition: str, prefix: str, after: str | None, limit: int, descending: bool) -> list[Item]:
        low, high = prefix, prefix + _LAST
        low, high = (low, after or high) if descending else (after + "\x01" if after else low, high)
        sql = f"{_SELECT} key >= ? AND key < ? ORDER BY key {'DESC' if descending else 'ASC'} LIMIT ?"
        with self._open() as db:
            return [Item(*row) for row in db.execute(sql, (partition, low, high, limit))]

    def count(self, partition: str, prefix: str, after: str) -> int:
        sql = "SELECT COUNT(*) FROM items WHERE partition = ? AND key > ? AND key < ?"
        with self._open() as db:
            return int(db.execute(sql, (partition, after, prefix + _LAST)).fetchone()[0])

    def transact(self, writes: Sequence[Write]) -> None:
        with self._open() as db, db:
            db.execute("BEGIN IMMEDIATE")
            for action, partition, item, expect in writes:
                if expect is not None:
                    found = self.get(partition, [item.key]).get(item.key)
                    if (found.revision if found else "") != expect:
                        raise Stale
                if action == "put":
                    db.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?)", (partition, *item))
                elif action == "delete":
                    db.execute("DELETE FROM items WHERE partition = ? AND key = ?", (partition, item.key))

    def shred(self) -> None:
        """Old pages stay in the write-ahead log, and copies of moved rows in the file, until both are rewritten."""
        if self._path:
            with self._open() as db:
                db.execute("VACUUM")
                if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    raise Unavailable("Another process is using the database, so erased text is still in its log.")

    def describe(self) -> dict[str, str]:
        with self._open() as db:
            secure = db.execute("PRAGMA secure_delete").fetchone()[0]
        return {
            "Store": f"SQLite {sqlite3.sqlite_version}",
            "Location": str(self._path or "In memory"),
            **({"Permissions": oct(self._path.stat().st_mode)[-3:]} if self._path else {}),
            "Erased text is overwritten": "yes" if secure else "no",
            "Encryption": "none of its own: use disk encryption",
        }

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except (sqlite3.DatabaseError, OSError) as error:
                raise Unavailable(f"The database {self._path} cannot be used: {error}.") from None

    def _connect(self) -> sqlite3.Connection:
        if self._path and not self._path.exists():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
        db = sqlite3.connect(self._path or ":memory:", timeout=20, isolation_level=None, check_same_thread=False)
        # Two processes that switch a new file to WAL at once do not wait for each other, whatever the time-out.
        for attempt in stamina.retry_context(on=sqlite3.OperationalError, attempts=5):
            with attempt:
                db.executescript(_SCHEMA)
        return db
