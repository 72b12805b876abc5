"""Conversations and pairs of facts as examples, each in a mechanical variant drawn at random."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random

from domain.receipts.wording import statement
from domain.speech.heard import Heard
from domain.speech.lines import Line, Voice, Wearer, Whose
from domain.speech.reader import Answer, Query, Turn, Who, Window
from domain.speech.windows import REACH, Piece, around, gathered, pieces
from training.cases import LabelledFact, Pair, Talk
from training.example import NOT_ASSERTED, Example, example

WEARER = Wearer(id=1, first_name="Robin", last_name="Okafor")
WHENEVER = datetime(2026, 1, 1, tzinfo=UTC)
UNLABELLED, UNPUNCTUATED, NARROWED, VOICES_SWAPPED, PART_ADDED = 0.15, 0.2, 0.6, 0.1, 0.5  # how often each is drawn
WHY_NOT = {
    "opposite": (Answer.DENIES,),
    "invented": (Answer.UNRELATED,),
    **{answer.value: (answer,) for answer in NOT_ASSERTED},
}
NEEDS_WHAT_FOLLOWS = {"split", "joke", "retracted", "quotation", "supposition", "doubt", "used-to", "question"}


def from_talk(talk: Talk, rng: Random) -> Iterator[Example]:
    for fact in talk.facts:
        labelled = rng.random() > UNLABELLED
        talked = _pieces(talk, labelled, bare=rng.random() < UNPUNCTUATED)
        said = statement(fact.text, WEARER)
        at = _nearest(talked, fact.lines[:1], said)
        own = talk.lines[talked[at].number][0] == "R"
        if fact.true and not own:
            continue
        if fact.kind == "gathered":
            yield from _gathered(talk, talked, fact, rng)
            continue
        narrow = fact.kind not in NEEDS_WHAT_FOLLOWS and len(fact.lines) <= 1 and rng.random() < NARROWED
        window = around(talked, at, *((1, 0) if narrow else ()))
        if fact.kind == "other-voice":
            if not own and rng.random() < 0.5:  # the reader only says that this speaker said it
                yield example(Query(window, said), Answer.ASSERTS)
            else:
                yield from _from_beside(talk, talked, at, fact)
        elif fact.true:
            yield example(Query(window, said), Answer.ASSERTS)
            if rng.random() < VOICES_SWAPPED:
                yield from _from_beside(talk, talked, at, fact)
        elif own or fact.kind in ("question", "about-someone-else"):
            yield example(Query(window, said), *WHY_NOT.get(fact.kind, NOT_ASSERTED))


def from_elsewhere(talk: Talk, rng: Random) -> Iterator[Example]:
    """A search also brings up lines that have nothing to do with the fact."""
    talked, fact = _pieces(talk, labelled=True, bare=False), rng.choice(talk.facts)
    far = [
        at
        for at, piece in enumerate(talked)
        if piece.line.label == "R" and all(abs(piece.number - line) > REACH + 1 for line in fact.lines)
    ]
    if far:
        query = Query(around(talked, rng.choice(far), 1, 1), statement(fact.text, WEARER))
        yield example(query, Answer.UNRELATED)


def from_pair(pair: Pair, rng: Random) -> Iterator[Example]:
    def query(one: str, other: str) -> Query:
        return Query((Turn(Who.WRITTEN, statement(one, WEARER)),), statement(other, WEARER))

    either = query(*rng.sample([pair.older, pair.newer], 2))
    if pair.kind == "same":
        yield example(either, Answer.ASSERTS)
    elif pair.kind == "conflict":
        yield example(either, Answer.DENIES)
    elif pair.kind == "adds":
        yield example(query(pair.older, pair.newer), Answer.OVERREACH)
    else:
        yield example(either, *(answer for answer in NOT_ASSERTED if answer is not Answer.DENIES))


def _gathered(talk: Talk, talked: list[Piece], fact: LabelledFact, rng: Random) -> Iterator[Example]:
    """A long fact holds of all its remarks together, and not of remarks about something else."""
    said = statement(fact.text, WEARER)
    own = [piece for piece in talked if talk.lines[piece.number][0] == "R"]
    remarks = [piece for piece in own if piece.number in fact.lines]
    yield example(Query(gathered(remarks), said), Answer.ASSERTS)
    rest = [piece for piece in own if piece.number not in fact.lines]
    if rest and len(remarks) > 1 and rng.random() < PART_ADDED:
        weakest = min(remarks, key=lambda piece: _shared(piece.text, said))
        yield example(Query(gathered([weakest, rng.choice(rest)]), said), Answer.OVERREACH, Answer.UNRELATED)


def _from_beside(talk: Talk, talked: list[Piece], at: int, fact: LabelledFact) -> Iterator[Example]:
    """The same words are no evidence about the next speaker."""
    if at + 1 < len(talked) and talk.lines[talked[at + 1].number][0] != talk.lines[talked[at].number][0]:
        window: Window = around(talked, at + 1, after=0)
        agrees = re.search(r"\b(too|same|also|as well|so (do|am|have)|neither|nor)\b", window[-1].text.lower())
        if not agrees:
            yield example(Query(window, statement(fact.text, WEARER)), Answer.UNRELATED, Answer.SOMEONE_ELSE)


def _pieces(talk: Talk, labelled: bool, bare: bool) -> list[Piece]:
    def line(speaker: str, text: str) -> Line:
        heard = Heard(re.sub(r"[.,?!;:\"](?!\d)", "", text).lower() if bare else text)
        voice = Voice(whose=Whose.OTHER if labelled else Whose.NOBODY)
        return Line(label=speaker, spoken_at=None, at=WHENEVER, heard=heard, voice=voice)

    return pieces([line(*each) for each in talk.lines])


def _nearest(talked: list[Piece], lines: tuple[int, ...], said: str) -> int:
    """The piece of those lines, or else of the wearer's, with most of the statement's words."""
    places = [at for at, piece in enumerate(talked) if piece.number in lines]
    places = places or [at for at, piece in enumerate(talked) if piece.line.label == "R"] or [0]
    return max(places, key=lambda at: _shared(talked[at].text, said))


def _shared(text: str, said: str) -> int:
    ours, theirs = ({word[:5] for word in re.findall(r"\w{4,}", each.lower())} for each in (text, said))
    return len(ours & theirs)
