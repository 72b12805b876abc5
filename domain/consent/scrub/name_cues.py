"""What the words around a word say for its being a person. Each question takes a passage and a word's index."""

import re

from domain.consent.scrub.digits import is_number
from domain.consent.scrub.lexicon import (
    CALENDAR,
    DETERMINERS,
    GLUE,
    SEASONS,
    Kind,
    either,
    kind_of,
    vocabulary,
)
from domain.consent.scrub.passage import Passage

_RELATION = either(
    """brother sister son daughter wife husband partner friend mate cousin niece nephew neighbou?r colleague boss
    manager boyfriend girlfriend fiancee? flatmate roommate landlord landlady grandson granddaughter stepson
    stepdaughter coworker teammate classmate teacher tutor nanny babysitter cleaner plumber dentist therapist physio"""
)
_TITLE = either(
    """ms dr prof professor auntie aunty aunt uncle reverend pastor rabbi imam senator president mayor governor chairman
    congressman councillor sergeant"""
)
_ALSO_A_TITLE = vocabulary("miss doctor nurse officer captain")
_NAMED = either("(?:my|his|her|first|last|middle|maiden|full|family|'s)_name_(?:is|was|'s) surname(?:_is|_'s)?")
_TAKES_A_PERSON = either(
    """ask asked asking tell told telling thank thanks thank_you hi hey hello bye dear sorry cheers meet met rang phoned
    text texted emailed messaged ping pinged invite invited remind reminded married marrying dating cc congratulations
    nice_one well_done good_(?:morning|night|luck) happy_birthday according_to worried_about
    (?:school|college|uni|friends|live|shift|pair|paired|pairing|sat)_with (?:me|him|her)_and doctor nurse coach grandma
    grandpa (?:can|could|did|will)_(?:you|i|we)_(?:call|ring|email)
    (?:talk|talked|talking|speak|spoke|speaking|spoken|said|married|belongs|next|hi|hello)_to (?:ran|bumped)_into
    (?:heard|hear|message|call|email|text|letter|present)_from
    (?:gave|give|sent|send|lent|forward|hand|pass)_(?:it|that|this|them)_to
    (?:lunch|dinner|coffee|drinks?|meeting|call|chat|check|spoke|speak|talk|talked|agree|out|up|staying|one)_with"""
)
_DOES = either(
    """said says told tells asked asks thinks thought wants wanted knows knew rang phoned texted emailed messaged
    mentioned reckons likes loves loved hates hated promised agreed suggested replied wrote gave brought bought forgot
    met married invited offered reviewed approved borrowed owes and_(?:i|me|his|her) who
    laughed smiled nodded shrugged sighed whispered shouted muttered snapped cried argued explained (?:was|'s)_like
    et_al from_(?:work|school|church|next_door|upstairs|downstairs)
    from_(?:accounts|payroll|finance|legal|sales|marketing|hr|support)
    (?:is|was|'s)_(?:coming|bringing|picking|driving|leaving|away|sick|ill|pregnant|on_holiday|on_leave)
    's_(?:birthday|wedding|party|house|flat|place|mum|mom|dad|wife|husband|kids|car|desk|turn|idea|number|team)"""
)
_INTRODUCES = re.compile(rf"(?<!\S)(?:{_TITLE}|{_NAMED}|named (?:him|her|the baby))$")
_BEFORE_A_PERSON = re.compile(rf"\b(?:{_TAKES_A_PERSON}|{_RELATION})$")
_AFTER_A_PERSON = re.compile(rf"(?:(?:just|already|never|always|also|still) )?{_DOES}\b")
_AROUND_A_PERSON = re.compile(
    r"""(?: let\s_\sknow | (?:is|was)\s_\s(?:coming|still|here|there|around|home|okay|joining) | give\s_\s(?:a|my|the)
    | (?:get|got|buy|bought|owe|lend|lent|send|sent)\s_\s(?:an?|some|the|my)
    | (?:does|did|has)\s_\s(?:know|want|say|said|have|get|call|reply|ever|still|tell|pay)
    | (?:at|to|from)\s_\s's(?:\s(?:for|until|on|at)|$)
    | (?:can|could|will|would|should)\s_\s(?:do|make|come|get|take|help|join)
    )\b""",
    re.VERBOSE,
)
_SPEAKS_OF_THEMSELVES = re.compile(r"(?:said|says|thinks|told me|told us) (?:that )?s?he\b")

