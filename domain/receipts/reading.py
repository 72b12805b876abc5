"""What a candidate plainly states of the person that a fact is about.

The model never sees a question, a wish, a quotation or a clause about someone else, so it cannot be misled by one.
If the fact's words stand mostly in what was set aside, that is the objection.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from domain.receipts.candidates import Candidate
from domain.receipts.claim import Claim
from domain.receipts.findings import Subject
from domain.receipts.objections import objection
from domain.receipts.passages import Remark
from domain.receipts.subjects import SOMEONE_ELSE
from domain.speech import vocabulary as v
from domain.speech.acts import Act, phrases
from domain.speech.words import Word, plain, written

ABOUT_OTHER = "about-someone-else"
REPAIR = phrases(r"(?:no )?(?:sorry|wait) i mean|no (?:sorry|wait|i mean|actually)|sorry no|wait no|or rather|i mean$")
LIKE_ME = phrases(r"like me|(?:so|as) (?:am|do|have|did) i|(?:i (?:am|do|have)|me) too|both of us|we both")
# A long fact often has a wish or a memory inside it, and the model weighs those well.
LEFT_TO_THE_MODEL = frozenset({Act.WISH, Act.PLAN, Act.USED_TO, Act.DOUBT})


@dataclass(frozen=True, repr=False)
class Reading:
    stated: Sequence[Word]
    subject: Subject
    objection: str | None

    @property
    def premise(self) -> str:
        text = written(self.stated).rstrip(",.")
        return f"{text[:1].upper()}{text[1:]}."


def read(claim: Claim, candidate: Candidate) -> Reading:
    remarks = [remark for passage in candidate.window for remark in passage.remarks]
    shared = any(LIKE_ME.search(plain(remark.words)) for remark in remarks)
    stated: list[Word] = []
    aside: dict[str, set[str]] = {}
    for remark in remarks:
        reason, start = _set_aside(claim, remark, shared=shared)
        kept = remark.words[:start]
        if reason:
            aside.setdefault(reason, set()).update(word.stem for word in remark.words[start:])
        if kept and (not reason or any(word.is_content for word in kept)):
            stated += [*kept[:-1], replace(kept[-1], after=_stop(kept[-1]))]
    stated, withdrawn = _repaired(stated)
    aside[Act.RETRACTED] = aside.get(Act.RETRACTED, set()) | withdrawn

    heard = {word.stem for word in stated} & claim.core
    reason, lost = max(
        ((why, (stems & claim.core) - heard) for why, stems in aside.items()), key=lambda each: len(each[1])
    )
    barred = (
        bool(lost) and len(lost) >= len(heard) or not stated or (claim.brief and bool((withdrawn & claim.keys) - heard))
    )
    anchor = max(remarks, key=lambda remark: len(claim.keys & {word.stem for word in remark.words}))
    return Reading(stated, anchor.subject, str(reason) if barred else objection(claim, stated))


def _set_aside(claim: Claim, remark: Remark, *, shared: bool) -> tuple[str | None, int]:
    """Why the remark cannot bear the claim, and from which word on."""
    mark, texts = remark.mark, {word.text for word in remark.words}
    marked = mark and mark.act not in claim.acts and (claim.brief or mark.act not in LEFT_TO_THE_MODEL)
    if mark and marked and not mark.start:
        return mark.act, 0
    elsewhere = remark.subject in SOMEONE_ELSE or remark.subject is Subject.SECOND_PERSON
    # "Spiders terrify me" and "they promoted me" are still about the speaker.
    involves_me = shared or texts & {"me", "us"} or (remark.subject is not Subject.RELATION and "my" in texts)
    if elsewhere and claim.brief and not claim.people and not involves_me and not _has_them(claim, remark):
        return ABOUT_OTHER, 0
    return (mark.act, mark.start) if mark and marked else (None, len(remark.words))


def _has_them(claim: Claim, remark: Remark) -> bool:
    """ "My wife is late" does say "is married": the relation is the evidence, and the rest is not."""
    return (
        remark.subject is Subject.RELATION
        and not claim.core & {word.stem for word in remark.words}
        and bool(claim.topics & {"@marriage", "@children", "@siblings", "@pets", "@grandchildren", "@home"})
    )


def _stop(last: Word) -> str:
    """Punctuation where the transcriber left none helps the model."""
    return last.after.strip() or ("." if last.after else "" if last.text in v.FUNCTION_WORDS else ",")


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
