"""What a candidate plainly states of the person that a fact is about.

The model never sees a question, a wish, a quotation or a clause about someone else, so it cannot be misled by one.
If the fact's words stand mostly in what was set aside, that is the objection.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from domain.receipts.candidates import Candidate
from domain.receipts.claim import Claim
from domain.receipts.findings import Subject
from domain.receipts.objections import objection
from domain.receipts.passages import Remark
from domain.receipts.referents import addressing, same_name
from domain.receipts.subjects import RELATIONS, SOMEONE_ELSE, noun_phrase
from domain.receipts.topics import topics_of
from domain.speech.acts import Act, phrases
from domain.speech.clauses import body
from domain.speech.vocabulary import FIRST_PERSON, table
from domain.speech.words import Word, plain, sentence, stems

ABOUT_OTHER = "about-someone-else"
REPAIR = phrases(r"(?:no )?(?:sorry|wait) i mean|no (?:sorry|wait|i mean|actually)|sorry no|wait no|or rather|i mean$")
TIME_OF_DAY = phrases(r"(?<=\d )[ap]m|mornings?|afternoons?|evenings?|nights?")
HOUSEHOLD = stems(table("child twin baby wife husband dog cat puppy kitten"))
LIKE_ME = phrases(r"like me|(?:so|as) (?:am|do|have|did) i|(?:i (?:am|do|have)|me) too|both of us|we both")
# A long fact often has a wish or a memory inside it, and the model weighs those well.
LEFT_TO_THE_MODEL = frozenset({Act.WISH, Act.PLAN, Act.USED_TO, Act.DOUBT})


@dataclass(frozen=True, repr=False)
class Reading:
    stated: Sequence[Word]
    subject: Subject
    objection: str | None

    @property
    def stems(self) -> set[str]:
        return {word.stem for word in self.stated}

    @property
    def premise(self) -> str:
        return sentence(self.stated)


def read(claim: Claim, candidate: Candidate) -> Reading:
    remarks = [remark for passage in candidate.window for remark in passage.remarks]
    shared = any(LIKE_ME.search(plain(remark.words)) for remark in remarks)
    punctuated = any("." in remark.words[-1].after for remark in remarks[1:] or remarks)
    stated: list[Word] = []
    aside: dict[str, set[str]] = {}
    for remark in remarks:
        reason, start = _set_aside(claim, remark, shared=shared)
        kept = remark.words[:start]
        if reason:
            aside.setdefault(reason, set()).update(word.stem for word in remark.words[start:])
        if kept and (not reason or any(word.is_content for word in kept)):
            stated += kept if punctuated and not reason else _with_stop(kept)
    stated, withdrawn = _repaired(stated)
    aside[Act.RETRACTED] = aside.get(Act.RETRACTED, set()) | withdrawn
    stated = _people_as_claimed(claim, _numbers_as_claimed(claim, _own_family(claim, stated)))
    listener = candidate.focus.listener
    if listener and candidate.mine and (named := next((w for w in claim.words if same_name(w, listener)), None)):
        stated = list(addressing(named, stated))

    heard = {word.stem for word in stated} & claim.core
    missing = {why: (its & claim.core) - heard for why, its in aside.items()}
    reason = max(missing, key=lambda why: (len(missing[why]), len(aside[why])))
    barred = not stated or len(missing[reason]) >= max(1, len(heard)) or (claim.brief and missing[Act.RETRACTED])
    anchor = max(remarks, key=lambda remark: len(claim.keys & {word.stem for word in remark.words}))
    subject = (
        Subject.NAMED if barred and reason == ABOUT_OTHER and anchor.subject is Subject.UNSTATED else anchor.subject
    )
    return Reading(stated, subject, str(reason) if barred else objection(claim, stated))


def _set_aside(claim: Claim, remark: Remark, *, shared: bool) -> tuple[str | None, int]:
    """Why the remark cannot bear the claim, and from which word on."""
    mark = remark.mark
    if mark and (mark.act in claim.acts or (mark.act in LEFT_TO_THE_MODEL and not claim.brief)):
        mark = None
    if (not mark or mark.start) and not shared and _of_someone_else(claim, remark):
        return ABOUT_OTHER, 0
    return (mark.act, mark.start) if mark else (None, len(remark.words))


def _of_someone_else(claim: Claim, remark: Remark) -> bool:
    """Whether the remark says of another what the claim says of the wearer."""
    if claim.subject is not Subject.FIRST_PERSON or remark.subject is Subject.FIRST_PERSON:
        return False
    subject = noun_phrase(body(remark.words))
    predicate = body(remark.words)[len(subject) :]
    about, told = {word.stem for word in subject}, {word.stem for word in predicate}
    if not predicate and remark.subject in SOMEONE_ELSE and not any(word.text in FIRST_PERSON for word in subject):
        return claim.brief and bool(about & claim.core)  # "how is your daughter", "learning Korean"
    # "Spiders terrify me", "they promoted me" and "Dev is my manager" are still about the speaker.
    mine = {"me", "us", "mine", "ours"} | ({"my"} if remark.subject is not Subject.RELATION else set())
    if any(word.text in mine for word in predicate) or (about & claim.core and not (claim.core - about) & told):
        return False
    if remark.subject is Subject.UNSTATED:  # a name in lower case is any noun that the claim has no use for
        stranger = any(word.is_content for word in subject) and not about & claim.keys
        return stranger and claim.core <= told and not topics_of(subject) & claim.topics
    if not claim.brief or about & claim.people or (claim.people & told & RELATIONS and "you" in about):
        return False
    if remark.subject is Subject.RELATION and not claim.core & told:
        return not claim.topics & topics_of(subject)  # "my wife is late" does say "is married"
    has_my_verb = claim.verb is not None and claim.verb.stem in told
    return has_my_verb or (not claim.people & RELATIONS and (not claim.people or claim.core <= told))


def _own_family(claim: Claim, stated: Sequence[Word]) -> list[Word]:
    """At home, "the twins" and "the dog" are one's own."""
    own = {after.stem for word, after in pairwise(claim.words) if word.text == "my"} & HOUSEHOLD
    ahead = [word.stem for word in stated[1:]]
    return [w.reworded("my") if w.text == "the" and own & set(ahead[n : n + 1]) else w for n, w in enumerate(stated)]


