"""Where one clause ends and the next begins, with or without punctuation.

A clause starts at a stop, at a conjunction, or where a new subject does. The end of a line is a stop too, unless the
words on either side of it show that the transcriber cut a sentence in two.
"""

import re
from collections.abc import Sequence

from domain.speech import vocabulary as v
from domain.speech.words import Word, plain, stems

Clause = tuple[Word, ...]

LONGEST = 30  # words; a run-on is cut here so that work on it stays bounded
PEOPLE = stems(v.RELATIONS | v.STRANGERS | v.PETS)
OPENERS = v.table("but because cause cos although whereas unless if whether while when whenever who which")
LEAD_INS = v.CONJUNCTIONS | v.INTERJECTIONS | v.ADVERBS | OPENERS | v.table("no like apparently maybe perhaps wait")
ASIDES = re.compile(
    r"(?:(?:hang|hold|come|go) on|by the way|to be (?:honest|fair)|you know|i mean|of course|in fact|(?:it )?turns out"
    r"|these days|guess what|the thing is|that(?= (?:i|we|he|she|they|you|my)\b))(?: |$)"
)
UNFINISHED = v.table(
    "a an the my our your their i we he she they and or but because if 's very called named"
) | v.table("about at for from in into of to with than as am is are was")
# A reply that is whole in itself, so that its "not" has no hold on what follows.
REPLY = re.compile(
    r"(?:\w+ )?(?:neither|hardly|can not|(?:better|afraid|rather) not|no (?:chance|way|thanks|idea|need)"
    r"|not (?:great|good|bad|yet|quite|much|really|exactly|today|for me|at all))"
)
AFFECTS_ME = re.compile(
    r"(?:\w+ly |just |always )?(?:terrif(?:y|ies)|(?:scare|frighten|freak|creep|bore|annoy|make|give)s?) me\b"
)
ADJECTIVE = re.compile(r"\w{3}(?:ed|[^s]ic|ous|ful|less)$")
CONTINUING = (v.PREPOSITIONS - {"like"}) | v.table("a an round who which called named")


def dangles(words: Sequence[Word]) -> bool:
    """Whether the words break off where a sentence cannot end."""
    last = words[-1]
    if "." in last.after or "?" in last.after:
        return False
    core = body(words)
    bare_subject = 0 < len(core) <= 4 and core[0].text in v.POSSESSIVES and not any(map(_has_tense, core))
    doer = [word.text for word in words[-3:-1] if word.text not in v.ADVERBS][-1:] in (["i"], ["we"])
    bare_verb = doer and last.is_verb and last.text not in ("know", "see")
    asking = bool(core) and core[0].text in v.QUESTION_WORDS
    stranded = last.text in v.PREPOSITIONS and len(words) <= 2  # "round on"
    return not asking and (last.text in UNFINISHED or bare_subject or bare_verb or stranded)


def body(words: Sequence[Word]) -> Sequence[Word]:
    """The clause from where its subject should be, past any "well", "so" or "by the way"."""
    at = 0
    while at < len(words):
        if aside := ASIDES.match(plain(words[at : at + 3])):
            at += len(aside.group().split())
        elif words[at].text in LEAD_INS:
            at += 1
        else:
            break
    return words[at:]


def ends_sentence(clause: Sequence[Word]) -> bool:
    return any(mark in clause[-1].after for mark in ".?\n")


def clauses(words: Sequence[Word]) -> list[Clause]:
    found: list[Clause] = []
    start = 0
    for at in range(1, len(words)):
        if at - start >= LONGEST or _breaks(words[start:at], words[at : at + 6]):
            # "…and", "…so", "…what": they open the next clause.
            cut = at
            while cut - 1 > start and words[cut - 1].text in v.CONJUNCTIONS - {"though"} and not words[cut - 1].after:
                cut -= 1
            found.append(tuple(words[start:cut]))
            start = cut
    return [*found, tuple(words[start:])] if words else []


def _breaks(before: Sequence[Word], ahead: Sequence[Word]) -> bool:
    last, word = before[-1], ahead[0]
    if "." in last.after or "?" in last.after:
        return True
    if "\n" in last.after and not dangles(before) and not _continues(before, ahead):
        return True
    if _ends_reply(before, ahead) or ("," in last.after and plain(before) in ("maybe", "perhaps")):
        return True
    core = body(before)
    if not core:
        return False
    asks = any(each.text in v.QUESTION_WORDS for each in before[: len(before) - len(core) + 1])
    asks = asks and core[0].text not in v.SUBJECT_PRONOUNS | v.POSSESSIVES
    verb_to_come = asks and not any(each.text in v.AUXILIARIES for each in core)
    if word.text in OPENERS or (not verb_to_come and _opens_question(last, ahead)):
        return True
    inverted = last.text in v.AUXILIARIES | {"not"} and all(w.text in v.AUXILIARIES | {"not"} for w in core)
    asking = asks and last.text in v.AUXILIARIES and not any(each.text in v.AUXILIARIES for each in core[:-1])
    return not inverted and not asking and _opens_subject(core, ahead)


