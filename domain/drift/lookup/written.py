"""A sentence sent to be checked, as it would be said."""

import re
from collections.abc import Iterable

from domain.drift.hearing.scene import Scene

_PREFACE = re.compile(
    r"""\W*(?: (?:(?:i|we)(?:['’]m|['’]re|['’]ll|\ am|\ are|\ will)?\ )?assum(?:e|ing)
             | (?:my|our|the)\ (?:working\ )?assumption\ is
             | (?:this|my|our|the)(?:\ \w+)?\ (?:assumes|expects)
          ):?\ (?:that\ )?""",
    re.IGNORECASE | re.VERBOSE,
)


def without_preface(sentence: str) -> str:
    """In talk, "assuming" or the like would make a hypothesis."""
    preface = _PREFACE.match(sentence)
    return sentence[preface.end() :] if preface else sentence


def with_system(scene: Scene, context: Iterable[Scene] = ()) -> str:
    """A sentence that opens with "it", or with one of its properties, gains the system that the context is about."""
    passage = scene.passage
    sentence, start = passage.lines[0].heard.text, int(passage.word(0) in ("the", "it", "its"))
    if scene.systems or start >= len(passage.words):
        return sentence
    opening = [use for use in scene.uses if use.term.role == "property" and use.span.start == start]
    end = max((use.span.end for use in opening), default=0)
    owners = {use.term.system for use in opening if use.span.end == end}
    about = next(filter(None, ({use.term.system for use in each.systems} for each in context)), set())
    owners = about if passage.word(0) in ("it", "its") else owners & about
    if len(owners) != 1:
        return sentence
    label = scene.registry.systems[owners.pop()].label.removeprefix("The ")
    return f"the {label} {sentence[passage.words[start].start :]}"
