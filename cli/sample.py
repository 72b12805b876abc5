"""The sample account on a laptop host: the real handlers and adapters, against simulated services on loopback."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from cli.host import Host
from domain.consent.labels import BROADCAST
from domain.speech.lines import Standing
from fixtures import sample_account
from fixtures.bee import SimulatedBee
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.bootstrap import laptop_engine, new_wearer_token
from lambdas.environment import Laptop
from lambdas.services.consent.people import set_consent
from lambdas.services.consent.speakers import set_roster
from lambdas.services.core.access import Caller
from lambdas.services.core.account import Preferences
from lambdas.services.workflows.amending import amend
from lambdas.services.workflows.settings import change_settings

TOKEN = "sample"
# So that the user's own AWS credentials are never looked for.
AWS = {
    "AWS_ACCESS_KEY_ID": TOKEN,
    "AWS_SECRET_ACCESS_KEY": TOKEN,
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}


@contextmanager
def sample_host(registry: Path | None = None) -> Iterator[Host]:
    """Nothing is stored, and none of the user's settings or tokens is used. No pass has run yet."""
    now = datetime.now(UTC)
    os.environ.update(AWS)
    os.environ.pop("AWS_PROFILE", None)
    with SimulatedBee(TOKEN) as bee, sample_production(now) as production:
        broadcast = sample_account.fill(bee, now)
        given = {
            "BEE_API_URL": bee.url,
            "BEE_CA_FILE": None,
            **dict.fromkeys(("BEE_TOKEN", "SENTRY_AUTH_TOKEN", "GITHUB_TOKEN"), TOKEN),
            "registry": registry or SAMPLE_REGISTRY,
            "bedrock_model": None,
            "github_url": production.github.url,
            "sentry_url": production.sentry.url,
        }
        engine = laptop_engine(Laptop(**given), stored=False, aws_endpoint_url=production.appconfig.url)  # type: ignore[arg-type]
        token, wearer = new_wearer_token(), Caller()
        engine = replace(engine, sample=True, wearer_token=lambda: token)
        change_settings(engine, wearer, Preferences(quiet_from=engine.settings().quiet_until))
        for name, role, state in sample_account.LEDGER:
            amend(engine, wearer, set_consent(engine, name, Standing(state), role=role))
        amend(engine, wearer, set_roster(engine, broadcast, [BROADCAST], None))
        yield Host(engine)
