"""The smallest edit that makes a document state a property's actual value.

A document is read clause by clause. A clause states the property if it has one of the property's words near a value
of its type, names the claim's scope, and is not about the past, another environment or a negation. A runbook may
cover several systems, so whose value it is depends on what leads up to it:

    the system's name                     ours
    only plain words ("it", "max")        ours, if a heading above or the paragraph so far names the system,
                                          or the document never does
    a passive ("a charge is retried")     as for plain words, but only if no clause is clearly ours
    another subject ("the mailer")        not ours

Only the value changes, in the style it was written in. A dropped column loses its row in a table or list.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import unified_diff

from domain.drift.claims import Topic
from domain.drift.mentions import Mention, mentions
from domain.drift.registry import Property, Value
from domain.drift.settle import agrees

NEAR = 5  # words between the property and its value
LONGEST_CLAUSE = 2000

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_HEADING = re.compile(r"\ufeff?(?:(?P<hashes>#{1,6}) .*|(?P<indent> *)[\w-]+:\s*$)")  # in Markdown, or a YAML section
_BULLET = r"\s*(?:[-*+>]|\d+[.)])\s"
_BLOCK_START = re.compile(rf"{_BULLET}|\s*[|#`]|\s*[\w.\"'-]+\s*[:=]|\s*$")  # not the rest of a wrapped sentence
_BREAK = re.compile(rf"\A{_BULLET}|[.!?](?=\s|$)|;|,\s|\s(?:and|but|while|whereas)\s(?!\w+ty\b)")
_WORD = re.compile(r"[A-ZÀ-Þ]?[a-zß-ÿ]+|[A-ZÀ-Þ]+(?![a-z])|[^\W\d_]+")  # maxAttempts and max_attempts are two
_ELSEWHERE = re.compile(
    r"\b(?:changelog|previously|formerly|originally|staging|dev|development|locally|sandbox)\b", re.I
)
_NOT_SO = re.compile(r"\b(?:was|were|used to|no longer|not|never|\w+n['’]t|(?:\w+ed|went) from)\b", re.I)
_PASSIVE = re.compile(r"\b(?:is|are|be|gets?)\s+$", re.I)
_GENERIC = {"api", "app", "service", "worker", "server", "table", "the", "new"}
_PLAIN = re.compile(
    r"it|its|we|the|an?|each|every|all|this|there|is|are|ha(?:s|ve)|will|then|by|with|of|to|up|at|most|in|on|for"
    r"|max|maximum|default|number|currently|now|note|production|prod|failed|failures?|jobs?|calls?|runs?|uses?|makes?"
)


@dataclass(frozen=True)
class _Clause:
    start: int
    text: str
    sentence: str
    headings: str
    paragraph: str  # up to this clause


def corrected(text: str, prop: Property, topic: Topic, stated: Value, actual: Value) -> str:
    if not prop.supported or agrees(prop, stated, actual):
        return text
    if prop.type == "column":
        return _without_column(text, topic) if stated else text
    names = _system_names(topic)
    never_named = not names & _stems(text)
    clear: list[tuple[int, Mention]] = []
    loose: list[tuple[int, Mention]] = []
    for clause in _clauses(text):
        opening = clause.sentence.partition(",")[0]  # "In staging, ..."
        if _ELSEWHERE.search(f"{clause.headings} {opening} {clause.text}") or not _in_scope(clause, prop, topic):
            continue
        if _NOT_SO.search(clause.text) or not (found := _statement(clause.text, prop, stated)):
            continue
        mention, lead = found
        in_context = never_named or names & _stems(f"{clause.headings} {clause.paragraph}")
        if names & _stems(lead) or (in_context and _is_plain(lead, prop)):
            clear.append((clause.start, mention))
        elif names & _stems(clause.text) or (in_context and _PASSIVE.search(lead)):
            loose.append((clause.start, mention))
    for start, mention in reversed(clear or loose):
        if agrees(prop, stated, mention.value) and not agrees(prop, mention.value, actual):
            text = text[: start + mention.start] + mention.reworded(actual) + text[start + mention.end :]
    return text


def patch(path: str, old: str, new: str) -> str:
    """A unified diff that `git apply` takes."""
    lines = unified_diff(_LINE.findall(old), _LINE.findall(new), f"a/{path}", f"b/{path}", n=1)
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def _statement(clause: str, prop: Property, stated: Value) -> tuple[Mention, str] | None:
    """The value nearest to a word for the property, and the words that lead up to the pair."""
    words = list(_WORD.finditer(clause))
    stems = [_stem(word[0]) for word in words]
    phrases = [phrase for said in prop.words if (phrase := [_stem(word) for word in _WORD.findall(said)])]
    spans = [
        (words[index].start(), words[index + len(phrase) - 1].end())
        for phrase in phrases
        for index in range(len(words))
        if stems[index : index + len(phrase)] == phrase
    ]
    pairs = [
        (len(_WORD.findall(clause[min(end, mention.end) : max(start, mention.start)])), start, mention)
        for mention in (mentions(clause, prop, stated) if spans else ())
        for start, end in spans
    ]
    if not pairs:
        return None
    distance, start, mention = min(pairs, key=lambda pair: pair[:2])
    return (mention, clause[: min(start, mention.start)]) if distance <= NEAR else None


def _clauses(text: str) -> Iterator[_Clause]:
    paragraph, previous_end = "", 0
    for start, block, headings in _blocks(text):
        if not block.strip() or start > previous_end:
            paragraph = ""
        previous_end, position, sentence_start = start + len(block), 0, 0
        block = block.replace("\r", " ").replace("\n", " ") + ";"
        for stop in _BREAK.finditer(block):
            clause = block[position : stop.start()]
            if len(clause) <= LONGEST_CLAUSE:
                sentence = block[max(sentence_start, position - LONGEST_CLAUSE) : stop.start()]
                yield _Clause(start + position, clause, sentence, headings, paragraph)
            paragraph, position = f"{paragraph} {clause}"[-LONGEST_CLAUSE:], stop.end()
            sentence_start = position if stop[0] in ".!?;" else sentence_start


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each run of wrapped lines, with its offset and the headings above it."""
    headings: dict[int, str] = {}
    start = end = 0
    for line in _LINE.finditer(text):
        if _BLOCK_START.match(line[0]) or _HEADING.match(line[0]) or not text[start:end].strip():
            yield start, text[start:end], " ".join(headings.values())
            start = line.start()
        end = line.end()
        if heading := _HEADING.match(line[0]):
            level, start = len(heading["hashes"] or "") or 7 + len(heading["indent"]), end
            headings = {above: title for above, title in headings.items() if above < level} | {level: heading[0]}
    yield start, text[start:end], " ".join(headings.values())


