"""A sentence sent to be checked, as it would be said."""

import re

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


def with_system(scene: Scene) -> str:
    """A sentence that opens with a property, such as "Timeout is 30s", gains the only system that has one."""
    sentence, start = scene.passage.lines[0].heard.text, int(scene.passage.word(0) == "the")
    opening = [use for use in scene.uses if use.term.role == "property" and use.span.start == start]
    end = max((use.span.end for use in opening), default=0)
    owners = {use.term.system for use in opening if use.span.end == end}
    if scene.systems or len(owners) != 1:
        return sentence
    label = scene.registry.systems[owners.pop()].label.removeprefix("The ")
    return f"the {label} {sentence[scene.passage.words[start].start :]}"
