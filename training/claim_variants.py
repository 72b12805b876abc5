"""Mechanical changes to a claim case that leave its labels true."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from domain.drift.hearing.passage import Passage
from domain.drift.hearing.quantities import quantities
from training.claim_cases import Case

NAMES = ("atlas", "beacon", "courier", "the indexer", "ledger", "the scheduler", "pigeon", "sync", "storage", "portal")


def varied(case: Case, rng: Random, chatter: Sequence[str]) -> Case:
    """`chatter` holds lines that name no system and no number."""
    for share, change in ((0.25, _renamed), (0.2, _resplit), (0.15, _unlisted), (0.5, _unpunctuated)):
        if rng.random() < share:
            case = change(case, rng)
    if chatter and rng.random() < 0.3:
        case = _surrounded(case, rng, chatter)
    voice = rng.choice((None, None, None, "A", "A", ""))
    return case if voice is None else replace(case, said=tuple((voice, text) for _, text in case.said))


def _unpunctuated(case: Case, rng: Random) -> Case:
    return replace(case, said=tuple((by, re.sub(r"[.,?!;…]+(?=\s|$)", "", text).lower()) for by, text in case.said))


def _renamed(case: Case, rng: Random) -> Case:
    """One system goes by another name."""
    talk = " ".join(text for _, text in case.said).lower()
    names = [(key, alias) for key, system in case.registry.systems.items() for alias in system.aliases if alias in talk]
    if not names:
        return case
    key, old = max(rng.sample(names, len(names)), key=lambda each: len(each[1]))
    new = rng.choice([name for name in NAMES if name.startswith("the ") == old.startswith("the ")])
    system = case.registry.systems[key]
    systems = case.registry.systems | {key: system.model_copy(update={"aliases": (*system.aliases, new)})}
    said = tuple((by, re.sub(rf"(?i)\b{re.escape(old)}\b", new, text)) for by, text in case.said)
    return replace(case, said=said, registry=case.registry.model_copy(update={"systems": systems}))


def _unlisted(case: Case, rng: Random) -> Case:
    """Text properties list no values, if the case says each by its key."""
    talk = " ".join(text for _, text in case.said).lower()
    systems = dict(case.registry.systems)
    for label in case.labels:
        prop, system = case.registry.property(label.topic), systems[label.topic.system]
        if prop.type == "text":
            if str(label.value).lower() not in talk:
                return case
            properties = system.properties | {label.topic.property: prop.model_copy(update={"values": {}})}
            systems[label.topic.system] = system.model_copy(update={"properties": properties})
    return replace(case, registry=case.registry.model_copy(update={"systems": systems}))


def _resplit(case: Case, rng: Random) -> Case:
    """A line is broken ahead of its first number."""
    n = rng.randrange(len(case.said))
    by, text = case.said[n]
    passage = Passage(case.lines()[n : n + 1])
    found = quantities(passage)
    own = [label for label in case.labels if label.line == n]
    worded = any(case.registry.property(label.topic).type in ("boolean", "text", "column") for label in own)
    if worded or not found or found[0].span.start < 3:
        return case
    cut = text.rfind(" ", 0, passage.words[rng.randint(2, found[0].span.start)].start)
    if cut < 1:
        return case
    said = (*case.said[:n], (by, text[:cut]), (by, text[cut + 1 :]), *case.said[n + 1 :])
    return replace(case, said=said, labels=tuple(replace(x, line=x.line + (x.line >= n)) for x in case.labels))


def _surrounded(case: Case, rng: Random, chatter: Sequence[str]) -> Case:
    before, after = ([(rng.choice("AB"), rng.choice(chatter))] * (rng.random() < 0.6) for _ in range(2))
    labels = tuple(replace(label, line=label.line + len(before)) for label in case.labels)
    return replace(case, said=(*before, *case.said, *after), labels=labels)
