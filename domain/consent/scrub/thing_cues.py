"""What the words around a word say against its being a person: it is a thing, a place, a tool or the ordinary word."""

import re

from domain.consent.scrub.digits import is_number
from domain.consent.scrub.lexicon import (
    CALENDAR,
    DETERMINERS,
    GLUE,
    PREPOSITIONS,
    PRONOUNS,
    SEASONS,
    UNITS,
    Kind,
    either,
    kind_of,
    vocabulary,
)
from domain.consent.scrub.name_cues import acts_as_a_person, does_as_people_do, is_a_relation, is_addressed, is_finite
from domain.consent.scrub.passage import Passage, Word
from domain.consent.spans import NameSpan

_OF_SOFTWARE = either(
    r"""apps? api builds? clusters? nodes? database db tables? query queries servers? deploy\w* pipeline version
    upgrad\w+ migrat\w+ install\w* config\w* code library framework service queue topic cache writes reads script plugin
    repo ci latency replica\w* schema compiler gem rails written backend frontend instance logs dashboard model prompt
    production staging runs data pods? containers? docker client package module python keyspace index
    branch commit endpoint"""
)
_TRAVEL = re.compile(
    r"(?<!\S)(?:go|went|going|been|fly|flying|flew|flights?|dr[io]v\w+|mov\w+|trip|way|train|bus|'m|'re)\b"
)
_TECHNICAL = re.compile(rf"\b{_OF_SOFTWARE}\b")

_ARTICLES = DETERMINERS - {"that", "this", "her"}
_TAKES_A_THING = vocabulary("use uses using install installed installing eat ate eating cook cooking drink drinking")
_DONE_WITH_A_TOOL = vocabulary("deploy deploys built compile compiled bundle bundled lint monitor")
_TAKES_TWO_OBJECTS = vocabulary("give gave giving lend lent owe send sent show showed get got buy bought")
_BEFORE_A_VERB = vocabulary("i we you they 'll 'd 't please just gonna")
_BEFORE_A_DATE = vocabulary("in since until till by before after of last next this early late mid during")
_BEFORE_A_PLACE = vocabulary("in at near into around across outside via the on through visit visited north south")
_PHRASAL = re.compile(r"\b(?:(?:loop|bring|pull)(?:ing|ed)? in|(?:count|rely|wait|check)(?:ing|ed)?(?: in)? on)$")
_GOES_WITH = {
    "bill": vocabulary("payment payments due"),
    "grace": vocabulary("period periods"),
    "mark": vocabulary("as down up"),
    "max": vocabulary("out size value retries connections"),
}
_TIMES = vocabulary("morning afternoon evening week weekend")
_MODALS = vocabulary("will may")
_ALSO_A_FIRST_NAME = vocabulary("cassandra hugo travis julia ada pascal athena aurora luigi claude ruby jenkins watson")


def is_a_thing(passage: Passage, index: int) -> bool:
    """As in "a kia", "a Caesar salad", "the new mac" and "we use miro"."""
    earlier = passage.earlier(index)
    if earlier in _TAKES_A_THING or (earlier == "with" and passage[index - 2].folded in _DONE_WITH_A_TOOL):
        return passage.later(index) != "'s"
    if earlier in ("a", "an", "some"):
        return not passage[index + 1].stands_out
    described = passage[index].kind.is_word and passage[index - 2].folded in _ARTICLES and earlier not in GLUE
    return not passage[index].capital and (earlier in _ARTICLES or (described and not acts_as_a_person(passage, index)))


def lacks_a_capital(passage: Passage, index: int) -> bool:
    """An ordinary word, in a line that would have given a name its capital."""
    word = passage[index]
    return word.kind.is_word and not word.capital and word.line in passage.cased


def could_be_a_product(passage: Passage, index: int) -> bool:
    """As in "my Kobo", or any new word in technical talk."""
    return passage.earlier(index) in _ARTICLES or in_technical_talk(passage, index)


def lends_its_name(passage: Passage, index: int, tag: NameSpan) -> bool:
    """ "Patel Dental" gives Dr Patel away. A well-known place is in the lexicon, and lends nobody's name."""
    word, following = passage[index], passage[index + 1]
    personal = word.kind.is_name or (word.kind is Kind.UNLISTED and not in_technical_talk(passage, index))
    return (
        personal and word.text.istitle() and following.end <= tag.end and following.capital and following.kind.is_word
    )