def _in_scope(clause: _Clause, prop: Property, topic: Topic) -> bool:
    """The nearest text that names any value of a dimension must name the claim's, and no other."""
    for dimension, values in prop.scopes.items():
        texts = (clause.text, clause.sentence, clause.headings)
        named = ({value for value, said in values.items() if _says(text, (value, *said))} for text in texts)
        if dimension in topic.scope and next(filter(None, named), None) != {topic.scope[dimension]}:
            return False
    return True


def _without_column(text: str, topic: Topic) -> str:
    row = re.compile(rf"\s*[-*+|]\s*[`*]*{re.escape(topic.column or '')}[`*]*\s*(?:$|[|:(–—-])", re.I)
    names = _system_names(topic)
    never_named = not names & _stems(" ".join(headings for _, _, headings in _blocks(text)))
    for start, block, headings in reversed(list(_blocks(text))):
        if row.match(block) and (never_named or names & _stems(headings)):
            text = text[:start] + text[start + len(block) :]
    return text


def _system_names(topic: Topic) -> set[str]:
    return _stems(topic.system) - _stems(" ".join(_GENERIC)) or _stems(topic.system)


def _is_plain(lead: str, prop: Property) -> bool:
    scopes = [word for values in prop.scopes.values() for value, said in values.items() for word in (value, *said)]
    own = _stems(" ".join([prop.label, *scopes, *_GENERIC]))
    return all(_PLAIN.fullmatch(word.lower()) or _stem(word) in own for word in _WORD.findall(lead))


def _says(text: str, phrases: Iterable[str]) -> bool:
    return any(re.search(rf"(?<![^\W_]){re.escape(phrase)}(?![^\W_])", text, re.I) for phrase in phrases)


def _stems(text: str) -> set[str]:
    return {_stem(word) for word in set(_WORD.findall(text))}


def _stem(word: str) -> str:
    """Enough to join retry, retries and retried, or time and times."""
    return re.sub(r"(?<=..)(?:ying|ies|ied|ing|es|ed|[esy])$", "", word.lower())
