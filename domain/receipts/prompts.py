"""What a speaker was just asked, as a whole question, and that question turned into their own statement."""

import re
from collections.abc import Sequence
from dataclasses import replace

from domain.speech import vocabulary as v
from domain.speech.acts import is_question
from domain.speech.clauses import Clause, body
from domain.speech.words import Word, plain, stem

FLIPPED = {"you": "i", "your": "my", "yours": "mine", "yourself": "myself", "i": "you", "my": "your", "me": "you"}
PREAMBLE = re.compile(r"(?:(?:can|could|may) (?:i|you) )?(?:ask|(?:remind|tell) me|just to check|out of interest) ")
TAG = re.compile(r" (?:(?:is (?:that|it) )?(?:right|correct|true)|then|yeah|again|please|at all|by any chance)$")
# Someone filling in a form leaves out the start of each question.
UNSAID = {
    re.compile(r"any \w+"): "do you have",
    re.compile(r"ever \w+"): "have you",
    re.compile(r"(?:a )?(?:smoker|married|single|vegetarian|vegan|diabetic|retired|pregnant|student)$"): "are you",
    re.compile(r"your (?:\w+ ){0,2}\w+$"): "what is",
    re.compile(
        r"favou?rite \w+(?: \w+)?$|(?:\w+ )?(?:age|occupation|job title|profession|nationality|address|size|blood type"
        r"|(?:year|date|place) of birth)$"
    ): "what is your",
}
LONGEST_ASIDE = 3  # clauses between a question and its answer


def prompt_of(asked: Sequence[Clause]) -> Clause | None:
    """The last thing put to the listener, without its "…, aren't you"."""
    recent = [whole for clause in asked[-LONGEST_ASIDE:] if _asks_something(whole := _whole(clause))]
    to_you = [clause for clause in recent if any(word.text in v.SECOND_PERSON for word in clause)]
    last_line = [clause for clause in to_you if clause[-1].line == asked[-1][-1].line]
    still_open = last_line if recent and is_question(recent[-1]) else to_you
    return next(iter([c for c in reversed(still_open) if is_question(c)] or last_line[-1:] or recent[-1:]), None)


def _asks_something(clause: Clause) -> bool:
    open_question = len(clause) > 2 and clause[0].text in v.QUESTION_WORDS and is_question(clause)
    return open_question or any(word.is_content and word.text not in ("right", "correct") for word in clause)


def _whole(clause: Clause) -> Clause:
    start = len(clause) - len(body(clause))
    words = list(clause[next((n for n in range(start) if clause[n].text in v.QUESTION_WORDS), start) :])
    if len(words) > 3 and (tag := TAG.search(plain(words))):
        words = words[: -len(tag.group().split())]
    if preamble := PREAMBLE.match(plain(words)):
        words = words[len(preamble.group().split()) :]
    if len(words) > 2 and words[-1].text in ("where", "what", "when") and words[0].text == "you":
        words.insert(0, words.pop())  # "you grew up where"
    unsaid = next((start for short, start in UNSAID.items() if short.match(plain(words))), "")
    return (*words_of(unsaid), *words)


def words_of(text: str) -> list[Word]:
    return [Word(each, stem(each)) for each in text.split()]


def flipped(words: Sequence[Word]) -> list[Word]:
    turned = [word.reworded(FLIPPED[word.text]) if word.text in FLIPPED else word for word in words]
    for at, word in enumerate(turned):
        if word.text in ("are", "were") and any(each.text == "i" for each in turned[max(0, at - 1) : at + 2]):
            turned[at] = word.reworded("am" if word.text == "are" else "was")
    return turned


def as_statement(prompt: Sequence[Word], *, negated: bool) -> list[Word]:
    words = flipped([word for word in prompt if word.text not in ("not", "never", "ever")])
    words = [replace(w, after=w.after.replace("?", ""), capital=w.capital if n else "") for n, w in enumerate(words)]
    if len(words) < 2:
        return []
    if words[0].text in v.AUXILIARIES:
        subject = 3 if words[1].text == "my" else 2
        words = [*words[1:subject], words[0], *words[subject:]]
    elif words[0].text == "i" and not any(word.is_verb or word.text in v.AUXILIARIES for word in words[1:3]):
        lacks_verb = words[1].text in v.DETERMINERS | v.PREPOSITIONS | {"still"} or words[1].text.endswith("ing")
        words[1:1] = words_of("am" * lacks_verb)  # "you still in Hove"
    helper = next((n for n, word in enumerate(words[:3]) if word.text in v.AUXILIARIES), None)
    if not negated:
        return [word for n, word in enumerate(words) if not (n == helper and word.text == "do" and words[2:])]
    if helper is None:
        return [words[0], *words_of("do not"), *words[1:]]
    return [*words[: helper + 1], *words_of("not"), *words[helper + 1 :]]
