"""The words to quote for a claim."""

import re

from domain.drift.hearing.candidates import Candidate
from domain.drift.hearing.passage import Passage
from domain.speech.excerpt import MOST_WORDS, Excerpt, excerpt
from domain.speech.lines import ConversationId


def quote(id: ConversationId, passage: Passage, candidate: Candidate) -> Excerpt:
    """The value, and the words that name its system and property if the same voice said them."""
    value = passage.words[candidate.span.end - 1]
    names = (
        candidate.span,
        candidate.system,
        *candidate.scopes,
        *([candidate.naming.span] if candidate.naming else []),
    )
    turn = _turn(passage, value.line)
    own = [word for span in names for word in passage.words[span.start : span.end] if word.line in turn]
    first, last = min(word.line for word in own), max(word.line for word in own)
    lines = passage.lines[first : last + 1]

    def offset(line: int) -> int:
        return sum(len(each.heard.text) + 1 for each in lines[: line - first])

    start = min(offset(word.line) + word.start for word in own)
    end = max(offset(word.line) + word.end for word in own)
    text = " ".join(line.heard.text for line in lines)
    ahead = [word.start() for word in re.finditer(r"\S+", text[: offset(value.line) + value.end])]
    return excerpt(id, lines, max(start, ahead[-MOST_WORDS:][0]), end)  # the value is never cut off


def _turn(passage: Passage, line: int) -> range:
    lines, first, last = passage.lines, line, line
    while first > 0 and lines[first].continues(lines[first - 1]) and not lines[first - 1].blank:
        first -= 1
    while last + 1 < len(lines) and lines[last + 1].continues(lines[last]) and not lines[last + 1].blank:
        last += 1
    return range(first, last + 1)