def is_somewhere(passage: Passage, index: int, tag: NameSpan) -> bool:
    """The model's place or firm stands where one would: "in Florence", "at Morgan Stanley"."""
    word, following = passage[index], passage[index + 1]
    alone = (word.start, word.end) == (tag.start, tag.end)
    if following.folded == "'s" or (word.kind.is_word and alone and tag.kind == "LOC"):
        return False
    while passage[index].start > tag.start:
        index -= 1
    if passage.earlier(index) in ("and", "or") and tag.kind == "LOC":  # the second of two places
        index -= 2
    if passage.earlier(index) in ("to", "from"):  # which a person may follow just as well
        return tag.kind == "LOC" and bool(_TRAVEL.search(passage.before(index, 5)))
    return passage.earlier(index) in _BEFORE_A_PLACE and not _PHRASAL.search(passage.before(index, 3))


def acts_as_a_word(passage: Passage, index: int) -> bool:
    """For a name that is also a word: "the bill", "mark it", "I will", "in May"."""
    word, earlier, later = passage[index], passage.earlier(index), passage.later(index)
    if not word.kind.is_word:
        return False
    if later == "'t" or (earlier in _ARTICLES and not word.stands_out):
        return True
    if earlier and word.folded in UNITS and is_number(passage[index - 1]):
        return True
    if word.folded in CALENDAR and (earlier in _BEFORE_A_DATE or _near_a_date(passage, index)):
        return True
    if word.stands_out:
        return False
    if word.folded in SEASONS and earlier in _BEFORE_A_DATE | {"all"}:
        return True
    addressed = is_addressed(passage, index) or earlier in _TAKES_TWO_OBJECTS
    if word.folded in _MODALS:
        if (earlier in PRONOUNS | {"that", "this"} and not addressed) or later in ("be", "not", "have"):
            return True
        alone = not earlier and not later
        subject = alone or is_finite(later) or later == "and" or does_as_people_do(passage, index)
        return not (subject or addressed or earlier in PREPOSITIONS or passage[index + 1].gap.startswith(","))
    if later in _GOES_WITH.get(word.folded, ()):
        return True
    a_time = passage[index + 2].folded in _TIMES  # "this afternoon" is no object
    has_an_object = later in (DETERMINERS | PRONOUNS | {"so", "of"}) - {"who"} and not a_time
    return not addressed and (earlier in _BEFORE_A_VERB or (has_an_object and earlier not in PREPOSITIONS - {"to"}))


def _near_a_date(passage: Passage, index: int) -> bool:
    def is_day(word: Word) -> bool:
        return word.text.isdigit() or word.folded in ("first", "second", "third", "st", "nd", "rd", "th")

    months = any(passage[index + step].folded in CALENDAR for step in (-2, -1, 1, 2))
    return months or is_day(passage[index - 1]) or is_day(passage[index + 1])


def in_technical_talk(passage: Passage, index: int) -> bool:
    nearby = [word for word in passage.words[max(0, index - 10) : index + 10] if word.line == passage[index].line]
    products = sum(word.kind is Kind.PRODUCT for word in nearby if word is not passage[index])
    return bool(products or _TECHNICAL.search(" ".join(word.folded for word in nearby)))


def is_jargon(passage: Passage, index: int) -> bool:
    """Tools are named with acronyms, with ordinary words, and with two of those run together."""
    word = passage[index]
    if word.kind in (Kind.WORD, Kind.SELDOM_A_NAME):
        return in_technical_talk(passage, index)
    if word.kind is not Kind.UNLISTED:
        return False
    halves = ((word.folded[:cut], word.folded[cut:]) for cut in range(3, min(len(word.folded) - 2, 12)))
    compound = any(kind_of(head) is kind_of(tail) is Kind.WORD for head, tail in halves)
    if word.text.istitle():
        return compound and in_technical_talk(passage, index)
    if not word.text.isascii():
        return False
    short = len(word.text) < 3 and passage[index + 1].kind is Kind.WORD  # "ji ho" has more to it
    acronym = short or word.text[:2].isupper() or not re.search("[aeiouy]|[^a-z]", word.folded)
    return compound or acronym or in_technical_talk(passage, index)


def is_software(passage: Passage, index: int) -> bool:
    """Kafka is software unless it is someone's sister. Cassandra is a person unless the line is technical."""
    folded = passage[index].folded
    if folded not in _ALSO_A_FIRST_NAME:
        return not is_a_relation(passage, index)
    return not acts_as_a_person(passage, index) and (folded == "jenkins" or in_technical_talk(passage, index))