def _numbers_as_claimed(claim: Claim, stated: Sequence[Word]) -> list[Word]:
    """The model cannot tell that 630 is 6:30, nor guess the "am" that nobody says."""
    spelling = {word.stem: word.text for word in claim.words if word.is_number}
    if not TIME_OF_DAY.search(plain(stated)):
        hours = (pair for pair in pairwise(claim.words) if pair[0].is_number and pair[1].text in ("am", "pm"))
        spelling |= {hour.stem: f"{hour.text}{half.text}" for hour, half in hours}
    return [replace(word, text=spelling[word.stem]) if word.stem in spelling else word for word in stated]


def _people_as_claimed(claim: Claim, stated: Sequence[Word]) -> list[Word]:
    """The model is only half sure that "my dad in leeds" is "my father in Leeds"."""

    def spelt(word: Word, like: Word) -> Word:
        if like.capital and like.text == word.text:
            return replace(word, capital=like.capital)
        one_each = word.stem in RELATIONS and not any(each.text.endswith(("s", "ren")) for each in (word, like))
        return replace(word, text=like.text) if one_each else word

    claimed = {word.stem: word for word in claim.words if word.is_content}
    return [spelt(word, claimed[word.stem]) if word.stem in claimed else word for word in stated]


def _with_stop(words: Sequence[Word]) -> list[Word]:
    """Punctuation where the transcriber left none helps the model."""
    last = words[-1]
    return [*words[:-1], replace(last, after=last.after.strip() or ("." if last.after else ","))]


def _repaired(words: list[Word]) -> tuple[list[Word], set[str]]:
    """ "On Tuesdays no sorry Thursdays" is "on Thursdays". Also gives the stems that were taken back."""
    text = plain(words)
    hit = REPAIR.search(text)
    at = text.count(" ", 0, hit.start()) if hit else 0
    if not hit or not at:
        return words, set()
    rest = words[at + len(hit.group().split()) :]
    # "Two kids no wait three" takes back the number.
    numbers = [n for n in range(max(0, at - 3), at) if words[n].is_number]
    if numbers and rest and rest[0].is_number:
        return [*words[: numbers[-1]], rest[0], *words[numbers[-1] + 1 : at], *rest[1:]], {words[numbers[-1]].stem}
    return [*words[: at - 1], *rest], {words[at - 1].stem}
