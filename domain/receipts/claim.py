"""A fact as its wearer would say it, which is the form that the model and the rules compare speech with."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from domain.receipts.findings import Subject
from domain.receipts.glosses import glosses_of
from domain.receipts.subjects import RELATIONS, STRANGERS, TIMES, noun_phrase, subject_of
from domain.receipts.topics import topics_of
from domain.speech import vocabulary as v
from domain.speech.acts import Act, marks, phrases
from domain.speech.clauses import clauses
from domain.speech.lines import Wearer
from domain.speech.words import Word, plain, read_words, stem, stems, written

SPEAKER = "Alex"  # what the model calls the wearer, whose own name may be a word like Will or May
LONGEST = 600  # characters; Bee's facts are a sentence
BRIEF = 5  # key words; up to here a fact makes one point, and every word of it matters
TERSE = 3  # key words; up to here a line may say the fact without any of them
BRIEF_IN_ALL = 13  # words
MY_VERB = {"is": "am", "has": "have", "does": "do", "goes": "go", "are": "am", "were": "was"}
MINE = {"he": "i", "she": "i", "they": "i", "him": "me", "them": "me", "his": "my", "her": "my", "their": "my"}
MINE |= dict.fromkeys(("himself", "herself", "themself", "themselves"), "myself")
PLURAL = v.table("they them their themselves")
BETWEEN = v.ADVERBS | v.NEGATORS | {"longer"}  # may stand between a subject and its verb
# Bee's way of putting it, not the wearer's: nobody says "I mention that…".
REPORTING = re.compile(
    r"^I (?:mention|state|say|said|share|note|express|acknowledge|believe|think|feel|emphasize|agree)(?:d|ed)? that "
)
INTENDING = phrases(
    r"want\w*|hop\w+|plan\w*|aim\w*|goals?|dream\w*|aspir\w+|intend\w*|determined|committed|motivated|eager|keen"
    r"|going to",
    r"interest\w*|consider\w+|looking|excited|upcoming|next|future|soon|will|would|prepar\w+|seek\w*|offer\w*|willing",
)
OWN_THINGS = stems(v.table("favourite birthday hometown"))
PAST = phrases("ago|past|previously|an? (?:retired|ex)")
LIGHT = stems(v.table("like love enjoy prefer named called go make take use feel find own fan regularly known"))


@dataclass(frozen=True, repr=False)
class Claim:
    words: tuple[Word, ...]
    sentence: str
    subject: Subject
    keys: frozenset[str]  # the stems of its content words
    topics: frozenset[str]
    acts: frozenset[Act]  # a fact about a plan may rest on a line about one
    glosses: tuple[str, ...]
    reported: str | None  # in the third person, of SPEAKER

    @property
    def brief(self) -> bool:
        return len(self.keys) <= BRIEF and len(self.words) <= BRIEF_IN_ALL

    @property
    def terse(self) -> bool:
        return self.brief and len(self.keys) <= TERSE

    @property
    def about(self) -> frozenset[str]:
        """The stems of its grammatical subject."""
        return frozenset(word.stem for word in noun_phrase(self.words))

    @property
    def core(self) -> frozenset[str]:
        """What it is about: "jazz" of "enjoys jazz"."""
        return self.keys - LIGHT or self.keys

    @property
    def opening(self) -> frozenset[str]:
        """The first half of its keys."""
        keys = [word.stem for word in self.words if word.is_content]
        return frozenset(keys[: (len(keys) + 1) // 2])

    @property
    def verb(self) -> Word | None:
        at = len(noun_phrase(self.words)) if self.words and self.words[0].text != "i" else 1
        helpers = BETWEEN | {"do", "does"}
        return next((word for word in self.words[at:] if word.text not in helpers), None)

    @property
    def names(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.words if word.capital and word.is_content)

    @property
    def people(self) -> frozenset[str]:
        return frozenset(key for key in self.keys if key in RELATIONS or key in STRANGERS) | (self.names - TIMES)


@lru_cache(maxsize=4096)
def claim_of(fact_text: str, wearer: Wearer) -> Claim:
    words = tuple(_agreeing(_with_subject(list(_first_person(read_words(fact_text[:LONGEST]), wearer)))))
    sentence = REPORTING.sub("", written(words)).rstrip(".,") + "."
    said = clauses(words)
    acts = {mark.act for mark in marks(said) if mark} - {Act.QUESTION, Act.RETRACTED}
    if acts & {Act.WISH, Act.PLAN} or INTENDING.search(plain(words)):
        acts |= {Act.WISH, Act.PLAN}
    if any(word.is_past for word in words[1:2]) or PAST.search(plain(words)):
        acts.add(Act.USED_TO)
    glosses = glosses_of(plain(words))
    return Claim(
        words=words,
        sentence=sentence[0].upper() + sentence[1:],
        subject=(subject_of(said[0]) if said else None) or Subject.UNSTATED,
        keys=frozenset(word.stem for word in words if word.is_content),
        topics=topics_of([*words, *read_words(" ".join(glosses))]),
        acts=frozenset(acts),
        glosses=glosses,
        reported=_reported(fact_text[:LONGEST], words),
    )


def _reported(fact_text: str, words: Sequence[Word]) -> str | None:
    """Bee's own wording, from the wearer's name on, or from where it left the name out."""
    if len(words) < 2 or words[0].text not in ("i", "my") or fact_text[:2] in ("I ", "I'", "I’", "My"):
        return None
    rest = fact_text[next((word.start for word in words[1:] if word.end), 0) :].rstrip(". ")
    link = "'s" if words[0].text == "my" else "" if words[1].end else " is"
    return f"{SPEAKER}{link} {rest[:1].lower()}{rest[1:]}."


def _first_person(words: Sequence[Word], wearer: Wearer) -> Iterator[Word]:
    first, last = ([word.text for word in read_words(name or "")] for name in (wearer.first_name, wearer.last_name))
    titles = [
        title for title in (first + last, first, ["the", "user"], ["user"], ["the", "wearer"], ["wearer"]) if title
    ]
    texts = [word.text for word in words] + [""]
    at, others, plurals = 0, False, False
    while at < len(words):
        word = words[at]
        size = next((len(title) for title in titles if texts[at : at + len(title)] == title), 0)
        if size and (at == 0 or word.capital or texts[at] == "the"):  # "Will will…", "a power user"
            at += size + (texts[at + size] == "'s")
            acts = at < len(words) and (words[at].is_verb or texts[at] in v.AUXILIARIES) and texts[at] != "like"
            yield words[at - 1].reworded("my" if texts[at - 1] == "'s" else "i" if acts or word is words[0] else "me")
            continue
        at += 1
        possessive = word.text in ("his", "her", "their") and at < len(words) and not word.after
        possessive = possessive and texts[at] not in v.PREPOSITIONS | v.DETERMINERS | v.CONJUNCTIONS
        theirs = plurals if word.text in PLURAL else others and not possessive
        if word.text in MINE and not theirs:
            yield word.reworded("me" if word.text == "her" and not possessive else MINE[word.text])
        else:
            yield word.reworded(word.text) if at == 1 and (word.is_verb or not word.is_content) else word
        others = (
            others
            or word.stem in RELATIONS
            or (bool(word.capital) and at > 1 and texts[at - 2] not in ("in", "at", "to"))
        )
        plurals = plurals or (word.is_content and word.text.endswith("s") and at > 2) or word.text in ("people", "and")


def _with_subject(words: list[Word]) -> list[Word]:
    """Bee drops the subject as a note-taker would: "Prefers tea", "Allergic to nuts", "Sister lives in Leeds"."""
    if not words or v.FIRST_PERSON.intersection(word.text for word in words[:1]):
        return words
    first = next((word for word in words if word.text not in BETWEEN and not word.text.endswith("ly")), words[0])
    phrase = list(takewhile(lambda word: word.is_content or word.text == "'s", words[1:4]))
    following = words[1 : len(phrase) + 2]
    finite = any(word.text in v.AUXILIARIES or (word.is_verb and word.text.endswith("s")) for word in following)
    verb = first.text in v.AUXILIARIES or (first.is_verb and first.text not in ("married", "retired", "divorced"))
    if first.stem in OWN_THINGS or (first.stem in RELATIONS and (finite or any(w.is_verb for w in following))):
        opening = ["my"]
    elif verb or (first.text.endswith("s") and not any(word.text in v.AUXILIARIES for word in following)):
        opening = ["i"]
    elif finite or any(word.text in v.FIRST_PERSON for word in words):
        return words
    else:
        opening = ["i", "am"]
    return [*(Word(text, stem(text)) for text in opening), words[0].reworded(words[0].text), *words[1:]]


def _agreeing(words: Sequence[Word]) -> Iterator[Word]:
    """ "I lives" becomes "I live", and so does a second verb after "and"."""
    expected = ""
    for word in words:
        if expected == "i" or (expected and (word.is_verb or word.text in MY_VERB) and words[0].text == "i"):
            yield word.reworded(_my_form(word.text)) if word.text not in BETWEEN and not word.capital else word
        else:
            yield word
        if word.text not in BETWEEN and not word.text.endswith("ly"):
            expected = word.text if word.text in ("i", "and", "but") else ""


def _my_form(verb: str) -> str:
    if verb in MY_VERB or verb == "was":
        return MY_VERB.get(verb, verb)
    return re.sub(r"(?<=ss|sh|ch|zz)es$|(?<=x)es$|(?<!s)s$", "", re.sub(r"(?<=..)ies$", "y", verb))
