"""Leaving Bee alone after a few failures in a row."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from domain.errors import Problem
from lambdas.services.core.ports import IN_A_ROW, BeeFailing, ClockWrong, NotConnected, TokenRejected

FIRST_REST = timedelta(minutes=1)
LONGEST_REST = timedelta(minutes=8)


@dataclass
class BackOff:
    failures: int = 0
    problem: str = ""
    failed_at: datetime | None = None

    def failed(self, problem: Problem, now: datetime) -> None:
        """Only what the next job would meet too counts."""
        if isinstance(problem, BeeFailing | ClockWrong | NotConnected | TokenRejected):
            self.failures, self.problem, self.failed_at = self.failures + 1, str(problem), now

    def reset(self) -> None:
        self.failures = 0

    @property
    def tripped(self) -> bool:
        return self.failures >= IN_A_ROW

    def resting(self, now: datetime) -> bool:
        """Each further failure doubles the rest."""
        if not (self.tripped and self.failed_at):
            return False
        rest = min(LONGEST_REST, FIRST_REST * 2 ** min(self.failures - IN_A_ROW, 10))
        return self.failed_at <= now < self.failed_at + rest
