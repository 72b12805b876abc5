"""mypy checks this file. If it stopped finding these faults, it would report each `ignore` as unused."""

from lambdas.services.core.account import Settings


def faults(settings: Settings) -> None:
    settings.but(pasued=True)  # type: ignore[call-arg]
    settings.but(paused="yes")  # type: ignore[arg-type]
