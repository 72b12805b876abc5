"""The answers to "who was there?" that a scene offers, each with what it would open to agents."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal

from domain.consent.labels import BROADCAST, ME
from domain.consent.ledger import Roster
from domain.consent.outline import Outline
from domain.consent.proposals import OTHERS, WEEKLY, company, same_slot, usual_company
from domain.consent.voices import Origin
from domain.frozen import Frozen
from lambdas.services.consent.amendments import opens_among
from lambdas.services.consent.opening import Opening
from lambdas.services.consent.speakers import roster_over
from lambdas.services.core.account import StoredStatements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import ended_since

MOST = 9  # one for each digit
MOST_USUAL = 3


class Choice(Frozen):
    kind: Literal["me", "tv", "others", "proposed", "group", "usual"]
    names: list[str]
    group: str | None = None
    like: datetime | None = None  # the earlier stretch that a proposal comes from
    opens: Opening = Opening()


def past_rosters(engine: Engine, moment: Moment, first: datetime) -> list[Roster]:
    """Those that can bear on a scene from `first` on."""
    stated = engine.records.get_many(StoredStatements, ended_since(engine.records, first - WEEKLY - timedelta(days=1)))
    return [r for each in stated for r in each.rosters if r.start >= (each.erased_at or moment.horizon)]


def choices(
    engine: Engine, moment: Moment, outline: Outline, lines: Sequence[Origin], past: Sequence[Roster]
) -> list[Choice]:
    """The first three are always the same, so that their keys are too."""
    found: dict[frozenset[str], Choice] = {}
    for choice in _offered(moment, outline, past):
        earlier = found.setdefault(company(choice.names), choice)
        found[company(choice.names)] = earlier.but(
            like=earlier.like or choice.like, group=earlier.group or choice.group
        )
    id, stretch = outline.conversation_id, outline.stretch
    return [
        choice.but(opens=opens_among(lines, moment, roster_over(engine, id, stretch, choice.names)))
        for choice in list(found.values())[:MOST]
    ]


def _offered(moment: Moment, outline: Outline, past: Sequence[Roster]) -> Iterator[Choice]:
    stretch = outline.stretch
    yield Choice(kind="me", names=[ME])
    yield Choice(kind="tv", names=[BROADCAST])
    yield Choice(kind="others", names=[ME, OTHERS])
    so_far = moment.statements(outline.conversation_id).rosters_over(stretch.start, stretch.end)
    if like := next(iter(so_far), None) or same_slot(stretch.start, past, moment.wearer.timezone):
        yield Choice(kind="proposed", names=list(like.names), like=like.start)
    yield from (Choice(kind="group", names=list(group.names), group=group.name) for group in moment.ledger.groups)
    usual = usual_company(roster for roster in past if abs(roster.start - stretch.start) <= WEEKLY)
    yield from (Choice(kind="usual", names=list(names)) for names in usual[:MOST_USUAL])
