"""Whether a conversation looks like a broadcast.

Theory of operation: named cues add or take away points, and `LIKELY` points make a broadcast. The points are set by
judgement, not fitted, since a fitted model learns the shows it was given. A cue whose name begins with `real-` counts
against. Only lines that could have come from a loudspeaker are read, so the wearer quoting an advert fires nothing.

A long conversation is judged in passages, and takes the points that a third of them reach. One advert does not make a
broadcast of a whole day, and length alone gives a chance phrase no more chances.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence

from domain.receipts.broadcast_phrases import FORMULAS, HABITS, TALK_OF_MEDIA, Phrasebook
from domain.receipts.broadcast_summary import summary_cues
from domain.receipts.findings import Signal
from domain.speech.lines import Conversation, Line, Whose

LIKELY = 3.0
PASSAGE_LINES = 40

SUMMARY = {"summary-says-playing": 4.4, "summary-says-music": 1.5}  # people talk over music

SURE, HINT = 2.0, 0.7  # for each different phrase
MOST_FOR_PHRASING = 4.5  # for each cue
SHORT_WORDS, SHORT_WEIGHT = 100, 1.4  # a few lines hold a formula by chance less often than forty do

# Points for each use in a hundred words, from the rate that says nothing up to the rate that says it all.
CADENCE = {
    "address": (0.24, 0, 9),
    "challenge": (0.4, 0, 3),
    "command": (0.6, 0, 3),
    "entrance": (1.0, 0, 2.5),
    "feeling": (0.7, 0, 2),
    "backchannel": (-0.3, 0, 5),
    "hedge": (-0.4, 0, 5),
    "run-on": (-0.2, 0, 5),
    "pleasantry": (-1.4, 0.8, 4),
    "errand": (-1.0, 0.5, 5),
    "long-word": (-0.3, 0, 6),
}
CADENCE_WORDS = 140  # in fewer words, rates are mostly chance and count for less
CADENCE_AGAINST_A_SUMMARY = 2.0  # lively talk sounds scripted too, so it cannot by itself overrule Bee's summary
MOST_AGAINST = -1.0  # hosts ramble too

NARRATED, NARRATED_WORDS = 2.5, 60

Cues = dict[str, float]
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|#")
_DIGITS = re.compile(r"\d+")
_FORMULAS = Phrasebook(
    {f"{cue} {kind}": phrases for cue, kinds in FORMULAS.items() for kind, phrases in enumerate(kinds)}
)
_HABITS = Phrasebook(HABITS | {"talk-of-media": TALK_OF_MEDIA})


def signal(conversation: Conversation) -> Signal:
    lines = () if conversation.is_voice_note else conversation.lines
    count = max(1, round(len(lines) / PASSAGE_LINES))
    passages = [_passage(lines[len(lines) * n // count : len(lines) * (n + 1) // count]) for n in range(count)]
    cues = sorted(passages, key=lambda each: -sum(each.values()))[(count - 1) // 3]
    if conversation.summary and not conversation.is_voice_note:
        playing = summary_cues(conversation.summary.text)
        cues |= {cue: SUMMARY[cue] for cue in sorted(playing)}
        if "scripted-cadence" in cues and not playing:
            cues["scripted-cadence"] = min(cues["scripted-cadence"], CADENCE_AGAINST_A_SUMMARY)
    points = sum(cues.values())
    score = 1 / (1 + math.exp(LIKELY - points))
    return Signal(likely=points >= LIKELY, score=round(score, 2), cues=tuple(sorted(cues, key=lambda c: -cues[c])))


def _passage(lines: Sequence[Line]) -> Cues:
    said = [_words(line) for line in lines if not _in_the_room(line)]
    uses = Counter(name for words in said for name, _ in _HABITS.find(words))
    phrasing = _phrasing(said)
    cues = _voices(lines) | phrasing | _cadence(said, uses) | _refrain(said)
    delivery = _delivery(said, uses)
    # Dictation and cleanly transcribed meetings are fluent too, so delivery only backs up formulas.
    if sum(phrasing.values()) >= 2 * HINT or "video-phrasing" in phrasing or (phrasing and sum(delivery.values()) > 1):
        cues |= delivery
    if "monologue" in cues:  # people ramble to a camera
        cues.pop("real-rambling", None)
    if delivery and _is_narrated(said, uses):
        cues["third-person-narration"] = cues.get("third-person-narration", 0) + NARRATED
    if phrasing and uses["talk-of-media"]:
        cues["real-talk-of-media"] = -1.0
    return cues


def _words(line: Line) -> list[str]:
    text = _DIGITS.sub("#", line.heard.text.lower().replace("’", "'").replace("%", " percent"))
    return ["^", *_WORD.findall(text), "$"]


def _length(said: Sequence[Sequence[str]]) -> int:
    return sum(len(words) - 2 for words in said)


def _in_the_room(line: Line) -> bool:
    """The wearer, or someone Bee knows by name. A numbered cluster may be an actor."""
    named = line.voice.whose is Whose.OTHER and not line.label[-1:].isdigit()
    return named or line.voice.whose is Whose.WEARER


def _voices(lines: Sequence[Line]) -> Cues:
    if not lines:
        return {}
    if 2 * sum(line.voice.whose is Whose.BROADCAST for line in lines) >= len(lines):
        return {"marked-as-broadcast": 10.0}
    known = sum(map(_in_the_room, lines)) / len(lines)
    if known > 0.8:
        return {"real-known-voices": -5.0}
    return {"real-known-voices": -1.5} if known > 0.3 else {"unfamiliar-voices": 0.5}


def _phrasing(said: Sequence[Sequence[str]]) -> Cues:
    cues: Cues = {}
    weight = SHORT_WEIGHT if _length(said) < SHORT_WORDS else 1
    for name, _ in {found for words in said for found in _FORMULAS.find(words)}:
        cue, kind = name.split()
        cues[cue] = min(MOST_FOR_PHRASING, cues.get(cue, 0) + weight * (SURE, HINT)[int(kind)])
    return dict(sorted(cues.items()))


def _cadence(said: Sequence[Sequence[str]], uses: Counter[str]) -> Cues:
    """Scripted people confront each other in short, plain, finished lines. Real ones hedge, agree and trail off."""
    total = _length(said)
    uses["long-word"] = sum(len(word) > 8 for words in said for word in words)
    points = sum(
        weight * max(0, min(most, 100 * uses[habit] / max(total, 1)) - usual)
        for habit, (weight, usual, most) in CADENCE.items()
    )
    points *= min(1, total / CADENCE_WORDS) ** 2
    if points >= 1:
        return {"scripted-cadence": points}
    return {"real-rambling": max(MOST_AGAINST, points / 3)} if points <= -1 else {}


def _delivery(said: Sequence[Sequence[str]], uses: Counter[str]) -> Cues:
    """Nobody interrupts a presenter, and nobody answers someone who is talking to a camera."""
    interruptions = max(uses["reply"], sum(len(words) - 2 <= 3 for words in said))
    if len(said) < 6 or interruptions > 0.25 * len(said):
        return {}
    length = _length(said)
    unanswered = uses["backchannel"] <= 0.05 * len(said) and uses["pleasantry"] <= 0.012 * length
    alone = len(said) >= 20 and uses["self"] > 0.045 * length and unanswered
    if alone:
        return {"uninterrupted-delivery": 1.0, "monologue": 1.0}
    polished = len(said) >= 8 and _to_the_room(uses) <= 0.015 * length
    return {"uninterrupted-delivery": 2.0 if polished else 1.0}


def _to_the_room(uses: Counter[str]) -> int:
    return sum(uses[habit] for habit in ("reply", "backchannel", "hedge", "pleasantry", "errand"))


def _is_narrated(said: Sequence[Sequence[str]], uses: Counter[str]) -> bool:
    """People in a room can hardly get through a minute without an "I", a "you", a hedge or an answer."""
    return _length(said) >= NARRATED_WORDS and uses["person"] + _to_the_room(uses) <= 0.025 * _length(said)


def _refrain(said: Sequence[Sequence[str]]) -> Cues:
    """A song's whole lines come round again. One line may only have been misheard and repeated."""
    repeats = [times for words, times in Counter(map(tuple, said)).items() if times > 1 and len(words) - 2 > 4]
    if not repeats:
        return {}
    return {"refrain": 3.0 if len(repeats) > 1 and 3 * sum(repeats) > len(said) else HINT}
