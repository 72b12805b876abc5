"""A candidate as the reader gets it. The reader was trained on this wording, so a change here needs `make train`."""

import re
from itertools import groupby

from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import own_words
from domain.speech.reader import Query, Turn, Window, who

# In words. What follows the value's line is there for a correction.
BEFORE, AFTER, NEXT_LINES, AROUND_A_NAME = 16, 14, 8, 5
SLACK = 3  # a line is not cut for the sake of so few


def query(scene: Scene, candidate: Candidate) -> Query:
    return Query(_window(scene, candidate), _statement(scene, candidate))


def _statement(scene: Scene, candidate: Candidate) -> str:
    """In the speaker's words where it can be, so that the reader need not convert a unit or know an alias."""
    topic = candidate.topic
    system, prop = scene.registry.systems[topic.system], scene.registry.property(topic)
    subject = _name(scene, candidate.system) if candidate.subject is None else candidate.subject
    where = "".join(f", in {_name(scene, span)}" for span in candidate.scopes)
    opening = f"For {subject}{where}" if subject else f"Here{where}"
    if topic.column:
        return f"{opening}, there is a {candidate.said.lower()} column."
    name = own_words(system, prop.label)
    called = _name(scene, candidate.naming.span) if candidate.naming and candidate.named else prop.words[0]
    also = "" if called in name else f" ({called})"
    return f"{opening}, the {name}{also} is now {candidate.said.lower()}."


def _name(scene: Scene, span: Span) -> str:
    return re.sub(r"['’]s$", "", scene.passage.said(span).lower())


def _window(scene: Scene, candidate: Candidate) -> Window:
    """The words around the value, which stands in brackets, and those around the names that it rests on."""
    passage, value = scene.passage, candidate.span
    focus = passage.line(value)
    names = (candidate.system, *candidate.scopes, *([candidate.naming.span] if candidate.naming else []))
    kept = set(_context(scene, candidate))
    for name in names:
        first, last = scene.span_of(passage.words[name.start].line), scene.span_of(passage.line(name))
        kept.update(range(max(first.start, name.start - AROUND_A_NAME), min(last.end, name.end + AROUND_A_NAME)))
    turns = []
    for n, places in groupby(sorted(kept), lambda at: passage.words[at].line):
        text = _text(scene, n, list(places), value)
        turns.append(Turn(who(passage.lines[n], passage.lines[focus]), text))
    return tuple(turns)


def _context(scene: Scene, candidate: Candidate) -> range:
    """A line that names its system needs little ahead of it: at most a short frame, such as "this is on my laptop"."""
    value, focus = candidate.span, scene.passage.line(candidate.span)
    line, earlier, later = scene.span_of(focus), scene.span_of(focus - 1), scene.span_of(focus + 1)
    if candidate.system.start >= line.start:
        start = earlier.start if earlier.end - earlier.start <= NEXT_LINES else line.start
    else:
        start = scene.span_of(focus - 2).start
    end = later.end if later.end - later.start > SLACK else scene.span_of(focus + 2).end
    end = min(end, line.end + NEXT_LINES) if line.end <= value.end + AFTER else value.end + AFTER
    return range(min(value.start, max(start, value.start - BEFORE)), end)


def _text(scene: Scene, line: int, places: list[int], value: Span) -> str:
    words, whole, text = scene.passage.words, scene.span_of(line), scene.passage.lines[line].heard.text
    runs = [[whole.start if places[0] - whole.start <= SLACK else places[0], places[0]]]
    for at in places:
        if at - runs[-1][1] > SLACK + 1:
            runs.append([at, at])
        runs[-1][1] = at
    if whole.end - 1 - runs[-1][1] <= SLACK:
        runs[-1][1] = whole.end - 1
    parts = []
    for first, last in runs:
        start = 0 if first == whole.start else words[first].start
        end = len(text) if last == whole.end - 1 else words[last].end
        if first < value.end and value.start <= last:
            opens, closes = words[max(first, value.start)].start, words[min(last, value.end - 1)].end
            opening, closing = "[" * (value.start >= first), "]" * (value.end - 1 <= last)
            parts.append(f"{_plain(text[start:opens])}{opening}{text[opens:closes]}{closing}{_plain(text[closes:end])}")
        else:
            parts.append(_plain(text[start:end]))
    return " ... ".join(parts)


def _plain(text: str) -> str:
    return text.replace("[", "(").replace("]", ")")
