"""What the words around a word say about whether it is a person. Each question takes a passage and a word's index."""

import re

from domain.consent.scrub.lexicon import (
    CALENDAR,
    DETERMINERS,
    GLUE,
    PREPOSITIONS,
    PRONOUNS,
    Kind,
    either,
    kind_of,
    vocabulary,
)
from domain.consent.scrub.passage import Passage, Word
from domain.consent.spans import NameSpan

_RELATION = either(
    """brother sister son daughter wife husband partner friend mate cousin niece nephew neighbou?r colleague boss
    manager boyfriend girlfriend fiancee? flatmate roommate landlord landlady grandson granddaughter"""
)
_TITLE = either("ms dr prof professor auntie aunty aunt uncle reverend senator president mayor councillor sergeant")
_NAMED = either("(?:my|his|her|first|last|middle|maiden|full|family|'s)_name_(?:is|was|'s) surname(?:_is|_'s)?")
_TAKES_A_PERSON = either(
    """ask asked asking tell told telling thank thanks thank_you hi hey hello bye dear sorry cheers meet met rang phoned
    text texted emailed messaged ping pinged invite invited remind reminded married marrying dating cc congratulations
    (?:me|him|her)_and doctor nurse coach grandma grandpa (?:can|could|did|will)_(?:you|i|we)_(?:call|ring|email)
    (?:talk|talked|talking|speak|spoke|speaking|spoken|said|married|belongs|next|hi|hello)_to (?:ran|bumped)_into
    (?:heard|hear|message|call|email|text|letter|present)_from (?:gave|give|sent|send|lent)_(?:it|that|this|them)_to
    (?:lunch|dinner|coffee|drinks?|meeting|call|chat|check|spoke|speak|talk|talked|agree|out|up|staying|one)_with"""
)
_DOES = either(
    """said says told tells asked asks thinks thought wants wanted knows knew rang phoned texted emailed messaged
    mentioned reckons likes loves loved hates hated promised agreed suggested replied wrote gave brought bought forgot
    met married invited offered reviewed approved borrowed and_(?:i|me|his|her) who
    (?:is|was|'s)_(?:coming|bringing|picking|driving|leaving|away|sick|ill|pregnant|on_holiday|on_leave)
    's_(?:birthday|wedding|party|house|flat|place|mum|mom|dad|wife|husband|kids|car|desk|turn|idea|number|team)"""
)
_OF_SOFTWARE = either(
    r"""apps? api builds? clusters? nodes? database db tables? query queries servers? deploy\w* pipeline version
    upgrad\w+ migrat\w+ install\w* config\w* code library framework service queue topic cache writes reads script plugin
    repo ci latency replica\w* schema compiler gem rails written backend frontend instance logs dashboard model prompt
    production staging runs data pods? containers? docker client package module python keyspace index
    branch commit endpoint"""
)
_INTRODUCES = re.compile(rf"\b(?:{_TITLE}|{_NAMED}|named (?:him|her))$")
_BEFORE_A_PERSON = re.compile(rf"\b(?:{_TAKES_A_PERSON}|{_RELATION})$")
_AFTER_A_PERSON = re.compile(rf"(?:(?:just|already|never|always|also|still) )?{_DOES}\b")
_AROUND_A_PERSON = re.compile(
    r"""(?: let\s_\sknow | (?:is|was)\s_\s(?:coming|still|here|there|around|home|okay|joining) | give\s_\s(?:a|my|the)
    | (?:does|did|has)\s_\s(?:know|want|say|said|have|get|call|reply) | (?:at|to|from)\s_\s's(?:\s(?:for|until|on|at)|$)
    | (?:can|could|will|would|should)\s_\s(?:do|make|come|get|take|help|join)
    )\b""",
    re.VERBOSE,
)
_SPEAKS_OF_THEMSELVES = re.compile(r"(?:said|says|thinks|told me|told us) (?:that )?s?he\b")
_TRAVEL = re.compile(r"\b(?:go|went|going|been|fly|flying|flew|flights?|dr[io]v\w+|mov\w+|trip|train|bus|'m|'re)\b")
_TECHNICAL = re.compile(rf"\b{_OF_SOFTWARE}\b")

