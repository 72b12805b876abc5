"""What time it is, when this machine's clock may be wrong.

Theory of operation. The clock is compared with Bee's whenever the account is verified. While the two disagree, nothing
is asked of Bee, and the time is taken from Bee's. Whatever is deleted for its age is judged by the last time on which
they agreed, and the time never runs back before that.
"""

from datetime import UTC, datetime, timedelta

from domain.frozen import Frozen

TOLERANCE = timedelta(minutes=10)
CORRECTED_FOR = timedelta(days=1)
NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class ClockCheck(Frozen):
    """The last comparison with Bee's clock."""

    at: datetime = NEVER  # by this machine's clock
    ahead: timedelta = timedelta()  # negative if it was behind, and none within the tolerance
    agreed_at: datetime = NEVER

    def after(self, machine: datetime, bee: datetime) -> "ClockCheck":
        if abs(machine - bee) > TOLERANCE:
            return self.but(at=machine, ahead=machine - bee)
        is_news = self.ahead or abs(machine - self.agreed_at) >= TOLERANCE
        return ClockCheck(at=machine, agreed_at=machine) if is_news else self

    def error(self, machine: datetime) -> timedelta:
        """How far ahead the clock still is. One that has moved far since the check may have been set right."""
        unmoved = abs(machine - self.at) < min(abs(self.ahead) / 2, CORRECTED_FOR)
        return self.ahead if unmoved else timedelta()

    def corrected(self, machine: datetime) -> datetime:
        now = machine - self.error(machine)
        return self.agreed_at if now < self.agreed_at - TOLERANCE else now

    def problem(self, machine: datetime) -> str | None:
        if not (error := self.error(machine)):
            return None
        off = f"{_span(abs(error))} {'ahead of' if error > timedelta() else 'behind'}"
        return f"This machine's clock is {off} Bee's. Nothing is read from Bee, and nothing expires, until it is right."


def is_waiting(now: datetime, until: datetime, longest: timedelta) -> bool:
    """A time further off than the `longest` wait was set by a wrong clock, and is not waited for."""
    return now < until <= now + longest + TOLERANCE


def _span(length: timedelta) -> str:
    units = {"days": timedelta(days=1), "hours": timedelta(hours=1), "minutes": timedelta(minutes=1)}
    return next(f"{round(length / unit):,} {name}" for name, unit in units.items() if length >= 2 * unit)