_FINITE = vocabulary(
    """is was has had does did can could would will should might isn wasn hasn doesn didn won 's 'll gets got goes went
    comes came takes took makes made needs left sent found broke lost ran paid saw drove keeps kept works lives
    owes runs plays turns sends split quit met sold bought won fell flew grew spoke slept stood sat"""
)
_OPENERS = vocabulary("and but so because if when think yeah well oh okay then maybe apparently said since after")
_BEFORE_AN_OBJECT = vocabulary("to with from for about by behind without put saw see seen call called ring bring")
_WHEN = vocabulary("today tomorrow yesterday tonight last next later earlier first instead")
_DONE_TO_PEOPLE = vocabulary(
    """owe owes owed pay paid trust trusted fired hired promoted interviewed blame blamed warn warned visit visited
    visiting hugged kissed babysitting see seeing saw"""
)
_CARRIES = vocabulary("drop dropped dropping pick picked picking take took taking drive drove driving")
# Substances, colours and feelings.
_NEEDS_NO_ARTICLE = vocabulary(
    """amber art basil brandy charity clay crystal destiny diamond ebony faith ginger grace harmony hazel heather holly
    hope ivy jade jasmine joy melody mercy miles olive patience rosemary sage scarlet sherry violet"""
)
_ALSO_A_VERB = vocabulary("bill chase chip chuck grant mark max nick pat rob sue wade will")


def _just_before(passage: Passage, index: int) -> str:
    """A cue may end the line before, but not the sentence before, unless its stop is that of "Dr."."""
    stopped = any(mark in passage[index].gap for mark in ".?!") and len(passage[index - 1].text) > 4
    return "" if stopped else passage.before(index, 4)


def is_finite(word: str) -> bool:
    return word in _FINITE or (word.endswith("ed") and not word.endswith("eed") and len(word) > 4)


def ends_its_phrase(passage: Passage, index: int) -> bool:
    later = passage.later(index)
    return not later or later in GLUE or later in _WHEN or is_finite(later)


def is_titled(passage: Passage, index: int) -> bool:
    """After "Mr", any word is a name, but for an office such as "Mr Speaker"."""
    return passage[index - 1].folded in ("mr", "mister", "mrs", "mx") and passage[index].gap.strip() in ("", ".")


def is_introduced(passage: Passage, index: int) -> bool:
    """ "Dr Stone", "her name is dawn", "Paris said she would"."""
    milliseconds = passage[index - 1].text == "ms" and passage[index - 2].text.isdigit()
    named = not milliseconds and bool(_INTRODUCES.search(_just_before(passage, index)))
    named = named or (passage.earlier(index) in _ALSO_A_TITLE and _could_be_titled(passage, index))
    speaks = not passage[index].kind.is_word and _SPEAKS_OF_THEMSELVES.match(passage.after(index, 4))
    hailed = _is_hailed(passage, index) and "you" in passage.after(index, 3).split()
    return bool(named or speaks or (hailed and not passage[index].kind.is_word))


def _could_be_titled(passage: Passage, index: int) -> bool:
    """As in "ask miss bell", but not "i miss summer" or "the doctor bills us"."""
    before_the_title = passage[index - 2].folded
    verb = passage[index - 1].folded == "miss" and before_the_title not in _OPENERS | {"ask", "with", "is", "from", ""}
    surname = passage[index].kind in (Kind.FAMILY, Kind.FAMILY_OR_WORD, Kind.UNLISTED)
    return surname and not verb and before_the_title not in DETERMINERS


def _is_hailed(passage: Passage, index: int) -> bool:
    return passage[index].capital and not passage.earlier(index) and not passage.later(index)


