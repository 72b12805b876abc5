"""Signs that a sentence is about another system than a property's. `rest` are the pieces that it does not explain."""

from itertools import dropwhile

from domain.drift.lookup.said import Said
from domain.drift.lookup.sentence import Sentence
from domain.drift.platforms import platforms_in

_OPENERS = ("the", "our", "a", "an", "each", "every")


def names_another(sentence: Sentence, rest: list[int]) -> bool:
    """Whether words that are unexplained, or one that owns something, name a system."""
    places = sentence.places(rest)
    is_listed = any(places.issuperset(range(use.span.start, use.span.end)) for use in sentence.scene.systems)
    passage = sentence.scene.passage
    return is_listed or any(passage.word(at + 1) == "'s" and not platforms_in([passage.word(at)]) for at in places)


def has_a_strange_subject(sentence: Sentence, own: Said, rest: list[int]) -> bool:
    """Whether the clause opens with a word that may name a system that the registry lacks."""
    clause = sentence.clauses[min(sentence.places(own.explained), default=0)]
    pieces = (n for n, each in enumerate(sentence.pieces) if sentence.clauses[each.at] == clause)
    subject = next(dropwhile(lambda n: _opens(sentence.pieces[n].text), pieces), None)
    if subject is None or subject not in rest or sentence.pieces[subject].weight < 1:
        return False
    return not (sentence.pieces[subject].text.endswith("ing") and subject + 1 in own.explained)  # "outgoing mail"


def _opens(word: str) -> bool:
    """As in "the bundled Postgres"."""
    return word in _OPENERS or word.endswith("ed") or bool(platforms_in([word]))
