"""What the words around a word say about whether it is a person."""

import re

from domain.consent.scrub.lexicon import CALENDAR, DETERMINERS, GLUE, PREPOSITIONS, PRONOUNS, either, vocabulary
from domain.consent.scrub.passage import Passage, Word

_RELATION = either(
    """brother sister son daughter wife husband partner friend mate cousin niece nephew neighbou?r colleague boss manager
    boyfriend girlfriend fiancee? flatmate roommate landlord landlady grandson granddaughter mother father mum mom dad"""
)
_TITLE = either("mr mrs ms mx dr prof professor auntie aunty aunt uncle grandma grandpa")
_NAMED = either("(?:my|his|her|first|last|middle|maiden|full|family|'s)_name_(?:is|was|'s) surname(?:_is|_'s)?")
_INTRODUCES = re.compile(rf"\b(?:{_TITLE}|{_NAMED}|named (?:him|her))$")
_TAKES_A_PERSON = either(
    """ask asked asking tell told telling thank thanks hi hey hello bye dear sorry morning cheers meet met meeting call
    called calling ring rang phoned text texted email emailed messaged ping pinged invite invited remind reminded named
    married marrying dating visit visiting saw seen cc (?:me|you|him|her)_and miss doctor nurse coach poor
    (?:talk|talked|talking|speak|spoke|speaking|spoken|said|say|it|that|this|them|over|married|belongs)_to
    (?:heard|hear|message|call|email|text|letter|present)_from with"""
)
_BEFORE_A_PERSON = re.compile(rf"\b(?:{_TAKES_A_PERSON}|{_RELATION})$")
_DOES = either(
    """said says told tells asked asks thinks thought wants wanted knows knew rang called calls phoned texted emailed
    messaged mentioned reckons likes loves loved hates hated lives lived promised agreed suggested replied wrote sent
    gave brought bought forgot met married quit joined invited offered reviewed approved and_(?:i|me|his|her)
    (?:is|was|'s)_(?:coming|bringing|getting|picking|driving|leaving|away|off|sick|ill|pregnant|here|late|on_holiday)
    's_(?:birthday|wedding|party|house|flat|place|mum|mom|dad|wife|husband|kids|car|desk|turn|idea|number|team)"""
)
_AFTER_A_PERSON = re.compile(rf"(?:(?:just|already|never|always|also|still) )?{_DOES}\b")
_FINITE = vocabulary("is was has had does did can could would will should might isn wasn hasn doesn didn won 's 'll")
_BEFORE_A_VERB = vocabulary("i we you they to 'll 'd 't will can could should would please let just")
_MODALS = vocabulary("will may")
_BEFORE_A_DATE = vocabulary("in since until till by before after of last next this early late mid during")
_OF_SOFTWARE = either(
    """app apps api build builds cluster clusters node nodes database db table tables query queries server
    servers deploy\\w* pipeline job jobs version upgrad\\w+ migrat\\w+ install\\w* config\\w* code library framework
    service queue topic cache writes reads script plugin repo ci tests? latency replica\\w* schema compiler gem rails
    written backend site timer instance logs? dashboard model prompt production staging runs running down data"""
)
_TECHNICAL = re.compile(rf"\b{_OF_SOFTWARE}\b")
_ALSO_A_FIRST_NAME = vocabulary("cassandra hugo travis julia ada pascal athena aurora luigi claude watson ruby")


def _just_before(passage: Passage, index: int) -> str:
    """A cue may end the line before, but not the sentence before, unless its stop is that of "Dr."."""
    gap = passage[index].gap
    stopped = any(mark in gap for mark in ".?!") and len(passage[index - 1].text) > 4
    return "" if stopped else passage.before(index, 4)


def introduced(passage: Passage, index: int) -> bool:
    """A title or "her name is" says that this is a name, whatever word it is."""
    amount = passage[index - 1].folded == "ms" and not passage[index - 1].capital and passage[index - 2].text.isdigit()
    return not amount and passage[index].folded not in GLUE and bool(_INTRODUCES.search(_just_before(passage, index)))


def acts_as_a_person(passage: Passage, index: int) -> bool:
    """It is asked, thanked or met, or it says, thinks or has a birthday."""
    follows = passage[index + 1].gap in ("", " ") and _AFTER_A_PERSON.match(passage.after(index, 4))
    return bool(follows or _BEFORE_A_PERSON.search(_just_before(passage, index)))


def acts_as_a_word(passage: Passage, index: int) -> bool:
    """For a name that is also a word: "the bill", "mark it", "I will", "in May"."""
    word, following = passage[index], passage[index + 1]
    earlier = "" if word.gap.strip(" ") else passage[index - 1].folded
    later = "" if following.gap.strip(" ") else following.folded
    if later == "'t" or earlier in DETERMINERS - {"that", "this", "her"} or earlier == "'s":
        return True
    if word.folded in CALENDAR and (earlier in _BEFORE_A_DATE or _near_a_date(passage, index)):
        return True
    if word.capital and not word.opens_sentence:
        return False
    addressed = bool(_BEFORE_A_PERSON.search(_just_before(passage, index)))
    if word.folded in _MODALS:
        if earlier in PRONOUNS | {"that", "this"} or later in ("be", "not", "have"):
            return True
        subject = later in _FINITE or later == "and" or _AFTER_A_PERSON.match(passage.after(index, 4))
        return not (subject or addressed or earlier in PREPOSITIONS or following.gap.startswith(","))
    if earlier in _BEFORE_A_VERB - {"to", "will", "can", "could", "should", "would", "let"}:
        return not addressed
    return not addressed and later in (DETERMINERS | PRONOUNS | {"so", "of"})


def is_a_subject(passage: Passage, index: int) -> bool:
    """A bare noun at the head of a clause: "bill is late" can only be a person."""
    opens = passage[index].opens_sentence or passage[index - 1].folded in _OPENERS
    return opens and passage[index + 1].folded in _FINITE and passage[index + 1].gap in ("", " ")


_OPENERS = vocabulary("and but so because if when think yeah well oh okay")


def _near_a_date(passage: Passage, index: int) -> bool:
    def is_day(word: Word) -> bool:
        return word.text.isdigit() or word.folded in ("first", "second", "third", "st", "nd", "rd", "th")

    months = any(passage[index + step].folded in CALENDAR for step in (-2, -1, 1, 2))
    return months or is_day(passage[index - 1]) or is_day(passage[index + 1])


def is_a_product(passage: Passage, index: int) -> bool:
    """Kafka is software unless it is spoken of as a person. Cassandra is a person unless the line is technical."""
    word = passage[index]
    if word.folded not in _ALSO_A_FIRST_NAME:
        return True
    nearby = (other.folded for other in passage.words[max(0, index - 10) : index + 10] if other.line == word.line)
    return not acts_as_a_person(passage, index) and bool(_TECHNICAL.search(" ".join(nearby)))
