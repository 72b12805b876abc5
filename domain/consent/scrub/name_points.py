"""Whether one word is a person's name: what kind of word it is, what the model says, and how it is used, in points."""

from domain.consent.scrub import name_cues, thing_cues
from domain.consent.scrub.lexicon import CALENDAR, GLUE, TITLES, Kind
from domain.consent.scrub.passage import Passage
from domain.consent.spans import NameSpan

A_NAME = 3
SURE = 0.9

# Points to begin with: where its case says nothing, and with a capital in mid-sentence.
KINDS = {
    Kind.GIVEN: (4, 5),
    Kind.FAMILY: (2, 4),
    Kind.UNLISTED: (1, 3),
    Kind.GIVEN_OR_WORD: (1, 4),
    Kind.FAMILY_OR_WORD: (0, 4),
    Kind.WORD_OR_GIVEN: (1, 2),
    Kind.PROPER: (1, 1),
    Kind.SELDOM_A_NAME: (0, 3),
    Kind.WORD: (-2, 0),
    Kind.PRODUCT: (-3, -3),
}

USES_FOR = (
    (name_cues.is_titled, 7),
    (name_cues.is_introduced, 5),
    (name_cues.is_a_household, 5),
    (name_cues.acts_as_a_person, 2),
    (name_cues.lacks_an_article, 2),
    (name_cues.is_treated_as_a_person, 2),
    (name_cues.is_one_of_a_couple, 2),
    (name_cues.leads_a_clause, 1),
    (name_cues.keeps_company, 1),
)
USES_AGAINST = (
    (thing_cues.acts_as_a_word, -4),
    (thing_cues.is_a_thing, -2),
    (thing_cues.lacks_a_capital, -1),
    (thing_cues.is_jargon, -2),
)


def is_a_name(passage: Passage, index: int, tag: NameSpan | None) -> bool:
    word = passage[index]
    if word.folded in GLUE or word.folded in TITLES or word.text.isdigit() or passage.before(index + 1, 2) == "et al":
        return False
    if word.kind is Kind.WORD and not word.capital:  # most words, so spare them the other questions
        return name_cues.is_titled(passage, index)
    plain = word.kind is Kind.WORD and tag is None and not word.stands_out  # as the first of most sentences is
    if plain and not (name_cues.is_titled(passage, index) or name_cues.is_introduced(passage, index)):
        return False
    kind = Kind.GIVEN if word.kind is Kind.PRODUCT and not thing_cues.is_software(passage, index) else word.kind
    points = KINDS[kind][word.stands_out and word.folded not in CALENDAR] + _from_the_model(passage, index, tag)
    for uses in (USES_FOR, USES_AGAINST):
        points += sum(worth for used_so, worth in uses if used_so(passage, index))
        if points < A_NAME:
            return False
    return True


def _from_the_model(passage: Passage, index: int, tag: NameSpan | None) -> int:
    word = passage[index]
    if tag is None:
        new_word = word.capital and word.kind is Kind.UNLISTED
        return -1 if new_word and thing_cues.could_be_a_product(passage, index) else 0
    if tag.kind != "PER":
        return _from_a_place_or_firm(passage, index, tag)
    if word.capital:
        return 3
    # We supplied the capital, so the model is partly repeating our own guess.
    return 2 if tag.score > SURE or word.kind is Kind.UNLISTED else 1


def _from_a_place_or_firm(passage: Passage, index: int, tag: NameSpan) -> int:
    """The model often takes a rare name for a firm, so its word alone counts for little."""
    word = passage[index]
    if thing_cues.lends_its_name(passage, index, tag):
        return 1
    if thing_cues.is_somewhere(passage, index, tag) and not name_cues.is_a_household(passage, index):
        return -4
    if word.kind is Kind.FAMILY and tag.kind == "ORG":
        return 1
    if not word.capital or word.kind.is_name or word.kind is Kind.GIVEN_OR_WORD:
        return 0
    rare_word = word.kind is Kind.SELDOM_A_NAME and name_cues.ends_its_phrase(passage, index)  # not "Baltic trade"
    rare = (word.kind is Kind.UNLISTED or rare_word) and tag.kind != "LOC"
    return 0 if rare and not thing_cues.could_be_a_product(passage, index) else -1