def _ends_reply(before: Sequence[Word], ahead: Sequence[Word]) -> bool:
    if len(before) > 4 or before[0].text in v.SUBJECT_PRONOUNS | v.AUXILIARIES - {"can"}:
        return False
    texts = [word.text for word in ahead]
    asking = before[-1].text == "not" and texts[0] in v.SUBJECT_PRONOUNS and not v.AUXILIARIES.intersection(texts[1:2])
    opens = texts[0] in v.SUBJECT_PRONOUNS | v.POSSESSIVES | {"every", "it", "anything"} and len(ahead) > 2
    return opens and not asking and bool(REPLY.fullmatch(plain(before)))


def _continues(before: Sequence[Word], ahead: Sequence[Word]) -> bool:
    """Whether the next line cannot stand alone, or has the verb that this one lacks: "I never", "work weekends"."""
    if ahead[0].capital and "," not in before[-1].after and not ahead[0].is_content:
        return False
    subject = max((n for n, word in enumerate(before) if word.text in v.SUBJECT_PRONOUNS), default=len(before))
    helpers = before[subject + 1 :]
    if helpers and all(word.text in v.AUXILIARIES | v.NEGATORS | v.ADVERBS | {"used"} for word in helpers):
        return ahead[0].is_content or ahead[0].text in v.ADVERBS | CONTINUING | {"have", "been", "got"}
    has_subject = any(word.text in v.SUBJECT_PRONOUNS | {"it", "that", "there", "this"} for word in ahead[1:3])
    return ahead[0].text in CONTINUING | {"is", "has", "was"} and not has_subject


def _opens_question(last: Word, ahead: Sequence[Word]) -> bool:
    texts = [word.text for word in ahead[:3] if word.text != "not"]
    if len(texts) < 2 or last.text in v.SUBJECT_PRONOUNS | v.QUESTION_WORDS | {"it", "that", "to"}:
        return False
    if texts[0] in ("what", "how", "where", "why"):
        return texts[1] in v.AUXILIARIES | {"about"}
    if plain(ahead[:3]) in ("is that right", "is that correct", "is that true"):
        return True
    if texts[1] == "i":
        return texts[0] in ("am", "do", "can", "could", "should") and last.text not in v.ADVERBS | v.NEGATORS | {"so"}
    return texts[0] in v.AUXILIARIES and texts[1] == "you"


def _opens_subject(before: Sequence[Word], ahead: Sequence[Word]) -> bool:
    last, word = before[-1], ahead[0]
    if word.text == "i" and last.text in ("nothing", "nowhere") and plain(ahead[1:2]) in ("would", "like", "love"):
        return False
    if word.text in ("i", "we", "he", "she", "they"):
        return not (last.text == "and" and word.text == "i" and len(ahead) > 1 and ahead[1].text in ("are", "both"))
    if word.is_content and AFFECTS_ME.match(plain(ahead[1:4])) and last.text not in v.DETERMINERS:
        return any(each.text in v.SUBJECT_PRONOUNS for each in before[:-2])
    if last.text in v.PREPOSITIONS | v.DETERMINERS - {"that", "this", "all"} and not last.after:
        return False
    if word.text in ("you", "it", "that", "there", "this"):
        following = ahead[1] if len(ahead) > 1 and not word.after else None
        return following is not None and (
            following.text in v.AUXILIARIES or (word.text in ("you", "it") and following.is_verb)
        )
    if len(before) == 1 and last.text.endswith("ing"):  # "losing my job was hard"
        return False
    if word.text in v.POSSESSIVES | {"the"}:
        head = next((n for n, each in enumerate(ahead[:3]) if each.stem in PEOPLE), None)
        rest = ahead[head + 1 : head + 3] if head is not None else ahead[2:4] if word.text == "my" else ()
        if word.text == "my" and _is_so(ahead[2:4]) and not last.is_verb:
            return True
        return _verb_follows(rest) and (head is not None or any(each.text in v.AUXILIARIES for each in rest))
    name = bool(word.capital) and not last.capital and not word.after
    return name and _verb_follows(ahead[1:2]) and not _opens_question(word, ahead[1:])


def _is_so(words: Sequence[Word]) -> bool:
    """Whether an 's ends its clause with what can be no possession: "my flat's rented", "my dad's diabetic"."""
    return plain(words[:1]) == "'s" and any(ADJECTIVE.search(word.text) and word.after for word in words[1:])


def _verb_follows(words: Sequence[Word]) -> bool:
    for word in words:
        if word.text in v.SUBJECT_PRONOUNS | v.CONJUNCTIONS | v.PREPOSITIONS | {"who", "it", "that"}:
            return False
        if _has_tense(word) and word.text not in ("called", "named"):
            return True
    return False


def _has_tense(word: Word) -> bool:
    return word.text in v.AUXILIARIES or word.is_past or (word.is_verb and word.text.endswith("s"))
