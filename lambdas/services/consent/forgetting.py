"""Erasing one conversation's traces, or everything but the ledger."""

import calendar
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from typing import Literal
from zoneinfo import ZoneInfo

from domain.consent.labels import BROADCAST, ME, cluster, fold, is_name
from domain.consent.ledger import Cluster, Participant, PrivateHours, Roster
from domain.errors import BadInput, NotFound, Problem
from domain.frozen import Frozen
from domain.speech.lines import STRETCH_GAP, Conversation, ConversationId, Line, Standing
from lambdas.services import jobs
from lambdas.services.access import Caller
from lambdas.services.consent.erasure import Erased, erase, erase_trail
from lambdas.services.consent.retention import expire
from lambdas.services.engine import Engine, Moment, deadline
from lambdas.services.entities import ConsentEvent, Due, Reminder, Seen, StoredLedger, StoredReceipt, StoredStatements
from lambdas.services.following.work import run
from lambdas.services.ports import Job, Kind
from lambdas.services.store import persist
from lambdas.services.transcripts import must_read
from lambdas.services.consent.changes import BEYOND_US, Changed, change



def erase_conversation(engine: Engine, caller: Caller, id: ConversationId) -> Changed:
    changed = change(engine, caller, lambda m: m.statements(id).but(erased_at=m.now), "erased a conversation")
    erase_trail(engine, id)
    engine.records.update(Seen, id, lambda _: None)
    engine.store.shred()
    return changed.model_copy(update={"notices": ["Its facts stay, so that you can forget them.", BEYOND_US]})


def purge(engine: Engine, caller: Caller, confirmation: str) -> Changed:
    caller.must_be_wearer()
    if confirmation != "purge":
        raise BadInput('A purge cannot be undone. Confirm it with the word "purge".')
    changed = change(engine, caller, lambda m: m.ledger.but(purged_at=m.now), "purged", job="expiry")
    erased = changed.erased.model_copy(update={"complete": expire(engine)})
    stays = "The consent ledger, your settings and your agent tokens stay."
    return changed.model_copy(update={"erased": erased, "notices": [stays, BEYOND_US]})
