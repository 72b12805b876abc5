"""Whether one word is a person's name: what kind of word it is, what the model says, and how it is used, in points."""

from domain.consent.scrub import name_cues as cues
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
    Kind.PROPER: (1, 1),
    Kind.SELDOM_A_NAME: (0, 1),
    Kind.WORD: (-2, 0),
    Kind.PRODUCT: (-3, -3),
}

USES = (
    (cues.is_titled, 7),
    (cues.is_introduced, 5),
    (cues.is_a_household, 5),
    (cues.acts_as_a_person, 2),
    (cues.is_one_of_a_couple, 2),
    (cues.keeps_company, 1),
    (cues.acts_as_a_word, -4),
    (cues.is_a_thing, -2),
    (cues.is_jargon, -2),
)


def is_a_name(passage: Passage, index: int, tag: NameSpan | None) -> bool:
    word = passage[index]
    if word.folded in GLUE or word.folded in TITLES or word.text.isdigit():
        return False
    if word.kind is Kind.WORD and not word.capital:  # most words, so spare them the other questions
        return cues.is_titled(passage, index)
    kind = Kind.GIVEN if word.kind is Kind.PRODUCT and not cues.is_software(passage, index) else word.kind
    points = KINDS[kind][word.stands_out and word.folded not in CALENDAR] + _from_the_model(passage, index, tag)
    return points + sum(worth for used_so, worth in USES if used_so(passage, index)) >= A_NAME


def _from_the_model(passage: Passage, index: int, tag: NameSpan | None) -> int:
    if tag is None or (tag.kind != "PER" and cues.lends_its_name(passage, index, tag)):
        return 0
    if tag.kind != "PER":
        return -4 if cues.is_somewhere(passage, index, tag) else -1 if passage[index].capital else 0
    # Where we supplied the capital, the model is partly repeating our own guess.
    return 3 if passage[index].capital else 2 if tag.score > SURE or passage[index].kind is Kind.UNLISTED else 1
