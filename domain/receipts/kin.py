"""How a fact stands to the wearer's other facts: it may repeat an older one, or contradict a confirmed one."""

from collections.abc import Sequence

from domain.receipts.findings import Fact, Kin
from domain.receipts.passages import content
from domain.receipts.topics import topics_of
from domain.receipts.vetoes import names, numbers
from domain.receipts.wording import Wording, wording
from domain.speech.lines import Wearer
from domain.speech.reader import Answer, Language, Odds, Query, Turn, Who

MOST_TERMS, MOST_TOPICS = 8, 3
MOST_EMBEDDED, MOST_READ = 4, 2  # other facts, for each of the two questions
ALIKE_IF_BRIEF, ALIKE_IF_LONG = 0.25, 0.55  # a few words can be put in quite other words
BRIEF = 4  # terms
TO_REPEAT, TO_CONFLICT = 0.5, 0.4  # how sure the reader must be, both ways round


def terms(fact_text: str, wearer: Wearer) -> tuple[str, ...]:
    """Index terms. Facts that may be kin share one: a topic (@diet) or a stem."""
    fact = wording(fact_text, wearer)
    topics = sorted(topics_of(fact.words))[:MOST_TOPICS]
    named = {word.stem for word in fact.words if fact.gist[word.start : word.end].istitle()}
    stems = sorted(fact.terms, key=lambda term: (term not in named, term.startswith("#"), -len(term), term))
    return (*stems[: MOST_TERMS - len(topics)], *topics)


def kin(fact: Fact, others: Sequence[Fact], wearer: Wearer, language: Language) -> Kin:
    new = wording(fact.text, wearer)
    by_age = sorted((other for other in others if other.id != fact.id), key=lambda each: (each.created_at, each.id))
    worded = [(other, wording(other.text, wearer)) for other in by_age]
    older = [
        (other.id, its)
        for other, its in worded
        if (other.created_at, other.id) < (fact.created_at, fact.id) and _same_details(new, its)
    ]
    repeats = _nearest(new, older, language)
    rivals = _nearest(new, [(other.id, its) for other, its in worded if other.confirmed], language)
    return Kin(
        duplicate_of=next((id for id, its in repeats if _same(new, its, language)), None),
        contradicts=next((id for id, its in rivals if _contradict(new, its, language)), None),
    )


def same(a: str, b: str, wearer: Wearer, language: Language) -> bool:
    """Whether two facts say the same, in any words."""
    one, other = wording(a, wearer), wording(b, wearer)
    near = _same_details(one, other) and _nearest(one, [(0, other)], language)
    return bool(near) and _same(one, other, language)


def _nearest(fact: Wording, others: Sequence[tuple[int, Wording]], language: Language) -> list[tuple[int, Wording]]:
    """The few that are worth reading, likest first, and between equals in the order given."""
    if not others:
        return []
    ours, *theirs = language.sketch([content(each.words) for each in (fact, *(its for _, its in others))])
    few = sorted(range(len(others)), key=lambda n: -float(ours @ theirs[n]))[:MOST_EMBEDDED]
    ours, *theirs = language.embed([fact.gist, *(others[n][1].gist for n in few)])
    floor = ALIKE_IF_BRIEF if len(fact.terms) <= BRIEF else ALIKE_IF_LONG
    likeness = {n: float(ours @ vector) for n, vector in zip(few, theirs, strict=True)}
    return [others[n] for n in sorted(few, key=lambda n: -likeness[n]) if likeness[n] >= floor][:MOST_READ]


def _same_details(a: Wording, b: Wording) -> bool:
    ours, theirs = names(a), names(b)
    return numbers(a.words) == numbers(b.words) and (ours <= theirs or theirs <= ours)


def _same(new: Wording, old: Wording, language: Language) -> bool:
    """Each must say the other, or a fact that adds something would be lost as a repeat."""
    if new.statement.casefold() == old.statement.casefold():
        return True
    return all(_odds(*pair, language)[Answer.ASSERTS] >= TO_REPEAT for pair in ((old, new), (new, old)))


def _contradict(a: Wording, b: Wording, language: Language) -> bool:
    """Only a denial counts: "has asthma" differs from "has eczema" in a detail, and both can be true."""
    return all(_odds(*pair, language)[Answer.DENIES] >= TO_CONFLICT for pair in ((a, b), (b, a)))


def _odds(given: Wording, asked: Wording, language: Language) -> Odds:
    return language.read([Query((Turn(Who.WRITTEN, given.statement),), asked.statement)])[0]
