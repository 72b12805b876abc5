"""The ports and the clock, and the few things that every use case asks of them."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache, cached_property

from domain.consent.gate import Gate
from domain.drift.hearing import Ear
from domain.drift.registry import Registry
from domain.receipts.reminder import alarm_time
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import ConversationId, Wearer
from lambdas.services.entities import Account, Settings, StoredLedger, StoredStatements
from lambdas.services.ports import Bedrock, Bee, Models, Queues, Sources, Telemetry, TokenRejected
from lambdas.services.store import Records, Store, persist

ACCOUNT_CHECK = timedelta(minutes=10)


@dataclass(eq=False)
class Engine:
    store: Store
    queues: Queues
    unverified_bee: Bee
    models: Models
    telemetry: Telemetry
    clock: Callable[[], datetime]
    wearer_token: Callable[[], str | None]
    wake: Callable[[], None] = lambda: None
    bedrock: Bedrock | None = None
    registry: Registry | None = None
    sources: Sources | None = None
    sample: bool = False
    _partition: str | None = None
    _verified: tuple[str, datetime] | None = field(default=None, repr=False)

    @cached_property
    def records(self) -> Records:
        return Records(self.store, self._wearer_id)

    @cached_property
    def ear(self) -> Ear | None:
        return Ear(self.registry) if self.registry else None

    @cached_property
    def registry_edition(self) -> str:
        return fingerprint(self.registry and self.registry.model_dump_json())

    def follow(self, registry: Registry | None, sources: Sources | None) -> None:
        """Turn drift on after the start."""
        self.registry, self.sources = registry, sources
        for derived in ("ear", "registry_edition"):
            vars(self).pop(derived, None)

    @property
    def bee(self) -> Bee:
        """Bee, once it has shown itself to be the account that this store follows."""
        self.recognise_account()
        return self.unverified_bee

    def recognise_account(self) -> None:
        """Verify it, unless this very token was verified a short while ago."""
        credential, now = self.unverified_bee.credential(), self.clock()
        if not self._verified or self._verified[0] != credential or now - self._verified[1] > ACCOUNT_CHECK:
            self.verify_account()

    def verify_account(self) -> Wearer:
        self._verified = None
        credential, wearer = self.unverified_bee.credential(), self.unverified_bee.me()

        def remember() -> None:
            account = self.records.get(Account) or Account(wearer=wearer)
            if account.wearer.id != wearer.id:
                raise TokenRejected("That token belongs to another Bee account than the one whose data is stored here.")
            if not account.revision or account.wearer != wearer:
                ledger = self.records.get(StoredLedger) if account.revision else None
                pinned = ledger and ledger.leaving_zone(account.wearer.timezone)
                self.records.save(account.but(wearer=wearer), *([pinned] if pinned and pinned != ledger else []))

        persist(remember)
        self._verified = credential, self.clock()
        return wearer

    def ensure_account(self) -> None:
        """The wearer may record a refusal before the first pass has run."""
        if self.records.get(Account) is None:
            self.verify_account()

    def account(self) -> Account:
        return self.records.get(Account) or Account(wearer=Wearer(id=0, first_name=""))

    def settings(self) -> Settings:
        return self.records.get(Settings) or Settings()

    def moment(self, *, whole: bool = False) -> "Moment":
        """Never cached: a change of consent holds from the very next read, and an unreadable ledger shuts the gate.

        `whole` reads every conversation's statements at once, for work that visits them all.
        """
        ledger, now = self.records.get(StoredLedger) or StoredLedger(), self.clock()
        every = {each.conversation_id: each for each in self.records.all(StoredStatements)} if whole else {}

        @cache
        def statements(id: ConversationId) -> StoredStatements:
            stored = every.get(id) if whole else self.records.get(StoredStatements, id)
            return stored or StoredStatements(conversation_id=id)

        return Moment(now, ledger, statements, Gate(ledger, statements, self.account().wearer, now), self.settings())

    def _wearer_id(self) -> str | None:
        if self._partition is None and (account := self.records.get(Account)):
            self._partition = str(account.wearer.id)
        return self._partition


@dataclass(frozen=True)
class Moment:
    """The ledger and the settings as one job or request sees them. Commit speech with `unchanged=[moment.ledger]`."""

    now: datetime
    ledger: StoredLedger
    statements: Callable[[ConversationId], StoredStatements]
    gate: Gate
    settings: Settings

    @property
    def wearer(self) -> Wearer:
        return self.gate.wearer

    @property
    def horizon(self) -> datetime:
        """Nothing from before this is kept, shown or read again."""
        retained = self.now - timedelta(days=self.settings.retention_days)
        return max(filter(None, (retained, self.ledger.purged_at, self.settings.expired_before)))

    @property
    def alarm_time(self) -> datetime:
        return alarm_time(self.now, self.wearer.timezone, self.settings.quiet_from, self.settings.quiet_until)

    def floor(self, id: ConversationId) -> datetime:
        """The horizon of one conversation, which is later if the wearer erased it."""
        return max(self.horizon, self.statements(id).erased_at or self.horizon)


def deadline(seconds: float) -> Callable[[], bool]:
    """Whether there is still time. It follows the machine's clock, as a Lambda's time-out does."""
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end