_FINITE = vocabulary(
    """is was has had does did can could would will should might isn wasn hasn doesn didn won 's 'll gets got goes went
    comes came takes took makes made needs left sent found broke lost ran paid saw drove keeps kept works lives
    owes runs plays turns sends"""
)
_OPENERS = vocabulary("and but so because if when think yeah well oh okay then maybe apparently said since")
_ARTICLES = DETERMINERS - {"that", "this", "her"}
_BEFORE_A_VERB = vocabulary("i we you they 'll 'd 't please just gonna")
_BEFORE_A_DATE = vocabulary("in since until till by before after of last next this early late mid during")
_BEFORE_A_PLACE = vocabulary("in at near into around across outside via the on through visit visited north south")
_GOES_WITH = {
    "bill": vocabulary("payment payments due"),
    "grace": vocabulary("period periods"),
    "mark": vocabulary("as down up"),
    "max": vocabulary("out size value retries connections"),
}
_MODALS = vocabulary("will may")
_ALSO_A_FIRST_NAME = vocabulary("cassandra hugo travis julia ada pascal athena aurora luigi claude ruby jenkins watson")


def _just_before(passage: Passage, index: int) -> str:
    """A cue may end the line before, but not the sentence before, unless its stop is that of "Dr."."""
    stopped = any(mark in passage[index].gap for mark in ".?!") and len(passage[index - 1].text) > 4
    return "" if stopped else passage.before(index, 4)


def _earlier(passage: Passage, index: int) -> str:
    return "" if passage[index].gap.strip(" ") else passage[index - 1].folded


def _later(passage: Passage, index: int) -> str:
    return "" if passage[index + 1].gap.strip(" ") else passage[index + 1].folded


def _is_finite(word: str) -> bool:
    return word in _FINITE or (word.endswith("ed") and not word.endswith("eed") and len(word) > 4)


def is_titled(passage: Passage, index: int) -> bool:
    """After "Mr", any word is a name, but for an office such as "Mr Speaker"."""
    return passage[index - 1].folded in ("mr", "mrs", "mx") and passage[index].gap.strip() in ("", ".")


def is_introduced(passage: Passage, index: int) -> bool:
    """ "Dr Stone", "her name is dawn", "Paris said she would"."""
    milliseconds = passage[index - 1].text == "ms" and passage[index - 2].text.isdigit()
    named = not milliseconds and _INTRODUCES.search(_just_before(passage, index))
    speaks = not passage[index].kind.is_word and _SPEAKS_OF_THEMSELVES.match(passage.after(index, 4))
    hailed = _is_hailed(passage, index) and "you" in passage.after(index, 3).split()
    return bool(named or speaks or (hailed and not passage[index].kind.is_word))


def _is_hailed(passage: Passage, index: int) -> bool:
    return passage[index].capital and not _earlier(passage, index) and not _later(passage, index)


def is_a_household(passage: Passage, index: int) -> bool:
    """As in "the Hendersons"."""
    word = passage[index]
    plural = word.kind is Kind.UNLISTED and word.folded.endswith("s") and kind_of(word.folded[:-1]).is_name
    return plural and _earlier(passage, index) == "the"


def acts_as_a_person(passage: Passage, index: int) -> bool:
    """It is asked, thanked or met, or it says, thinks or has a birthday."""
    later = _later(passage, index)
    if _BEFORE_A_PERSON.search(_just_before(passage, index)) or (
        later and _AFTER_A_PERSON.match(passage.after(index, 4))
    ):
        return True
    if _AROUND_A_PERSON.match(f"{_earlier(passage, index)} _ {passage.after(index, 2) if later else ''}"):
        return True
    # A noun would have had an article: "bill is late" can only be a person.
    opens = passage[index].opens_sentence or passage[index - 1].folded in _OPENERS
    bare = passage[index].kind in (Kind.GIVEN_OR_WORD, Kind.FAMILY) and passage[index].folded not in CALENDAR
    return bare and opens and _is_finite(later)


def is_one_of_a_couple(passage: Passage, index: int) -> bool:
    """ "Tom and sue" are people, and so are "bill and sue" if they then do something. "Faith and hope" are not."""
    for step in (-1, 1):
        partner, verb = passage[index + 2 * step], passage[max(index, index + 2 * step) + 1].folded
        acts = partner.kind is Kind.GIVEN_OR_WORD and (verb in ("are", "were", "have", "both") or _is_finite(verb))
        if passage[index + step].folded == "and" and (partner.kind is Kind.GIVEN or acts):
            return not {passage[index].folded, partner.folded} <= CALENDAR
    return False


def keeps_company(passage: Passage, index: int) -> bool:
    """Weaker signs: it owns something, or is called, seen or hailed."""
    called = _earlier(passage, index) in ("call", "called", "named", "by", "with", "saw", "see", "email", "ring")
    return called or _is_hailed(passage, index) or _later(passage, index) == "'s"


