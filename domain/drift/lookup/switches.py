"""A switch in a sentence: the words that name it, and those that say on or off."""

import re
from collections.abc import Iterator, Sequence

from domain.drift.hearing.literals import Literal
from domain.drift.hearing.passage import Span
from domain.drift.hearing.switches import STATES, is_flag
from domain.drift.lookup.found import Found
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.signs import SOME
from domain.drift.registry import Property, Topic

DECIDES = frozenset(("not", "no", "never", "without", "allowed", "mandatory", "required", "enforced"))
AFTER_ON = ("for", "in", "by", "at", "on", "and", "but", "so", "because", "now", "right", "out", "across", "too")
TURNS = ("turned", "switched", "turn", "turns")
_PLAIN_STATES = {"on": True, "enabled": True, "off": False, "disabled": False}
_TURNS_ROUND = re.compile(r"\b(?:not?|never|neither|nor|without|disabl\w+|skip\w*|except|\w+n['’]t)\b")
_DEPLOYED = ("deployed", "installed", "created", "included")
_ASSIGNED = re.compile(r"(?:is |is set to |set to |defaults to )?([01yn]|true|false)\b")
_IS_SWITCHED = re.compile(
    r"(?:\w+ )?(?:is|are|'s|defaults) (?:(?:not|still|turned|switched|set|to) )*"
    r"(?:on|off|enabled|disabled|true|false)\b"
)


def switch(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    """The words that name it stand in for a value."""
    called = sentence.of_system(topic.system) if is_flag(prop) else sentence.of_property(topic)
    if called.total < SOME:
        return
    at = sentence.pieces[max(called.explained, key=lambda n: (called.explained[n], n))].at
    span = called.whole or Span(at, at + 1)
    literal, passage = Literal(topic, True, "on", span), sentence.scene.passage
    clause = sentence.clause_of(Span(at, at + 1))
    is_given = bool(_IS_SWITCHED.match(" ".join(passage.texts[span.end : span.end + 5])))
    if called.whole and (written := _as_written(sentence, prop, span)) is not None:
        yield Found(literal, is_given=is_given, written=written)
        return
    is_stated = any(_is_a_state(sentence, n) for n in clause)
    if not is_stated and sentence.in_keys.issuperset(called.explained) and not sentence.key_for(called):
        return  # it is a part of another key, as Postgres is of POSTGRES_HOST
    # "Autoscaling goes up to ten" and "Redis is slow" are about other things than whether these are on.
    is_of_a_system = bool(sentence.of_system(topic.system).explained.keys() - called.explained.keys())
    is_a_thing = (
        not is_flag(prop)
        and not is_of_a_system
        and all(sentence.as_systems.get(n, 0) >= each for n, each in called.explained.items())
    )
    if is_stated or not (is_a_thing or sentence.has_an_amount_beside(Span(at, at + 1))):
        is_decided = not DECIDES.isdisjoint(passage.texts) or passage.word(span.start - 1) in ("is", "are")
        state = _plain_state(sentence, clause)
        yield Found(literal, is_given=is_given, is_a_mention=not (is_stated or is_decided), state=state)


def _as_written(sentence: Sentence, prop: Property, name: Span) -> bool | None:
    """The state that `DISABLE_PROFILER is set to 1` gives the profiler. The reader is no good at these."""
    passage = sentence.scene.passage
    key = next((token for token in sentence.tokens if token.span.overlaps(name)), None)
    rest = " ".join(passage.texts[key.span.end : key.span.end + 5]) if key else ""
    if not key or "_" not in key.text or not (given := _ASSIGNED.match(rest)):
        return None
    parts = (each for each in sentence.pieces if key.span.start <= each.at < key.span.end and each.weight >= 1)
    if not all(each.text in prop.label.lower() for each in parts):  # it is another key, with a word more
        return None
    is_inverted = "disable" in key.text.lower() and "disable" not in prop.label.lower()
    return (given[1] in ("1", "true", "y")) != is_inverted


def _plain_state(sentence: Sentence, clause: Sequence[int]) -> bool | None:
    """The reader takes many an "is disabled" for on. Where another word may turn it round, it is left to the reader."""
    states = {sentence.scene.passage.word(at) for at in clause if _is_a_state(sentence, at)}
    others = " ".join(each.text for each in sentence.pieces if each.at in clause and each.text not in states)
    if len(states) != 1 or _TURNS_ROUND.search(others):
        return None
    return _PLAIN_STATES.get(states.pop())


def _is_a_state(sentence: Sentence, at: int) -> bool:
    """Not the "on" of "on port 80" or "on the cache"."""
    passage = sentence.scene.passage
    ends = passage.words[at].after or passage.word(at + 1) in AFTER_ON or passage.word(at - 1) in TURNS
    if passage.word(at) in _DEPLOYED:
        return bool(passage.words[at].after) or passage.word(at + 1) in ("by", "out")
    return passage.word(at) in STATES and (passage.word(at) != "on" or bool(ends))
