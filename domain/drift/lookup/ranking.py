"""Each value in a sentence, with the properties that it fits best."""

from collections import defaultdict

from domain.drift.hearing.pruning import is_one_side
from domain.drift.locators import locator
from domain.drift.lookup.fit import Fit
from domain.drift.lookup.fitting import Pairing
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.signs import DISTINCTIVE, SOME
from domain.drift.lookup.values import values
from domain.drift.platforms import platform_of
from domain.drift.registry import Topic

LEAST, MARGIN = -0.6, 2.0  # a score below the first, or this far below a value's best, is not read
MOST_FOR_A_VALUE, MOST_FOR_A_SENTENCE = 6, 24
MOST_OWNERS = 4  # of a property that is named in full, in a sentence that names none of them


def fits(sentence: Sentence) -> list[Fit]:
    """The best first, and a bounded number."""
    by_value: dict[object, list[Fit]] = defaultdict(list)
    for topic in sentence.topics():
        for fit in (fit for found in values(sentence, topic) for fit in Pairing(sentence, topic, found).fits()):
            by_value[fit.candidate.rivalry].append(fit)
    kept, registry = [], sentence.scene.registry
    for rivals in by_value.values():
        # Services that share an env file have one setting between them.
        owners = list(
            {
                registry.property(x.candidate.topic).sources: x.candidate.topic for x in rivals if x.signs.system < SOME
            }.values()
        )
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
    if fit.candidate.topic.system == other.candidate.topic.system:  # or by the variant or the side that is named
        mine, theirs = fit.candidate.topic, other.candidate.topic
        variants = (f"{word}-{mine.property}" for word in sentence.scene.registry.property(theirs).only_with)
        return theirs.property in variants or (mine.property == "port" and is_one_side(sentence.scene, theirs))
    if fit.candidate.topic.property != other.candidate.topic.property or other.signs.system < SOME:
        return False
    systems = sentence.scene.registry.systems
    own, others = (set(systems[each.candidate.topic.system].label.lower().split()) for each in (fit, other))
    is_wordier = others < own and fit.signs.unsaid_of_system > 0
    is_another = is_wordier and not _platforms(sentence, fit).isdisjoint(_platforms(sentence, other))
    says_less = fit.explained < other.explained or (fit.explained == other.explained and is_another)
    return says_less and fit.score <= other.score


def _platforms(sentence: Sentence, fit: Fit) -> set[str | None]:
    """The `shop-cart` of one may be the `cart` of another."""
    return {platform_of(locator(each, None)) for each in sentence.scene.registry.property(fit.candidate.topic).sources}


def _could_be_anyones(fit: Fit, owners: list[Topic]) -> bool:
    """No system is named, and several have the property. If they are few, and it is named in full, all are rivals."""
    topic, signs = fit.candidate.topic, fit.signs
    systems = {each.system for each in owners if each.property == topic.property}
    is_in_full = topic.property == "region" or (signs.naming >= DISTINCTIVE and not any(signs.unexplained))
    return signs.system < SOME and not signs.is_of_the_whole and len(systems) > (MOST_OWNERS if is_in_full else 1)
