"""Short ways to write a property, a moment and a door to the sources."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from domain.drift.claims import Topic
from domain.drift.registry import Property
from lambdas.adapters.sources import RegistrySources

NOW = datetime(2026, 9, 14, 12, tzinfo=UTC)
TOPIC = Topic(system="checkout-worker", property="retries")
NOWHERE = "http://127.0.0.1:9"


def ago(days):
    return NOW - timedelta(days=days)


def prop(type="integer", **fields):
    return Property.model_validate({"label": "Checkout retries", "type": type, "words": ["retry", "attempts"]} | fields)


def topic(**fields):
    return TOPIC.model_copy(update=fields)


def sources(folder=Path(), *, appconfig=None, github=None, sentry=None, token="t0ken", clock=lambda: NOW, **options):
    return RegistrySources(
        folder,
        clock,
        secret=lambda name: token,
        aws_endpoint_url=appconfig.url if appconfig else NOWHERE,
        github_url=github.url if github else NOWHERE,
        sentry_url=sentry.url if sentry else NOWHERE,
        **options,
    )


def outcome(door, about, of=TOPIC):
    """The one reading's value, or its problem."""
    [reading] = door.read(about, of)
    assert (reading.value is None) != (reading.problem is None)
    return reading.problem or reading.value


def moves(changes):
    return [((NOW - change.at).days, change.before, change.after) for change in changes]
