"""What the use cases need from the world. The store's port is in `store`."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from domain.consent.gate import Released
from domain.consent.spans import NameSpan
from domain.drift.claims import Proposal, Topic
from domain.drift.evidence import Change, Diff, Reading
from domain.drift.registry import Property, Value
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.receipts.findings import Fact
from domain.receipts.receipt import Opinion
from domain.speech.lines import Conversation, ConversationId, Wearer
from domain.speech.reader import Language
from lambdas.services.core.browsing import Browsing
from lambdas.services.core.browsing import Todo as Todo

Lane = Literal["live", "backlog"]
Kind = Literal["fact", "conversation", "decision", "reminder", "topic", "erasure", "expiry"]

IN_A_ROW = 3  # failures, after which Bee is left alone

TRIAL_TEXT = "Earwitness is testing its connection to Bee. This is safe to delete."
TRIAL_EDITED = f"{TRIAL_TEXT} (edited)"

# Our requests to Bee carry this header, and the gateway's replies this field, so that we never follow ourselves.
FOLLOWER, VIA = "x-earwitness-follower", "via_earwitness"


class NotConnected(Unavailable):
    """There is no Bee token yet."""

    code = "not-connected"


class TokenRejected(Unavailable):
    """Bee refused the token, or it is another account's."""

    code = "token-rejected"


class CursorRefused(Unavailable):
    """Bee no longer knows this cursor."""

    code = "cursor-refused"

    def __init__(self, *, too_old: bool = False) -> None:
        super().__init__("Bee refused the cursor.")
        self.too_old = too_old


class Loop(Unavailable):
    code = "loop"

    def __init__(self) -> None:
        super().__init__("BEE_API_URL leads to Earwitness's own gateway. It must lead to Bee: unset it.")


class ClockWrong(Unavailable):
    """This machine's clock and Bee's disagree."""

    code = "clock-wrong"


class BeeFailing(Unavailable):
    """Bee is out of reach, overloaded or broken, so the next request is likely to fail too."""


class NoAnswer(BeeFailing):
    """A request timed out, so Bee may still be acting on it."""

    code = "no-answer"


class Greeting(NamedTuple):
    wearer: Wearer
    time: datetime | None  # by Bee's clock. An export has none


class Feed(NamedTuple):
    facts: list[int]
    conversations: list[ConversationId]
    todos: list[int]
    until: datetime
    next_cursor: str
    days: Sequence[int] = ()
    since: datetime | None = None


class Page(NamedTuple):
    """One page of a list. Conversations come without their lines."""

    items: Sequence[Fact | Conversation]
    unreadable: Sequence[ConversationId]
    next_cursor: str | None


class Hits(NamedTuple):
    conversations: list[ConversationId]  # voice notes too
    unplaced: int = 0  # results whose id names no conversation


class Fetched(NamedTuple):
    """An id in neither is one that Bee answered not found for."""

    conversations: dict[ConversationId, Conversation]
    failed: dict[ConversationId, Unavailable]


def is_trial(item: object) -> bool:
    """Whether `doctor --writes` made it, here or on another host that follows the same account."""
    return isinstance(item, Fact | Todo) and item.text in (TRIAL_TEXT, TRIAL_EDITED)


Collection = Literal["facts", "todos"]


class Trial(Protocol):
    """What `doctor --writes` asks of Bee, and nothing else does."""

    def item(self, collection: Collection, id: int) -> Fact | Todo | None: ...
    def leftovers(self, collection: Collection) -> Iterator[int]: ...
    def delete(self, collection: Collection, id: int) -> None: ...
    def status_of_typed_delete(self, collection: Collection, id: int) -> int: ...
    def cursor_refusal(self, cursor: str) -> tuple[int, str | None]: ...


class Bee(Protocol):
    """Reads give None only for Bee's own not found. Every other failure raises `Unavailable`.

    The doctor's own fact is never given, so it gets no receipt and weighs on no other.
    """

    def credential(self) -> str: ...
    def me(self) -> Wearer: ...
    def greeting(self) -> Greeting: ...
    def changes(self, cursor: str | None) -> Feed: ...
    def cursor_at(self, moment: datetime) -> str: ...
    def facts(self, confirmed: bool, cursor: str | None) -> Page: ...
    def fact(self, id: int) -> Fact | None: ...
    def conversations(self, cursor: str | None) -> Page: ...
    def voice_notes(self, cursor: str | None) -> Page: ...
    def fetch(self, ids: Sequence[ConversationId]) -> Fetched: ...
    def search(self, query: str, since: datetime, until: datetime, limit: int, *, neural: bool) -> Hits: ...
    def todos(self) -> Iterator[Todo]: ...
    def todo(self, id: int) -> Todo | None: ...
    def stream(self) -> Iterator[str]: ...
    def create_fact(self, text: str) -> int: ...
    def update_fact(self, fact: Fact) -> None: ...
    def delete_fact(self, id: int) -> None: ...
    def create_todo(self, text: str, alarm_at: datetime | None) -> int: ...
    def update_todo(self, id: int, text: str, *, complete: bool) -> None: ...
    def trial(self) -> Trial: ...
    def browsing(self) -> Browsing: ...


class Job(Frozen):
    """All that a queue ever carries."""

    kind: Kind
    id: int | str


class Queues(Protocol):
    def send(self, lane: Lane, jobs: Sequence[Job]) -> None: ...
    def dead_letters(self) -> int: ...


class Models(Language, Protocol):
    @property
    def ready(self) -> bool: ...
    def names(self, texts: Sequence[str]) -> list[list[NameSpan]]: ...


class Bedrock(Protocol):
    """It takes released text and nothing else."""

    def second_opinion(self, fact: Released, line: Released) -> Opinion: ...
    def propose(self, line: Released, choices: dict[str, str]) -> Proposal | None: ...
    def summarize(self, lines: Sequence[Released]) -> str: ...
    def ping(self) -> None: ...


class Sources(Protocol):
    def read(self, prop: Property, topic: Topic) -> list[Reading]: ...
    def history(self, prop: Property, topic: Topic) -> list[Change]: ...
    def why_no_history(self, prop: Property, topic: Topic) -> str: ...
    def locators(self, prop: Property, topic: Topic) -> list[str]: ...
    def diffs(self, prop: Property, topic: Topic, stated: Value, actual: Value) -> list[Diff]: ...
    def open_pull_request(
        self, prop: Property, topic: Topic, stated: Value, actual: Value, *, branch: str, title: str, body: str
    ) -> str: ...


class Vault(Protocol):
    """Tokens by name: `bee`, `sentry`, `github` and `wearer`. Putting None removes one."""

    def get(self, name: str) -> str | None: ...
    def put(self, name: str, token: str | None) -> None: ...


Metric = Literal["LinesHeard", "Receipts", "Reminders", "Forgotten", "Cards", "CursorAge", "TokenRejected", "Failures"]


class Telemetry(Protocol):
    """Ids, counts and fixed words only."""

    def log(self, event: str, **fields: object) -> None: ...
    def count(self, metric: Metric, value: float = 1) -> None: ...
