"""Entities and their indexes, written once above a store that knows get, query by prefix and transaction.

Theory of operation. Every item carries a random revision, and every write is conditional on the revision that was read,
so of two racing jobs one fails with `Stale` and starts again. An entity names its `pointers`: small items that lead to
it, which are kept in step in the same transaction and take the place of indexes and scans.
"""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar, cast

from pydantic import Field

from domain.errors import Conflict, Unavailable
from domain.frozen import Frozen
from lambdas.services.core.migrations import FORMAT, MIGRATIONS
from lambdas.services.core.ports import NotConnected

HOST = "host"  # the partition of what must be found before the wearer's id is known


class Stale(Conflict):
    code = "stale"

    def __init__(self) -> None:
        super().__init__("Something else changed this at the same moment. Try again.")


class Unreadable(Unavailable):
    """A stored record is not as any release wrote it."""


class Item(NamedTuple):
    key: str
    revision: str
    format: int
    data: str


class Write(NamedTuple):
    """`expect` is a revision, "" for no item, or None for no condition."""

    action: Literal["put", "delete", "check"]
    partition: str
    item: Item
    expect: str | None


class Store(Protocol):
    def get(self, partition: str, keys: Sequence[str]) -> dict[str, Item]: ...
    def query(self, partition: str, prefix: str, after: str | None, limit: int, descending: bool) -> list[Item]: ...
    def count(self, partition: str, prefix: str, after: str) -> int: ...
    def transact(self, writes: Sequence[Write]) -> None: ...
    def shred(self) -> None: ...
    def describe(self) -> dict[str, str]: ...


def random_stamp() -> str:
    return secrets.token_hex(4)


def sortable(value: datetime | int) -> str:
    return f"{max(0, round(value.timestamp() * 1000)) if isinstance(value, datetime) else value:015d}"


class Entity(Frozen):
    kind: ClassVar[str]
    on_host: ClassVar[bool] = False

    revision: str = Field(default="", exclude=True)
    stored_pointers: tuple[str, ...] = ()  # kept, so that a later version can remove what this one wrote

    def name(self) -> object:
        """What tells it from others of its kind."""
        return ""

    def pointers(self) -> Iterable[str]:
        return ()

    @property
    def key(self) -> str:
        return f"{self.kind}#{self.name()}"


class Timed(Entity):
    """Kept in order of time, and never altered."""

    at: datetime
    nonce: str = Field(default_factory=random_stamp)

    def name(self) -> str:
        return f"{sortable(self.at)}-{self.nonce}"


E = TypeVar("E", bound=Entity)
F = TypeVar("F", bound=Entity)


