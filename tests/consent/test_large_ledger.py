"""The work of reading the ledger grows with its size, and no faster."""

import sys

import pytest

from domain.consent.ledger import Participant
from domain.speech.lines import Standing
from lambdas.services.core.account import StoredLedger
from tests.world import World

READS = {
    "the wearer's list": lambda world: world.api.get("consent"),
    "an agent's list": lambda world: world.agent.get("consent"),
    "a conversation": lambda world: world.agent.get("conversations/101"),
    "a change": lambda world: world.consent(name(0), "consented"),
}


def name(n):
    return "".join("bcdfghjklm"[int(digit)] + "a" for digit in f"{n:03d}").title() + " Ruiz"


def account_of(people):
    """Half of them refused, and Bee has labelled as many strangers again."""
    world, states = World(), (Standing.CONSENTED, Standing.DECLINED)
    world.settle()
    enrolled = (Participant(name=name(n), state=states[n % 2]) for n in range(people))
    world.engine.records.save(StoredLedger(participants=tuple(enrolled)))
    world.talk(*[(name(n), "Good morning.") for n in range(2 * people)])
    world.settle()
    return world


@pytest.fixture(scope="module")
def accounts():
    return account_of(20), account_of(200)


def calls_in_the_domain(read, world):
    calls = []
    read(world)
    sys.setprofile(lambda frame, *_: calls.append(1) if "domain/consent" in frame.f_code.co_filename else None)
    try:
        read(world)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize("read", READS)
def test_ten_times_the_people_is_about_ten_times_the_work(accounts, read):
    few, many = (calls_in_the_domain(READS[read], world) for world in accounts)
    assert 2 * few < many < 13 * few
