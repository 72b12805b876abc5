"""What derives from speech follows every line that it rests on, the question before an answer included.

Theory of operation. Whose a line is can change at any time, so we store where the lines were and ask the ledger at each
read. A fact is released if no line of the talk before it is withheld. Otherwise the lines that support it must all be
released, and so must one line for each of its words that anyone said.
"""

from collections.abc import Callable, Collection, Iterable

from domain.consent.outline import Outline
from domain.consent.voices import WEARER, Origin, origins
from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, Line, Standing, Voice

LINES_BEFORE, LINES_AFTER = 10, 2  # no reading of a line reaches further
MOST_VOICES = 3  # kept for one word of a fact


class Provenance(Frozen):
    talk: tuple[Outline, ...] = ()  # all the talk before a fact, or none if some of it is not known
    support: tuple[Origin, ...] = ()  # lines that are enough to support it
    words: tuple[tuple[Origin, ...], ...] = ()  # for each of its words that was said, lines that say it


def keeping(conversation: Conversation, kept: Callable[[int, Line], bool]) -> Conversation:
    """The other lines keep their place and their voice, and lose their words."""
    lines = (line if kept(index, line) else line.but(heard=Heard("")) for index, line in enumerate(conversation.lines))
    return conversation.only(tuple(lines))


def in_english(conversation: Conversation) -> Conversation:
    """What may be judged of it."""
    foreign = [origin.foreign for origin in origins(conversation)]
    return keeping(conversation, lambda index, _: not foreign[index]) if any(foreign) else conversation


def context_needed(
    excerpt: Excerpt, conversation: Conversation, holds: Callable[[Conversation], bool]
) -> tuple[Origin, ...]:
    """The lines around a quote that a reading of it may rest on. `holds` says if it stands on only some of them."""
    placed = list(origins(conversation))
    quoted = [n for n, origin in enumerate(placed) if excerpt.has(origin.key, origin.label)]
    near = slice(max(0, quoted[0] - LINES_BEFORE), quoted[-1] + 1 + LINES_AFTER)
    window, speaker = conversation.only(conversation.lines[near]), conversation.lines[quoted[0]]
    heard = {line.voice for line in window.lines if not line.blank}
    released = {voice for voice in heard if voice.standing is Standing.CONSENTED}

    def enough(voices: Collection[Voice]) -> bool:
        return holds(keeping(window, lambda _, line: line.voice in voices))

    fewer = (frozenset({speaker.voice}), frozenset({speaker.voice, *released}))
    voices = next((each for each in dict.fromkeys(fewer) if each >= heard or enough(each)), heard)
    around = zip(window.lines, placed[near], strict=True)
    needed = [(line.voice, at) for line, at in around if line.voice in voices and not line.blank]
    # The nearest to either end stand for a voice's other lines, so that what is stored stays small.
    others = [(voice, at) for voice, at in needed if not excerpt.has(at.key, at.label)]
    ends = ({(voice, at.label): at for voice, at in order}.values() for order in (others, others[::-1]))
    return tuple(dict.fromkeys(at for end in ends for at in end))


def speakers_of_a_word(said: Iterable[tuple[Voice, Origin]]) -> tuple[Origin, ...]:
    """One line for each of a few voices: the most consenting, who may release it, and the least, who may not."""
    by_voice = {(voice, origin.label): origin for voice, origin in said}
    ranked = sorted(by_voice, key=lambda key: (list(Standing).index(key[0].standing), key[0] != WEARER))
    kept = ranked[:1] if ranked and ranked[0][0] == WEARER else [*ranked[:1], *ranked[1:][1 - MOST_VOICES :]]
    return tuple(by_voice[key] for key in kept)
