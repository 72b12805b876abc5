"""The ports and the clock, and the few things that every use case asks of them."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property

from domain.clock import ClockCheck
from domain.consent.gate import Gate
from domain.drift.hearing import Ear
from domain.drift.lookup import Checker
from domain.drift.registry import Registry
from domain.errors import Problem
from domain.reminders import alarm_time
from domain.speech.fingerprints import fingerprint
from domain.speech.lines import ConversationId, Wearer
from lambdas.services.core.account import Account, Preferences, Settings, StatementsAsRead, StoredLedger
from lambdas.services.core.back_off import BackOff
from lambdas.services.core.ports import Bedrock, Bee, ClockWrong, Models, Queues, Sources, Telemetry, TokenRejected
from lambdas.services.core.store import Records, Store, retry_on_conflict

ACCOUNT_CHECK = timedelta(minutes=10)


@dataclass
class _Learnt:
    """What a process finds out as it runs. It only saves calls."""

    partition: str | None = None
    credential: str | None = field(default=None, repr=False)  # the last that Bee showed to be this account's
    verified_at: datetime | None = None  # by the machine's clock
    clock: ClockCheck = field(default_factory=ClockCheck)  # as last read from the store


@dataclass(frozen=True, eq=False)
class Engine:
    """Built once, in `bootstrap`. For one with other parts, use `dataclasses.replace`."""

    store: Store
    queues: Queues
    unverified_bee: Bee
    models: Models
    telemetry: Telemetry
    machine_clock: Callable[[], datetime]
    wearer_token: Callable[[], str | None]
    wake: Callable[[], None] = lambda: None
    bedrock: Bedrock | None = None
    registry: Registry | None = None
    sources: Sources | None = None
    registry_problem: str | None = None  # why `registry` is an older one than its file, or none
    sample: bool = False
    back_off: BackOff = field(default_factory=BackOff, init=False)
    _learnt: _Learnt = field(default_factory=_Learnt, init=False)

    @cached_property
    def records(self) -> Records:
        return Records(self.store, self._wearer_id)

    @cached_property
    def ear(self) -> Ear | None:
        return Ear(self.registry, self.models.read) if self.registry else None

    @cached_property
    def checker(self) -> Checker | None:
        return Checker(self.registry, self.models.read) if self.registry else None

    @cached_property
    def registry_edition(self) -> str:
        return fingerprint(self.registry and self.registry.model_dump_json())

    def clock(self) -> datetime:
        return self._learnt.clock.corrected(self.machine_clock())

    def check_clock(self) -> None:
        """For work that goes on without Bee, and is better done with its word on the time."""
        with suppress(Problem):
            self.recognise_account()

    @property
    def bee(self) -> Bee:
        """Bee, once it has shown itself to be the account that this store follows, and agreed on the time."""
        self.recognise_account()
        return self.unverified_bee

    def recognise_account(self) -> None:
        """Verify it, unless this very token was verified a short while ago."""
        same, at = self.unverified_bee.credential() == self._learnt.credential, self._learnt.verified_at
        if not same or at is None or abs(self.machine_clock() - at) > ACCOUNT_CHECK:
            self.verify_account()

    def verify_account(self) -> Wearer:
        self._learnt.verified_at = None
        credential, (wearer, bees_time) = self.unverified_bee.credential(), self.unverified_bee.greeting()
        now = self.machine_clock()

        def remember() -> None:
            account = self.records.get(Account) or Account(wearer=wearer)
            if account.wearer.id != wearer.id:
                raise TokenRejected("That token belongs to another Bee account than the one whose data is stored here.")
            clock = account.clock.after(now, bees_time) if bees_time else account.clock
            ledger = self.records.get(StoredLedger) if account.revision else None
            mended = ledger.leaving_zone(account.wearer.timezone) if ledger and account.wearer != wearer else ledger
            mended = mended.purged_by(now) if mended and not clock.ahead else mended
            if not account.revision or (account.wearer, account.clock, ledger) != (wearer, clock, mended):
                changed = [mended] if mended and mended != ledger else []
                self.records.save(account.but(wearer=wearer, clock=clock), *changed)
            self._learnt.partition, self._learnt.clock = str(wearer.id), clock

        retry_on_conflict(remember)
        if problem := self._learnt.clock.problem(now):
            raise ClockWrong(problem)
        self._learnt.credential, self._learnt.verified_at = credential, now
        return wearer

    def ensure_account(self) -> None:
        """The wearer may record a refusal before the first pass has run."""
        if self.records.get(Account) is None:
            with suppress(ClockWrong):
                self.verify_account()

    def account(self) -> Account:
        """Another process may have started the store afresh, so what was learnt of the account follows it."""
        account = self.records.get(Account) or Account(wearer=Wearer(id=0, first_name=""))
        if account.revision:
            self._learnt.partition = str(account.wearer.id)
        else:
            self._learnt.verified_at = None
        self._learnt.clock = account.clock
        return account

    def settings(self) -> Settings:
        return self.records.get(Settings) or Settings()

    def ledger(self) -> StoredLedger:
        return self.records.get(StoredLedger) or StoredLedger()

    def moment(self, *, whole: bool = False, restoring: str | None = None) -> "Moment":
        """Never cached: a change of consent holds from the very next read, and an unreadable ledger shuts the gate.

        `whole` reads every conversation's statements at once, for work that visits them all.
        """
        account = self.account()  # first, because it says whose ledger to read
        ledger, settings = self.records.get_both(StoredLedger, Settings)
        ledger, settings = ledger or StoredLedger(), (settings or Settings()).must_be_whole(restoring)
        statements, now = StatementsAsRead(self.records, whole=whole), self.clock()
        gate = Gate(ledger, statements, account.wearer, now)
        return Moment(now, ledger, statements, gate, settings, account.clock.agreed_at)

    def _wearer_id(self) -> str | None:
        if self._learnt.partition is None and (account := self.records.get(Account)):
            self._learnt.partition, self._learnt.clock = str(account.wearer.id), account.clock
        return self._learnt.partition


@dataclass(frozen=True)
class Moment:
    """The ledger and the settings as one job or request sees them. Commit speech with `unchanged=[moment.ledger]`."""

    now: datetime
    ledger: StoredLedger
    statements: StatementsAsRead
    gate: Gate
    settings: Settings
    agreed_at: datetime  # when Bee last agreed on the time

    @property
    def certain(self) -> "Moment":
        """At a time that has certainly come. Whatever expires for good is judged by this one."""
        return replace(self, now=min(self.now, self.agreed_at))

    @property
    def wearer(self) -> Wearer:
        return self.gate.wearer

    @property
    def horizon(self) -> datetime:
        """Nothing from before this is kept, shown or read again."""
        retained = self.now - timedelta(days=self.settings.retention_days)
        return max(filter(None, (retained, self.ledger.purged_at, self.settings.expired_before)))

    @property
    def expired_before(self) -> datetime | None:
        """To be kept when the retention changes. Under one that the wearer chose, it holds before any sweep has run."""
        final = self.settings.has_expired or self.settings.retention_days != Preferences().retention_days
        return self.certain.horizon if final else self.settings.expired_before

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
