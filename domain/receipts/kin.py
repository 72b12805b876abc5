"""How a fact stands to the wearer's other facts: it may repeat an older one, or contradict a confirmed one."""

from collections.abc import Iterator, Sequence

from domain.receipts.claim import Claim, claim_of
from domain.receipts.conflicts import aspects, conflict
from domain.receipts.findings import Fact, Infer, Kin
from domain.receipts.objections import in_the_past, swapped_roles, wrong_name, wrong_number
from domain.receipts.subjects import RELATIONS
from domain.speech.acts import Act, phrases
from domain.speech.lines import Wearer
from domain.speech.words import plain

MOST_TERMS = 8
MOST_ASKED = 2  # other facts put to the model, for each of the two questions
FEW = 3
ALIKE = 0.3  # the share of their words that long facts must have in common to be compared at all
SURE, LIKELY, CONCEIVABLE = 0.9, 0.4, 0.04
SURE_WITH_A_REASON, SURE_OF_BOTH_AT_ONCE = 0.7, 0.5
LASTING = phrases("^i (?:recently |just )?(?:gave up|quit|stopped|moved|relocated|switched|started|became|sold)")
DIFFERENCES = (wrong_number, swapped_roles, wrong_name, in_the_past)


def terms(fact_text: str, wearer: Wearer) -> tuple[str, ...]:
    """Index terms. Facts that may be kin share one: a slot (=residence), a topic (@diet) or a stem."""
    claim = claim_of(fact_text, wearer)
    general = [*sorted(aspects(claim.words))[:2], *sorted(claim.topics)[:3]]
    particular = sorted(claim.core, key=lambda key: (key not in claim.names, key.startswith("#"), -len(key), key))
    return (*particular[: MOST_TERMS - len(general)], *general)


def kin(fact: Fact, others: Sequence[Fact], wearer: Wearer, infer: Infer) -> Kin:
    claim = claim_of(fact.text, wearer)
    claims = [(other, claim_of(other.text, wearer)) for other in others if other.id != fact.id]
    claims.sort(key=lambda each: (-_likeness(claim, each[1]), each[0].created_at, each[0].id))
    older = [
        (other, its)
        for other, its in claims
        if (other.created_at, other.id) < (fact.created_at, fact.id) and _may_be_same(claim, its)
    ]
    rivals = [(other, its) for other, its in claims if other.confirmed and _may_conflict(claim, its)]
    rivals.sort(key=lambda each: not _has_reason(claim, each[1]))
    # The likest is worth the model's time, unless it is one of many with nothing in common. The next needs a cause.
    if len(older) > FEW and not _likeness(claim, older[0][1]):
        older.clear()
    older[1:] = [(other, its) for other, its in older[1:MOST_ASKED] if _likeness(claim, its) >= ALIKE]
    rivals[1:] = [(other, its) for other, its in rivals[1:MOST_ASKED] if _has_reason(claim, its)]
    return Kin(
        duplicate_of=next((other.id for other, its in older if _same(claim, its, infer)), None),
        contradicts=next((other.id for other, its in rivals if _contradict(claim, its, infer)), None),
    )


def same(a: str, b: str, wearer: Wearer, infer: Infer) -> bool:
    """Whether two facts say the same, in any words."""
    one, other = claim_of(a, wearer), claim_of(b, wearer)
    return _may_be_same(one, other) and _same(one, other, infer)


def _likeness(a: Claim, b: Claim) -> float:
    ours, theirs = a.core | a.topics, b.core | b.topics
    return len(ours & theirs) / (len(ours | theirs) or 1) + (a.sentence.lower() == b.sentence.lower())


def _comparable(a: Claim, b: Claim) -> bool:
    return bool(a.words and b.words) and ((a.brief and b.brief) or _likeness(a, b) >= ALIKE)


def _may_be_same(a: Claim, b: Claim) -> bool:
    return _comparable(a, b) and not any(differs(a, b.words) or differs(b, a.words) for differs in DIFFERENCES)


def _same(new: Claim, old: Claim, infer: Infer) -> bool:
    """Each must entail the other, or a fact that adds something would be lost as a repeat."""
    if new.sentence.lower() == old.sentence.lower():
        return True
    (there,) = infer([(old.sentence, new.sentence)])
    if there.entailment < CONCEIVABLE:
        return False
    (back,) = infer([(new.sentence, old.sentence)])
    weaker, stronger = sorted((there.entailment, back.entailment))
    # The model is shy of a definition ("eats no meat", "is a vegetarian"), but gives a real addition next to nothing.
    adds = new.core < old.core or old.core < new.core
    reworded = new.brief and old.brief and (not adds or bool(new.glosses or old.glosses))
    return stronger >= SURE and weaker >= (CONCEIVABLE if reworded else LIKELY)


def _may_conflict(a: Claim, b: Claim) -> bool:
    # What was, or may yet be, rules out nothing that is.
    same_time = _time(a) == _time(b)
    same_person = a.about & RELATIONS == b.about & RELATIONS or _has_reason(a, b)
    return _comparable(a, b) and same_time and same_person and ((a.brief and b.brief) or _has_reason(a, b))


def _time(claim: Claim) -> frozenset[Act]:
    return frozenset() if LASTING.search(plain(claim.words)) else claim.acts & {Act.USED_TO, Act.PLAN}


def _has_reason(a: Claim, b: Claim) -> bool:
    return bool(a.words and b.words) and (conflict(a, b.words) or conflict(b, a.words))


def _contradict(a: Claim, b: Claim, infer: Infer) -> bool:
    """The model has "I like tea" contradict "I like jazz", but not "I like jazz too". So we ask that as well."""

    def each_way(ending: str) -> Iterator[float]:
        for one, other in ((a, b), (b, a)):
            yield infer([(one.sentence, other.sentence.removesuffix(".") + ending)])[0].contradiction

    if _has_reason(a, b):
        return any(each >= SURE_WITH_A_REASON for each in each_way("."))
    ours, theirs = aspects(a.words), aspects(b.words)
    if ours and theirs and not ours & theirs:  # where one is from, and where one lives
        return False
    return all(each >= SURE_OF_BOTH_AT_ONCE for each in each_way(" too.")) and min(each_way(".")) >= SURE
