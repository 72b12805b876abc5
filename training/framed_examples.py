"""Short facts put into every way of saying them, so that only the way of saying decides the answer.

In the written conversations a line with a fact's very words is usually a joke or a quotation, and a reader that learns
from those alone distrusts "I keep bees".
"""

import re
from collections.abc import Iterator
from random import Random

from domain.receipts.wording import statement
from domain.speech.reader import Answer, Query, Turn, Who
from training.cases import DATA, pairs, split, talks
from training.example import Example, example
from training.fact_examples import WEARER

SIMPLE = re.compile(r"Robin (is|has|[a-z]+[^s]s) ((?:[\w-]+ ?){1,4})")
WITH_MORE = re.compile(r"(Robin [a-z]+[^s]s (?:[a-z-]+ ?){1,3}?) ((?:in|on|at|with|for|every|near) [\w' -]{3,30})")
NOT_SIMPLE = re.compile(r"\b(not|no|never|his|her|their|\w+self|always|does|was|been|to|\w+ed|quit|and)\b")
IRREGULAR = {"is": "be", "has": "have", "goes": "go"}
ASSERTED, UNLABELLED, AMID_TALK = 0.5, 0.25, 0.6  # how often each is drawn
LONGEST_CHATTER = 9  # words


def examples(rng: Random, count: int, *, with_more: bool = False) -> Iterator[Example]:
    """`with_more` has the line say where, when or with whom, and the fact leave that out."""
    frames = [row.split(" | ") for row in (DATA / "ways.frames").read_text().splitlines()]
    facts, chatter = _facts_with_more() if with_more else [(fact, "") for fact in _simple_facts()], _chatter()
    for _ in range(count):
        asserted, (fact, more) = rng.random() < ASSERTED, rng.choice(facts)
        answer, frame = rng.choice([each for each in frames if (each[0] == Answer.ASSERTS) == asserted])
        lines = frame.format_map(_forms(fact[1], f"{fact[2]} {more}".strip())).split(" / ")
        if rng.random() < AMID_TALK:
            before, after = rng.choice(["O", "OR", "RO"]), rng.choice(["", "R", "OR"])
            lines = [*(f"{by}: {rng.choice(chatter)}" for by in before), *lines]
            lines += [f"{by}: {rng.choice(chatter)}" for by in after]
        yield example(Query(_turns(lines, rng), fact[0]), Answer(answer))


def _turns(lines: list[str], rng: Random) -> tuple[Turn, ...]:
    other, punctuated = Who.UNKNOWN if rng.random() < UNLABELLED else Who.ANOTHER, rng.random() < 0.5
    turns = []
    for line in lines:
        text = re.sub("^[OR]: ", "", line)
        written = text[0].upper() + text[1:] + "." * text[-1].isalnum()
        heard = written if punctuated else re.sub(r"[,.]", "", text).lower()
        turns.append(Turn(other if line.startswith("O: ") else Who.SAME, heard))
    return tuple(turns)


def _simple_facts() -> list[re.Match[str]]:
    written = [pair for file in sorted(DATA.glob("*.pairs")) for pair in split(pairs(file), development=False)]
    facts = sorted({statement(text, WEARER) for pair in written for text in (pair.older, pair.newer)})
    return [hit for fact in facts if (hit := SIMPLE.fullmatch(fact)) and not NOT_SIMPLE.search(fact)]


def _facts_with_more() -> list[tuple[re.Match[str], str]]:
    every = (talk for file in sorted(DATA.glob("*.talk")) for talk in split(talks(file), development=False))
    texts = sorted({statement(fact.text, WEARER) for talk in every for fact in talk.facts})
    cut = (hit for text in texts if (hit := WITH_MORE.fullmatch(text)) and not NOT_SIMPLE.search(text))
    return [(fact, hit[2]) for hit in cut if (fact := SIMPLE.fullmatch(hit[1])) and fact[1] != "is"]


def _chatter() -> list[str]:
    """Lines that neither set up a trap nor spring one."""
    found = []
    for talk in (talk for file in sorted(DATA.glob("*-?.talk")) for talk in split(talks(file), development=False)):
        traps = [n for fact in talk.facts if not fact.true and fact.kind != "other-voice" for n in fact.lines]
        safe = [text for n, (_, text) in enumerate(talk.lines) if all(abs(n - trap) > 1 for trap in traps)]
        found += [text for text in safe if 2 < len(text.split()) <= LONGEST_CHATTER]
    return found


def _forms(verb: str, rest: str) -> dict[str, str]:
    base = IRREGULAR.get(verb) or re.sub(r"(?<=[cs]h)es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))
    forms = {"I": f"I {base}", "do I": f"do I {base}", "do you": f"do you {base}", "base": base, "third": verb}
    if verb == "is":
        forms |= {"I": "I'm", "do I": "am I", "do you": "are you"}
    return {name: f"{words} {rest}" for name, words in forms.items()}
