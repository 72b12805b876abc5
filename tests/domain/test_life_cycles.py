"""Whatever the order of events, receipts, reminders and cards keep their promises."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from domain.drift.beliefs import Belief, CardEvent, Status
from domain.errors import Conflict
from domain.life_cycle import step
from domain.receipts.findings import Fact
from domain.receipts.life_cycle import Action, Event, State, Upkeep, Work
from domain.receipts.receipt import Receipt, Wish
from domain.reminders import REMINDERS, ReminderEvent, ReminderState
from tests.talk import START

FACT = Fact(id=1, text="Robin plays the tuba", created_at=START)
SEEN = (Event.SEEN_CONFIRMED, Event.SEEN_UNCONFIRMED)


def sequences(*kinds):
    return st.lists(st.sampled_from([each for kind in kinds for each in kind]), max_size=20)


@given(sequences(Event, ["forget", "keep", "undo"]))
def test_a_deleted_fact_comes_back_only_by_an_undo_or_because_bee_has_it(happenings):
    receipt = Receipt(fact=FACT, noted_at=START)
    for happening in happenings:
        before = receipt
        with suppress(Conflict):
            if isinstance(happening, Event):
                receipt = receipt.after(happening, START).but(wish=None)
            elif action := receipt.requested(happening):
                receipt = receipt.wishing(Wish(action=action, via="wearer", seen=FACT, at=START))
                assert receipt.state is before.state, "asking changes nothing until Bee answers"
                assert before.decision != "forgotten" or (happening, action) == ("undo", Action.RESTORE)
                assert (action is Action.FORGET) == (happening == "forget")
        if receipt.state is not before.state:
            assert before.state is not State.REPLACED
            assert before.state is not State.FORGOTTEN or happening in (*SEEN, Event.RECREATED)
            assert receipt.state is not State.FORGOTTEN or happening is Event.DELETED
            assert receipt.state is not State.KEPT or happening is Event.CONFIRMED
        assert (receipt.decided_at is None) == (receipt.decision is None)


@given(sequences(Work))
def test_no_work_that_a_receipt_needs_is_lost(works):
    receipt, stale, unannounced = Receipt(fact=FACT, noted_at=START, upkeep=Upkeep.CURRENT), False, False
    for work in works:
        receipt = receipt.once(work)
        stale = work in (Work.EDITED, Work.OVERTAKEN) or (stale and work is not Work.EXAMINED)
        unannounced = work in (Work.EDITED, Work.DECIDED) or (unannounced and work is not Work.ANNOUNCED)
        assert (receipt.stale, receipt.announced) == (stale, not unannounced)


@given(sequences(ReminderEvent))
def test_a_reminder_is_ticked_at_most_once_and_never_after_we_began_to_close_it(events):
    state, happened = ReminderState.PLANNED, []
    for event in events:
        with suppress(Conflict):
            state = step(REMINDERS, state, event)
            assert event is not ReminderEvent.TICKED or happened == [ReminderEvent.CREATED]
            happened.append(event)


@given(sequences(CardEvent))
def test_a_card_is_raised_only_by_production_and_dismissed_for_good(events):
    belief, happened = Belief(id="c1", value=3), set()
    for event in events:
        before, belief = belief, belief.after(event, START)
        happened.add(event)
        assert (belief.status is Status.DISMISSED) == (CardEvent.DISMISSED in happened)
        assert (belief.raised_at is not None) == bool(happened & {CardEvent.DISAGREED, CardEvent.CORRECTED})
        assert (belief.status is Status.RESOLVED) <= (belief.resolution is not None)
        if belief.status is Status.OPEN and before.status is not Status.OPEN:
            assert event is CardEvent.DISAGREED
        if event is CardEvent.UNREAD and before.raised_at:
            assert belief.status is before.status
