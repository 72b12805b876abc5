"""How a fact stands to the wearer's other facts: it may repeat an older one, or contradict a confirmed one."""

from collections.abc import Sequence

from domain.receipts.claim import Claim, claim_of
from domain.receipts.conflicts import aspects, conflict
from domain.receipts.findings import Fact, Infer, Kin
from domain.receipts.objections import in_the_past, opposite, swapped_roles, wrong_name, wrong_number, wrong_relation
from domain.speech.acts import Act
from domain.speech.lines import Wearer

MOST_TERMS = 8
MOST_ASKED = 3  # other facts put to the model, for each of the two questions
SURE_ONE_WAY, SURE_BACK, SURE_OF_CONFLICT = 0.8, 0.4, 0.6
DIFFERENCES = (opposite, wrong_number, swapped_roles, wrong_relation, wrong_name, in_the_past)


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
    return Kin(
        duplicate_of=next((other.id for other, its in older[:MOST_ASKED] if _same(claim, its, infer)), None),
        contradicts=next((other.id for other, its in rivals[:MOST_ASKED] if _contradict(claim, its, infer)), None),
    )


def same(a: str, b: str, wearer: Wearer, infer: Infer) -> bool:
    """Whether two facts say the same, in any words."""
    one, other = claim_of(a, wearer), claim_of(b, wearer)
    return _may_be_same(one, other) and _same(one, other, infer)


def _likeness(a: Claim, b: Claim) -> float:
    ours, theirs = a.keys | a.topics, b.keys | b.topics
    return len(ours & theirs) / (len(ours | theirs) or 1) + (a.sentence.lower() == b.sentence.lower())


def _may_be_same(a: Claim, b: Claim) -> bool:
    if not a.words or not b.words or (_likeness(a, b) < 0.3 and not (a.brief and b.brief)):
        return False
    return not any(differs(a, b.words) or differs(b, a.words) for differs in DIFFERENCES)


def _same(a: Claim, b: Claim, infer: Infer) -> bool:
    """Each must entail the other, or a fact that adds something would be lost as a repeat."""
    if a.sentence.lower() == b.sentence.lower():
        return True
    (there,) = infer([(a.sentence, b.sentence)])
    if there.entailment < SURE_BACK:
        return False
    (back,) = infer([(b.sentence, a.sentence)])
    return back.entailment >= SURE_BACK and max(there.entailment, back.entailment) >= SURE_ONE_WAY


def _may_conflict(a: Claim, b: Claim) -> bool:
    # What was, or may yet be, rules out nothing that is.
    same_time = (Act.USED_TO in a.acts, Act.PLAN in a.acts) == (Act.USED_TO in b.acts, Act.PLAN in b.acts)
    return bool(a.words and b.words) and same_time and (conflict(a, b.words) or conflict(b, a.words))


def _contradict(a: Claim, b: Claim, infer: Infer) -> bool:
    answers = infer([(a.sentence, b.sentence), (b.sentence, a.sentence)])
    return sum(answer.contradiction for answer in answers) / 2 >= SURE_OF_CONFLICT