def is_a_thing(passage: Passage, index: int) -> bool:
    """As in "a kia", "a Caesar salad" and "the new mac"."""
    earlier = _earlier(passage, index)
    if earlier in ("a", "an", "some"):
        return not passage[index + 1].stands_out
    described = passage[index].kind.is_word and passage[index - 2].folded in _ARTICLES and earlier not in GLUE
    return not passage[index].capital and (earlier in _ARTICLES or (described and not acts_as_a_person(passage, index)))


def lends_its_name(passage: Passage, index: int, tag: NameSpan) -> bool:
    """ "Patel Dental" gives Dr Patel away. A well-known place is in the lexicon, and lends nobody's name."""
    word, following = passage[index], passage[index + 1]
    personal = word.kind.is_name or (word.kind is Kind.UNLISTED and not _in_technical_talk(passage, index))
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
    if _earlier(passage, index) in ("to", "from"):  # which a person may follow just as well
        return tag.kind == "LOC" and bool(_TRAVEL.search(passage.before(index, 5)))
    return _earlier(passage, index) in _BEFORE_A_PLACE


def acts_as_a_word(passage: Passage, index: int) -> bool:
    """For a name that is also a word: "the bill", "mark it", "I will", "in May"."""
    word, earlier, later = passage[index], _earlier(passage, index), _later(passage, index)
    if not word.kind.is_word:
        return False
    if later == "'t" or (earlier in _ARTICLES and not word.stands_out):
        return True
    if word.folded in CALENDAR and (earlier in _BEFORE_A_DATE or _near_a_date(passage, index)):
        return True
    if word.stands_out:
        return False
    addressed = bool(_BEFORE_A_PERSON.search(_just_before(passage, index)))
    if word.folded in _MODALS:
        if (earlier in PRONOUNS | {"that", "this"} and not addressed) or later in ("be", "not", "have"):
            return True
        alone = not earlier and not later
        subject = alone or _is_finite(later) or later == "and" or _AFTER_A_PERSON.match(passage.after(index, 4))
        return not (subject or addressed or earlier in PREPOSITIONS or passage[index + 1].gap.startswith(","))
    if later in _GOES_WITH.get(word.folded, ()):
        return True
    has_an_object = later in (DETERMINERS | PRONOUNS | {"so", "of"}) - {"who"}
    return not addressed and (earlier in _BEFORE_A_VERB or (has_an_object and earlier not in PREPOSITIONS - {"to"}))


def _near_a_date(passage: Passage, index: int) -> bool:
    def is_day(word: Word) -> bool:
        return word.text.isdigit() or word.folded in ("first", "second", "third", "st", "nd", "rd", "th")

    months = any(passage[index + step].folded in CALENDAR for step in (-2, -1, 1, 2))
    return months or is_day(passage[index - 1]) or is_day(passage[index + 1])


def _in_technical_talk(passage: Passage, index: int) -> bool:
    nearby = [word for word in passage.words[max(0, index - 10) : index + 10] if word.line == passage[index].line]
    products = sum(word.kind is Kind.PRODUCT for word in nearby if word is not passage[index])
    return bool(products or _TECHNICAL.search(" ".join(word.folded for word in nearby)))


def is_jargon(passage: Passage, index: int) -> bool:
    """Tools are named with acronyms, with ordinary words, and with two of those run together."""
    word = passage[index]
    if word.kind in (Kind.WORD, Kind.SELDOM_A_NAME):
        return _in_technical_talk(passage, index)
    if word.kind is not Kind.UNLISTED:
        return False
    halves = ((word.folded[:cut], word.folded[cut:]) for cut in range(3, min(len(word.folded) - 2, 12)))
    compound = any(kind_of(head) is kind_of(tail) is Kind.WORD for head, tail in halves)
    if word.text.istitle():
        return compound and _in_technical_talk(passage, index)
    acronym = word.text[:2].isupper() or len(word.text) < 3 or not re.search("[aeiouy]|[^a-z]", word.folded)
    return compound or acronym or _in_technical_talk(passage, index)


def is_software(passage: Passage, index: int) -> bool:
    """Kafka is software unless it is someone's sister. Cassandra is a person unless the line is technical."""
    folded = passage[index].folded
    if folded not in _ALSO_A_FIRST_NAME:
        return not re.fullmatch(_RELATION, _earlier(passage, index))
    return not acts_as_a_person(passage, index) and (folded == "jenkins" or _in_technical_talk(passage, index))