def is_a_household(passage: Passage, index: int) -> bool:
    """As in "the Hendersons"."""
    word = passage[index]
    plural = word.kind is Kind.UNLISTED and word.folded.endswith("s") and kind_of(word.folded[:-1]).is_name
    return plural and passage.earlier(index) == "the"


def is_addressed(passage: Passage, index: int) -> bool:
    return bool(_BEFORE_A_PERSON.search(_just_before(passage, index)))


def is_a_relation(passage: Passage, index: int) -> bool:
    return bool(re.fullmatch(_RELATION, passage.earlier(index)))


def does_as_people_do(passage: Passage, index: int) -> bool:
    return bool(passage.later(index) and _AFTER_A_PERSON.match(passage.after(index, 4)))


def acts_as_a_person(passage: Passage, index: int) -> bool:
    """It is asked, thanked or met, or it says, thinks or has a birthday."""
    later = passage.later(index)
    if is_addressed(passage, index) or does_as_people_do(passage, index):
        return True
    if _AROUND_A_PERSON.match(f"{passage.earlier(index)} _ {passage.after(index, 2) if later else ''}"):
        return True
    # A noun would have had an article: "bill is late" can only be a person.
    opens = passage[index].opens_sentence or passage[index - 1].folded in _OPENERS
    bare = passage[index].kind in (Kind.GIVEN_OR_WORD, Kind.FAMILY) and passage[index].folded not in CALENDAR
    return bare and opens and is_finite(later)


def lacks_an_article(passage: Passage, index: int) -> bool:
    """The word is one that is counted, so as a noun it would have had one: "give it to penny", "was that jack"."""
    word, earlier, later = passage[index], passage.earlier(index), passage.later(index)
    if word.kind is not Kind.GIVEN_OR_WORD or word.folded in CALENDAR | SEASONS:
        return False
    if later == "'s":
        return bool(earlier) and earlier not in DETERMINERS
    if word.folded in _NEEDS_NO_ARTICLE or (word.folded in _ALSO_A_VERB and earlier == "to" and later in GLUE):
        return False
    pointed_at = earlier in ("that", "'s") and passage[index - 2].folded in ("is", "was", "it", "that")
    return (earlier in _BEFORE_AN_OBJECT or pointed_at) and ends_its_phrase(passage, index)


def is_treated_as_a_person(passage: Passage, index: int) -> bool:
    """As in "i owe frank ten" and "drop ivy at school", but not "pick basil for the sauce"."""
    word, verb, later = passage[index], passage.earlier(index), passage.later(index)
    if word.kind is not Kind.GIVEN_OR_WORD or word.folded in CALENDAR | SEASONS:
        return False
    if verb in _CARRIES:
        return later in ("up", "off", "to", "home") or (later == "at" and verb.startswith("drop"))
    return verb in _DONE_TO_PEOPLE and (ends_its_phrase(passage, index) or is_number(passage[index + 1]))


def leads_a_clause(passage: Passage, index: int) -> bool:
    """It does as people do, with no article: "pip wants one", "so Cricket was like"."""
    opens = passage[index].opens_sentence or passage[index - 1].folded in _OPENERS or not passage.earlier(index)
    return opens and (passage[index].stands_out or not passage[index].capital) and does_as_people_do(passage, index)


def is_one_of_a_couple(passage: Passage, index: int) -> bool:
    """ "Tom and sue" are people, and so are "bill and sue" if they then do something. "Faith and hope" are not."""
    for step in (-1, 1):
        partner, verb = passage[index + 2 * step], passage[max(index, index + 2 * step) + 1].folded
        acts = partner.kind is Kind.GIVEN_OR_WORD and (verb in ("are", "were", "have", "both") or is_finite(verb))
        if passage[index + step].folded in ("and", "or") and (partner.kind is Kind.GIVEN or acts):
            return not {passage[index].folded, partner.folded} <= CALENDAR
    return False


def keeps_company(passage: Passage, index: int) -> bool:
    """Weaker signs: it owns something, or is called, seen or hailed."""
    called = passage.earlier(index) in ("call", "called", "named", "by", "with", "saw", "see", "email", "ring")
    return called or _is_hailed(passage, index) or passage.later(index) == "'s"
