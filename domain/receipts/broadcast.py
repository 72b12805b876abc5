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

from domain.receipts.broadcast_phrases import FORMULAS, HABITS, Phrasebook
from domain.receipts.broadcast_summary import says_playing
from domain.receipts.findings import Signal
from domain.speech.lines import Conversation, Line, Whose

LIKELY = 3.0
PASSAGE_LINES = 40

SURE, HINT = 2.0, 0.7  # for each different phrase
MOST_FOR_PHRASING = 4.5  # for each cue

# Points for each use in a hundred words, and the rate past which more says nothing new.
CADENCE = {
    "address": (0.2, 9.0),
    "challenge": (0.4, 3.0),
    "command": (0.6, 3.0),
    "entrance": (1.0, 2.5),
    "feeling": (0.7, 2.0),
    "backchannel": (-0.3, 5.0),
    "hedge": (-0.4, 5.0),
    "run-on": (-0.2, 5.0),
    "pleasantry": (-0.8, 4.0),
    "errand": (-1.0, 3.0),
    "long-word": (-0.3, 6.0),
}
CADENCE_WORDS = 140  # in fewer words, rates are mostly chance and count for less
MOST_AGAINST = -1.0  # hosts ramble too

Cues = dict[str, float]
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|#")
_DIGITS = re.compile(r"\d+")
_FORMULAS = Phrasebook(
    {f"{cue} {kind}": phrases for cue, kinds in FORMULAS.items() for kind, phrases in enumerate(kinds)}
)
_HABITS = Phrasebook(HABITS)


def signal(conversation: Conversation) -> Signal:
    lines = () if conversation.is_voice_note else conversation.lines
    count = max(1, round(len(lines) / PASSAGE_LINES))
    passages = [_passage(lines[len(lines) * n // count : len(lines) * (n + 1) // count]) for n in range(count)]
    cues = sorted(passages, key=lambda each: -sum(each.values()))[(count - 1) // 3]
    if conversation.summary and not conversation.is_voice_note and says_playing(conversation.summary.text):
        cues["summary-says-playing"] = 4.4
    points = sum(cues.values())
    score = 1 / (1 + math.exp(LIKELY - points))
    return Signal(likely=points >= LIKELY, score=round(score, 2), cues=tuple(sorted(cues, key=lambda c: -cues[c])))


def _passage(lines: Sequence[Line]) -> Cues:
    said = [_words(line) for line in lines if not _in_the_room(line)]
    phrasing, cadence = _phrasing(said), _cadence(said)
    # Dictation and cleanly transcribed meetings are fluent too, so delivery only backs up a formula.
    delivery = _delivery(said) if sum(phrasing.values()) > HINT else {}
    return _voices(lines) | phrasing | cadence | delivery


def _words(line: Line) -> list[str]:
    text = _DIGITS.sub("#", line.heard.text.lower().replace("’", "'").replace("%", " percent"))
    return ["^", *_WORD.findall(text), "$"]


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
    return {"real-known-voices": -1.5} if known > 0.3 else {"unfamiliar-voices": 0.3}


def _phrasing(said: Sequence[Sequence[str]]) -> Cues:
    cues: Cues = {}
    for name, _ in {found for words in said for found in _FORMULAS.find(words)}:
        cue, kind = name.split()
        cues[cue] = min(MOST_FOR_PHRASING, cues.get(cue, 0) + (SURE, HINT)[int(kind)])
    return dict(sorted(cues.items()))


def _cadence(said: Sequence[Sequence[str]]) -> Cues:
    """Scripted people confront each other in short, plain, finished lines. Real ones hedge, agree and trail off."""
    total = sum(len(words) - 2 for words in said)
    uses = Counter(name for words in said for name, _ in _HABITS.find(words))
    uses["long-word"] = sum(len(word) > 8 for words in said for word in words)
    points = sum(weight * min(most, 100 * uses[habit] / max(total, 1)) for habit, (weight, most) in CADENCE.items())
    points *= min(1, total / CADENCE_WORDS) ** 2
    if points >= 1:
        return {"scripted-cadence": points}
    return {"real-rambling": max(MOST_AGAINST, points / 3)} if points <= -1 else {}


def _delivery(said: Sequence[Sequence[str]]) -> Cues:
    """A presenter is never interrupted, and a song comes round again."""
    cues: Cues = {}
    if len(said) >= 8 and sum(len(words) - 2 > 3 for words in said) >= 0.8 * len(said):
        cues["uninterrupted-delivery"] = 1.0
    repeated = [words for words, times in Counter(map(tuple, said)).items() if times > 1 and len(words) - 2 > 4]
    if repeated:
        cues["refrain"] = min(2.8, 0.7 * len(repeated))
    return cues
