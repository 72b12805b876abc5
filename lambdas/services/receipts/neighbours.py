"""Other facts that may repeat or contradict one, found through an index so that the cost does not grow with them."""

from collections import Counter
from datetime import timedelta

from domain.consent.language import is_foreign
from domain.receipts.findings import Kin
from domain.receipts.kin import kin, same
from domain.speech.reader import Language
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.receipts.echoes import repeated_correction
from lambdas.services.receipts.facts import redo
from lambdas.services.receipts.records import Among, StoredReceipt, resting_on, with_term, written_just_before

PER_TERM = 12
MOST = 30
COMMIT_LAG = timedelta(seconds=5)


def relatives(engine: Engine, moment: Moment, receipt: StoredReceipt, language: Language) -> tuple[Kin, int | None]:
    """The facts it repeats or contradicts, and a forgotten one that Bee has learnt again."""
    fact, wearer = receipt.fact, moment.wearer
    if is_foreign(fact.text):
        return Kin(), None
    older = _nearest(engine, receipt, "term", after=receipt.position, descending=True)
    just_before = written_just_before(engine.records, receipt, 5)
    names = [*older, *_nearest(engine, receipt, "confirmed"), *just_before]
    others = [r for r in engine.records.get_many(StoredReceipt, names) if r.fact.created_at >= moment.horizon]
    others = [r for r in others if not r.added_by]
    comparable = [r.fact for r in others if r.decision != "forgotten" and not is_foreign(r.fact.text)]
    found = kin(fact, comparable, wearer, language)
    if found.duplicate_of is None and (ours := repeated_correction(engine, moment, fact)):
        found = found.but(duplicate_of=ours.id, correction=ours.text)
    forgotten = engine.records.get_many(StoredReceipt, _nearest(engine, receipt, "forgotten")[:5])
    earlier = (r for r in forgotten if r.restored_as is None and r.decided_at and r.decided_at <= receipt.noted_at)
    return found, next((r.fact.id for r in earlier if same(r.fact.text, fact.text, wearer, language)), None)


def announce(engine: Engine, moment: Moment, receipt: StoredReceipt, language: Language) -> None:
    """Redo the receipts that rest on this fact, or should, so that the order in which facts arrive never shows."""
    fact = receipt.fact
    resting = resting_on(engine.records, fact.id)
    for name in resting:
        redo(engine, moment, name)
    if receipt.decision == "forgotten":
        return
    names = _nearest(
        engine, receipt, "term", after=None if fact.confirmed else receipt.position, descending=fact.confirmed
    )
    for other in engine.records.get_many(StoredReceipt, (name for name in names if name not in resting)):
        knew = other.finding is not None and other.finding.checked_at > receipt.noted_at + COMMIT_LAG
        if not knew and other.decision != "forgotten" and kin(other.fact, [fact], moment.wearer, language) != Kin():
            redo(engine, moment, other.fact.id)


def _nearest(
    engine: Engine, receipt: StoredReceipt, among: Among, after: str | None = None, descending: bool = True
) -> list[str]:
    shared: Counter[str] = Counter()
    for term in receipt.terms:
        found = with_term(engine.records, among, term, after, descending, PER_TERM)
        names = [name for name in found if name != str(receipt.fact.id)]
        shared.update(dict.fromkeys(names, PER_TERM + 1 - len(names)))  # a rare term counts for more
    return [name for name, _ in shared.most_common(MOST)]