class Records:
    def __init__(self, store: Store, partition: Callable[[], str | None]) -> None:
        self.store, self._partition = store, partition

    def get(self, type: type[E], name: object = "") -> E | None:
        return next(iter(self.get_many(type, [name])), None)

    def get_both(self, one: type[E], other: type[F]) -> tuple[E | None, F | None]:
        """Two of the wearer's records that have no name, in one call."""
        keys, partition = [f"{one.kind}#", f"{other.kind}#"], self._partition()
        first, second = map((self.store.get(partition, keys) if partition else {}).get, keys)
        return _load_often(one, first) if first else None, _load_often(other, second) if second else None

    def get_many(self, type: type[E], names: Iterable[object]) -> list[E]:
        keys, partition = list(dict.fromkeys(f"{type.kind}#{name}" for name in names)), self._where(type)
        items = self.store.get(partition, keys) if partition and keys else {}
        return [load(type, items[key]) for key in keys if key in items]

    def all(
        self, type: type[E], prefix: str = "", *, after: str | None = None, descending: bool = False
    ) -> Iterator[E]:
        start = None if after is None else f"{type.kind}#{after}"
        for page in self._pages(self._where(type), f"{type.kind}#{prefix}", start, 100, descending):
            yield from (load(type, item) for item in page)

    def names(
        self, prefix: str, *, after: str | None = None, descending: bool = False, page: int = 100
    ) -> Iterator[tuple[str, str]]:
        """For each pointer under a prefix: its position there, and the name that it leads to."""
        prefix = f"to#{prefix}#"
        for items in self._pages(self._partition(), prefix, after and prefix + after, page, descending):
            yield from ((item.key.removeprefix(prefix), item.data) for item in items)

    def any(self, prefix: str) -> bool:
        return next(self.names(prefix, page=1), None) is not None

    def count(self, prefix: str, after: str) -> int:
        """The pointers under a prefix, counted where they lie."""
        prefix, partition = f"to#{prefix}#", self._partition()
        return self.store.count(partition, prefix, prefix + after) if partition else 0

    def follow(
        self, type: type[E], prefix: str, *, after: str | None = None, descending: bool = False, page: int = 100
    ) -> Iterator[E]:
        """The entities that the pointers under a prefix lead to."""
        prefix = f"to#{prefix}#"
        for items in self._pages(self._partition(), prefix, after and prefix + after, page, descending):
            yield from self.get_many(type, (item.data for item in items))

    def commit(self, *save: Entity, delete: Iterable[Entity] = (), unchanged: Iterable[Entity] = ()) -> list[Any]:
        """All of it or none, and only if nothing changed since it was read. Returns the saved entities."""
        saved = [e.but(revision=secrets.token_hex(6), stored_pointers=tuple(sorted({*e.pointers()}))) for e in save]
        writes = [write for old, new in zip(save, saved, strict=True) for write in self._writes(old, new)]
        writes += [write for entity in delete for write in self._writes(entity, None)]
        writes += [Write("check", self._home(e), Item(e.key, "", FORMAT, ""), e.revision) for e in unchanged]
        if writes:
            self.store.transact(writes)
        return saved

    def save(self, entity: E, *also: Entity, unchanged: Iterable[Entity] = ()) -> E:
        saved: E = self.commit(entity, *also, unchanged=unchanged)[0]
        return saved

    def update(self, type: type[E], name: object, change: Callable[[E], E | None], *also: Entity) -> E | None:
        """Apply `change` to the entity as it is now. Returning None deletes it."""

        def attempt() -> E | None:
            if (current := self.get(type, name)) is None:
                return None
            if (changed := change(current)) is None:
                self.commit(delete=[current])
                return None
            return current if changed == current else self.save(changed, *also)

        return retry_on_conflict(attempt)

    def _writes(self, old: Entity, new: Entity | None) -> Iterator[Write]:
        home, pointers = self._home(old), set(new.stored_pointers if new else ())
        item = Item(old.key, new.revision if new else "", FORMAT, new.model_dump_json() if new else "")
        yield Write("put" if new else "delete", home, item, old.revision)
        for pointer in sorted(pointers ^ set(old.stored_pointers)):
            item = Item(f"to#{pointer}#{old.name()}", "-", FORMAT, str(old.name()))
            yield Write("put" if pointer in pointers else "delete", home, item, None)

    def _pages(
        self, partition: str | None, prefix: str, after: str | None, size: int, descending: bool
    ) -> Iterator[list[Item]]:
        while partition and (items := self.store.query(partition, prefix, after or None, size, descending)):
            yield items
            if len(items) < size:
                return
            after = items[-1].key

    def _where(self, type: type[Entity]) -> str | None:
        return HOST if type.on_host else self._partition()

    def _home(self, entity: Entity) -> str:
        if partition := self._where(entity.__class__):
            return partition
        raise NotConnected("No Bee account is connected yet. Run `earwitness connect`.")


T = TypeVar("T")


def retry_on_conflict(attempt: Callable[[], T], tries: int = 5) -> T:
    """Run a read-then-write again while it loses races."""
    for _ in range(tries - 1):
        try:
            return attempt()
        except Stale:
            continue
    return attempt()


def load(type: type[E], item: Item) -> E:
    if item.format > FORMAT:
        raise Unavailable("This data was written by a newer Earwitness. Upgrade to open it.")
    try:
        data = json.loads(item.data)
        for format in range(item.format, FORMAT):
            data = MIGRATIONS[format](type.kind, data)
        return type.model_validate({**data, "revision": item.revision})
    except (ValueError, TypeError, KeyError):
        raise Unreadable(f"A stored {type.kind} record is corrupt. `earwitness doctor` says what to do.") from None


_parsed = lru_cache(maxsize=8)(load)


def _load_often(type: type[E], item: Item) -> E:
    """The ledger is read for every request, and parsed only when its text has changed."""
    return cast(E, _parsed(cast(Any, type), item))
