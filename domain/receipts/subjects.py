"""Whom a clause is about, by its words alone."""

from collections.abc import Sequence

from domain.receipts.findings import Subject
from domain.speech import vocabulary as v
from domain.speech.acts import phrases
from domain.speech.clauses import Clause, body
from domain.speech.words import Word, plain, stems

RELATIONS = stems(v.RELATIONS | v.PETS)
STRANGERS = stems(v.STRANGERS)
TIMES = stems(v.TIMES)
OF_A_THIRD = phrases(r"^(?:\w+ ){0,2}his|himself|herself|poor (?:thing|love|soul)|bless (?:him|her)")
SOMEONE_ELSE = frozenset({Subject.RELATION, Subject.NAMED, Subject.OTHER})


def subject_of(clause: Clause) -> Subject | None:
    """None where the clause names no subject and so carries on with the one before it."""
    if clause[0].text == "who":
        return Subject.OTHER
    words = [word for word in body(clause) if word.stem not in TIMES]
    while words and words[0].text in v.AUXILIARIES | {"not"} and len(words) > 1 and not words[1].is_content:
        words = words[1:]  # a question puts its verb first
    if not words:
        return None
    if words[0].text in v.BE and any(word.text in ("there", "here") for word in clause[:3]):
        return Subject.UNSTATED
    phrase = noun_phrase(words)
    texts = {word.text for word in phrase}
    if words[0].text in ("i", "we") or ("and" in texts and texts & {"i", "me"}) or "us" in texts:
        return Subject.FIRST_PERSON
    if words[0].text in ("you", "your"):
        return Subject.SECOND_PERSON
    if words[0].text in v.THIRD_PERSON:
        return Subject.OTHER
    if (not phrase or len(phrase) == len(words)) and OF_A_THIRD.search(plain(words)):
        return Subject.OTHER  # "broke his ankle"
    if len(phrase) == len(words):
        return None
    if any(word.stem in RELATIONS for word in phrase):
        return Subject.RELATION
    if any(word.stem in STRANGERS for word in phrase):
        return Subject.OTHER
    if words[0].text in ("my", "our"):
        return Subject.FIRST_PERSON
    if not phrase:  # "teaches piano" cannot follow "I"
        return Subject.OTHER if words[0].text.endswith("s") and words[0].text != "was" else None
    named = len(phrase) <= 2 and all(word.capital and word.is_content for word in phrase)
    return Subject.NAMED if named and not phrase[0].text.endswith(("ing", "s")) else Subject.UNSTATED


def noun_phrase(words: Sequence[Word]) -> Sequence[Word]:
    """The words before the clause's verb."""
    for at, word in enumerate(words):
        after_determiner = at > 0 and words[at - 1].text in v.POSSESSIVES | {"a", "an", "the", "'s"}
        if word.text in v.AUXILIARIES or (word.is_verb and not after_determiner):
            return words[:at]
    return words


def brings_up_another(clause: Clause) -> bool:
    """Whether the clause turns the talk to someone who is neither its speaker nor its listener."""
    if any(word.text == "you" for word in clause):
        return False
    asks_after = clause[0].text in v.QUESTION_WORDS and any(
        word.stem in RELATIONS | STRANGERS or (word.capital and word.is_content and word.stem not in TIMES)
        for word in clause[1:4]
    )
    return asks_after or subject_of(clause) in SOMEONE_ELSE


def subjects(said: Sequence[Clause], before: Subject = Subject.UNSTATED) -> list[Subject]:
    """`before` is whom the talk was about when this turn began."""
    found = []
    for clause in said:
        before = subject_of(clause) or before
        found.append(before)
    return found
