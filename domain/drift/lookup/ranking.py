"""Each value in a sentence, with the properties that it fits best."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile

from domain.drift.hearing.candidates import Candidate, scoped
from domain.drift.hearing.pruning import is_one_side, may_be_the_other_side
from domain.drift.hearing.scene import SCOPE
from domain.drift.hearing.terms import Term, Use
from domain.drift.lookup.bounds import is_a_bound
from domain.drift.lookup.sentence import NOWHERE, Said, Sentence
from domain.drift.lookup.signs import DISTINCTIVE, SOME, Signs
from domain.drift.lookup.values import Found, implied, values
from domain.drift.registry import Topic, Value

LEAST, MARGIN = -0.1, 1.3  # a score below the first, or this far below a value's best, is not read
MOST_FOR_A_VALUE, MOST_FOR_A_SENTENCE = 4, 24
_OPENERS = ("the", "our", "a", "an", "each", "every")


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Fit:
    candidate: Candidate
    score: float
    signs: Signs
    names: frozenset[int]  # the places of the words that name the property
    explained: frozenset[int]  # those, and the words for its system
    or_else: tuple[Value, ...]  # the value in each unit, where the registry has a bare number
    written: bool | None  # a switch's state, where it is given as a key's value


def fits(sentence: Sentence) -> list[Fit]:
    """The best first, and a bounded number."""
    by_value: dict[object, list[Fit]] = defaultdict(list)
    for topic in sentence.topics():
        for fit in (fit for found in values(sentence, topic) for fit in _fits(sentence, topic, found)):
            by_value[fit.candidate.rivalry].append(fit)
    kept = []
    for rivals in by_value.values():
        owners = [fit.candidate.topic for fit in rivals if fit.signs.system < SOME]
        likely = sorted(rivals, key=lambda fit: -fit.score)[: MOST_FOR_A_VALUE**2]
        best = [
            fit
            for fit in likely
            if not any(_is_outdone(sentence, fit, other) for other in likely) and not _could_be_anyones(fit, owners)
        ]
        # Twins, such as six subnets, are all kept: the reader is asked the same of each, and any may be meant.
        best = [fit for n, fit in enumerate(best) if n < MOST_FOR_A_VALUE or fit.explained == best[0].explained]
        kept += [fit for fit in best if fit.score >= max(LEAST, best[0].score - MARGIN)]
    return sorted(kept, key=lambda fit: -fit.score)[:MOST_FOR_A_SENTENCE]


def _is_outdone(sentence: Sentence, fit: Fit, other: Fit) -> bool:
    """By the same property of a system that is named better. Whoever says "cart" means `cart`, and not `cart-redis`."""
    if fit.candidate.topic.system == other.candidate.topic.system:  # or a plain port, by the side that is named
        return fit.candidate.topic.property == "port" and is_one_side(sentence.scene, other.candidate.topic)
    if fit.candidate.topic.property != other.candidate.topic.property or other.signs.system < SOME:
        return False
    systems = sentence.scene.registry.systems
    mine, theirs = (set(systems[each.candidate.topic.system].label.lower().split()) for each in (fit, other))
    says_less = fit.explained < other.explained or (fit.explained == other.explained and theirs < mine)
    return says_less and fit.score <= other.score


def _could_be_anyones(fit: Fit, owners: list[Topic]) -> bool:
    """No system is named, and several have the property. If they are few, and it is named in full, all are rivals."""
    topic, signs = fit.candidate.topic, fit.signs
    systems = {each.system for each in owners if each.property == topic.property}
    is_in_full = topic.property == "region" or (signs.naming >= DISTINCTIVE and not signs.unexplained)
    return signs.system < SOME and len(systems) > (MOST_FOR_A_VALUE if is_in_full else 1)


def _fits(sentence: Sentence, topic: Topic, found: Found) -> Iterator[Fit]:
    literal, prop = found.literal, sentence.scene.registry.property(topic)
    is_a_text = prop.type == "text"
    value = NOWHERE if literal.value is True else literal.span
    own = sentence.of_property(topic, value, implied(sentence, literal))
    system = sentence.of_system(topic.system, value)
    naming = sum(each for at, each in own.explained.items() if at not in system.explained)
    is_named = naming >= SOME if is_a_text else own.total >= SOME or own.whole or found.is_telling
    if literal.needs_naming and not is_named:
        return
    explained = {at: max(own.explained.get(at, 0), each) for at, each in (own.explained | system.explained).items()}
    scopes = [use.span for use in sentence.scene.near(topic, literal.span, SCOPE) if use.term.role == "scope"]
    taken = {at for span in (value, *scopes) for at in range(span.start, span.end)}
    rest = [n for n, each in enumerate(sentence.pieces) if n not in explained and each.at not in taken]
    is_unowned = system.total < SOME and topic.property != "region"
    stranger = is_unowned and _has_a_strange_subject(sentence, own, rest)
    if (is_unowned and _names_another(sentence, rest)) or (stranger and own.total < DISTINCTIVE):
        return
    names, is_exact = sentence.places(own.explained), "replicas" in prop.words
    if literal.value is not True and is_a_bound(sentence.scene.passage, literal.span, names, is_exact=is_exact):
        return
    worth = sentence.worth(literal.span)
    signs = Signs(
        explained=sum(each * worth[at] for at, each in explained.items()),
        naming=naming,
        system=system.total,
        whole_name=bool(own.whole),
        whole_system=max(worth[at] for at in system.explained) if system.whole else 0,
        unsaid=own.unsaid,
        unsaid_of_label=own.unsaid_of_label,
        unsaid_of_system=system.unsaid,
        is_telling=found.is_telling,
        is_any_word=is_a_text and not found.is_telling,
        is_open=is_a_text and literal.value not in prop.values and not (found.is_telling and "/" not in literal.said),
        beside_a_mention=found.is_implied
        * sum(sentence.pieces[n].weight for n in rest if sentence.is_beside(n, literal.span)),
        is_half_named=literal.value is True and own.unsaid >= max(1, own.total),
        has_a_strange_subject=stranger,
        unexplained=sum(sentence.pieces[n].weight * worth[n] for n in rest),
        of_other_properties=sum(worth[n] for n in rest if sentence.as_properties.get(n, 0) >= 1),
        of_other_systems=sum(sentence.as_systems.get(n, 0) * worth[n] for n in rest),
    )
    named = Use(Term("property", topic.system, topic.property), own.whole) if own.whole else None
    if may_be_the_other_side(sentence.scene, literal, named):
        return
    subject = sentence.wording(system.explained, literal.span) if system.total >= SOME else ""
    own_words = names - sentence.places(system.explained)
    where = system.whole or literal.span
    candidate = Candidate(literal.topic, literal.value, literal.said, literal.span, where, named, 0, subject=subject)
    for each in scoped(sentence.scene, candidate):
        yield Fit(
            each, signs.score, signs, own_words or names, sentence.places(explained), found.or_else, found.written
        )


def _names_another(sentence: Sentence, rest: list[int]) -> bool:
    """Whether words that are unexplained, or one that owns something, name a system."""
    places = sentence.places(rest)
    is_listed = any(places.issuperset(range(use.span.start, use.span.end)) for use in sentence.scene.systems)
    return is_listed or any(sentence.scene.passage.word(at + 1) == "'s" for at in places)


def _has_a_strange_subject(sentence: Sentence, own: Said, rest: list[int]) -> bool:
    """Whether the clause opens with a word that may name a system that the registry lacks."""
    clause = sentence.clauses[min(sentence.places(own.explained), default=0)]
    pieces = (n for n, each in enumerate(sentence.pieces) if sentence.clauses[each.at] == clause)
    subject = next(dropwhile(lambda n: _opens(sentence.pieces[n].text), pieces), None)
    return subject is not None and subject in rest and sentence.pieces[subject].weight >= 1


def _opens(word: str) -> bool:
    """As in "the bundled Postgres"."""
    return word in _OPENERS or word.endswith("ed")
