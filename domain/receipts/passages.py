"""A conversation, read once into the pieces that a fact may have come from.

A *turn* is one voice speaking on, even past a short interruption that cut a sentence. A turn is made of *remarks*:
clauses, each with its subject and its speech act. A *passage* is a sentence's worth of remarks, and is what we index.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from domain.receipts.answers import restate
from domain.receipts.findings import Subject
from domain.receipts.referents import listener_of, with_referents
from domain.receipts.subjects import brings_up_another, subjects
from domain.receipts.topics import topics_of
from domain.speech.acts import Mark, is_question, marks, phrases
from domain.speech.clauses import CONTINUING, Clause, clauses, dangles, ends_sentence
from domain.speech.excerpt import MOST_WORDS, Excerpt, excerpt
from domain.speech.lines import Conversation, Line, Whose
from domain.speech.vocabulary import table
from domain.speech.words import Word, plain, read_words

LONGEST_INTERRUPTION = 6  # words
LONGEST_PASSAGE = 28  # words
PROMPT = 8  # clauses
LISTENING = table("yeah yes yep right okay ok sure mhm hm huh oh go on")
SEARCHING = phrases(
    r"(?:oh |hang on )?(?:what (?:is|was) (?:it called|(?:the|its|his|her) (?:\w+ )?(?:word|name))(?: again)?"
    r"|what (?:do|would) (?:you|they) call (?:it|them)|let me (?:think|see)|how (?:do|shall) i put (?:it|this))",
    r"(?:believe|like) it or not|if you (?:can believe (?:it|that)|must know)|would you believe(?: it)?",
    r"^(?:hang on|hold on|one sec(?:ond)?|sorry|wait|you know|like)$",
)


@dataclass(frozen=True, slots=True, repr=False)
class Remark:
    words: Clause
    subject: Subject
    mark: Mark | None


@dataclass(eq=False, repr=False)
class Passage:
    conversation: Conversation
    remarks: tuple[Remark, ...]
    turn: list["Passage"]
    place: int  # in the turn
    prompt: frozenset[str]  # the stems of the turn before
    listener: Word | None  # the name of the wearer's "you", where there is only one
    words: tuple[Word, ...] = field(init=False)
    terms: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.words = tuple(word for remark in self.remarks for word in remark.words)
        self.terms = frozenset(word.stem for word in self.words if word.is_content) | topics_of(self.words)

    @property
    def line(self) -> Line:
        return self.conversation.lines[self.words[0].line]

    @property
    def mine(self) -> bool:
        return self.line.voice.whose is Whose.WEARER

    @property
    def when(self) -> tuple[datetime, int, int]:
        """Orders passages as they were spoken, even where lines have no times of their own."""
        return self.line.at, self.words[0].line, self.place

    def around(self, reach: int) -> Sequence["Passage"]:
        return self.turn[max(0, self.place - reach) : self.place + reach + 1]

    def quote(self, keys: frozenset[str]) -> Excerpt:
        """The stretch with most of `keys`, from the start of its clause and never across another voice's line."""
        lines = self.conversation.lines
        spoken = {word.line for word in self.words}
        best: list[Word] = []
        for start in range(len(self.words)):
            run = list(self.words[start : start + MOST_WORDS - 3])
            gap = next((n for n in range(run[0].line, run[-1].line) if n not in spoken), len(lines))
            run = [word for word in run if word.line < gap]
            if not best or len(keys & {word.stem for word in run}) > len(keys & {word.stem for word in best}):
                best = run
        first, last = min(word.line for word in best), max(word.line for word in best)
        before_last = sum(len(line.heard.text) + 1 for line in lines[first:last])
        return excerpt(self.conversation.id, lines[first : last + 1], best[0].start, before_last + best[-1].end)


class Passages:
    """One conversation's passages, indexed by stem and by topic."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.all: list[Passage] = []
        self.index: dict[str, list[Passage]] = defaultdict(list)
        heard: list[Clause] = []
        turns = _turns(conversation.lines)
        listener = listener_of(conversation, turns)
        for words in turns:
            said = with_referents(clauses(words), heard)
            turn: list[Passage] = []
            prompt = frozenset(word.stem for clause in heard[-PROMPT:] for word in clause)
            for remarks in _sentences(_remarks(said, heard)):
                turn.append(Passage(conversation, remarks, turn, len(turn), prompt, listener))
            self.all += turn
            heard = said
        for passage in self.all:
            for term in passage.terms:
                self.index[term].append(passage)


def _turns(lines: Sequence[Line]) -> list[list[Word]]:
    turns: list[list[Word]] = []
    for number, line in enumerate(lines):
        words = _without_searching(read_words(line.heard.text, number))
        if not words:
            continue
        mine = [line.continues(lines[turn[-1].line]) for turn in turns[-2:]]
        if mine[-1:] == [True]:
            turns[-1] += words
        elif mine == [True, False] and _cut_off(turns[-2], turns[-1], words):
            turns[-2:] = [turns[-1], turns[-2] + words]
        else:
            turns.append(words)
    return turns


def _without_searching(words: list[Word]) -> list[Word]:
    """ "I take, what's it called, metformin" is "I take metformin"."""
    text = plain(words)
    if not (hit := SEARCHING.search(text)):
        return words
    start = text.count(" ", 0, hit.start())
    return [*words[:start], *words[start + len(hit.group().split()) :]]


def _cut_off(before: Sequence[Word], interruption: Sequence[Word], after: Sequence[Word]) -> bool:
    if len(interruption) > LONGEST_INTERRUPTION or after[0].text in ("i", "yes", "yeah", "no"):
        return False
    last = clauses(before[-LONGEST_PASSAGE:])[-1]
    if is_question(last) or any(word.text == "you" for word in last[:3]):  # then it was an answer
        return False
    carries_on = after[0].text in CONTINUING | {"he", "she", "and", "but"}
    return dangles(last) or (carries_on and all(word.text in LISTENING for word in interruption))


def _remarks(said: Sequence[Clause], heard: Sequence[Clause]) -> list[Remark]:
    # "How is your sister", "moved to Leeds": a reply with no subject keeps the one it was given.
    before = Subject.OTHER if heard and brings_up_another(heard[-1]) else Subject.UNSTATED
    restated = restate(heard, said)
    whole = [restated, *said] if restated else said
    return [Remark(*parts) for parts in zip(whole, subjects(whole, before), marks(whole), strict=True)]


def _sentences(remarks: Sequence[Remark]) -> Iterator[tuple[Remark, ...]]:
    start, size = 0, 0
    for at, remark in enumerate(remarks):
        if size and size + len(remark.words) > LONGEST_PASSAGE:
            yield tuple(remarks[start:at])
            start, size = at, 0
        size += len(remark.words)
        restated = at == 0 and len(remarks) > 1 and remark.words[-1].start == remarks[1].words[0].start
        if (ends_sentence(remark.words) and not restated) or at == len(remarks) - 1:
            yield tuple(remarks[start : at + 1])
            start, size = at + 1, 0
