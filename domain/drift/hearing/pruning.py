"""Pairings that are hardly ever a claim. Passing over them saves most reads, and the reader's mistakes on them."""

from domain.drift.hearing.literals import Literal
from domain.drift.hearing.passage import Span
from domain.drift.hearing.scene import Scene
from domain.drift.hearing.terms import Use
from domain.drift.registry import Topic
from domain.speech.vocabulary import table

# From a system to its value, in words: inside one line, and where the property is not named.
REACH, UNNAMED_REACH, UNNAMED_REACH_AFTER = 20, 14, 5
UNNAMED_LINES = 2
ADJOINING = 2  # words
SIDES = frozenset(("published port", "host port", "container port", "target port"))
STANDS_FOR_IT = table("it its we they that there you i everything prod production")


def is_hopeless(scene: Scene, literal: Literal, system: Span, naming: Use | None) -> bool:
    named = naming is not None and naming.names
    return (
        _is_too_far(scene, system, literal.span, naming)
        or _has_another_subject(scene, literal, system)
        or (not (naming and naming.span.distance(literal.span) <= ADJOINING) and _is_anothers(scene, literal))
        or (not named and _counts_nothing(scene, literal))
        or may_be_the_other_side(scene, literal, naming)
    )


def may_be_the_other_side(scene: Scene, literal: Literal, naming: Use | None) -> bool:
    return is_one_side(scene, literal.topic) and not _is_given_outright(scene, literal, naming)


def is_one_side(scene: Scene, topic: Topic) -> bool:
    """A published or a container port, of a system that also has a plain "port" for either."""
    prop, others = scene.registry.property(topic), scene.registry.systems[topic.system].properties.values()
    return (
        bool(SIDES.intersection(prop.words))
        and "port" not in prop.words
        and any("port" in each.words for each in others)
    )


def _is_given_outright(scene: Scene, literal: Literal, naming: Use | None) -> bool:
    """As in "the container port of web is 80". Looser talk, such as "publishes port 80", may mean the other side."""
    if naming is None or not naming.names or naming.span.end > literal.span.start:
        return False
    passage, between = scene.passage, Span(naming.span.end, literal.span.start)
    called = " ".join(passage.texts[naming.span.start : naming.span.end])
    content = (Span(at, at + 1) for at in range(between.start, between.end) if passage.words[at].is_content)
    return (
        any(word.lower() in (called, called.removesuffix("s")) for word in scene.registry.property(literal.topic).words)
        and not scene.quantities_in(between)
        and all(any(word.overlaps(use.span) for use in scene.systems) for word in content)
    )


def _is_too_far(scene: Scene, system: Span, value: Span, naming: Use | None) -> bool:
    """A system lasts longer as the topic of a dialogue than inside one long speech."""
    lines, words = scene.passage.line(value) - scene.passage.line(system), system.distance(value)
    if naming and (naming.names or lines > 0):
        return lines == 0 and words > REACH
    return lines > UNNAMED_LINES or words > (UNNAMED_REACH if system.start <= value.start else UNNAMED_REACH_AFTER)


def _has_another_subject(scene: Scene, literal: Literal, system: Span) -> bool:
    """After talk of the ledger, "it has two replicas" is about the ledger, and "postgres has two replicas" is not."""
    passage = scene.passage
    line = scene.span_of(passage.line(literal.span))
    lead = Span(line.start, literal.span.start)
    if system.end > line.start or scene.quantities_in(lead) or scene.uses_in(lead, literal.topic):
        return False
    words = passage.words[lead.start : lead.end]
    clause = words[max((n + 1 for n, word in enumerate(words) if word.after.strip("-")), default=0) :]
    subject = clause[1:] if clause[:1] and clause[0].text == "the" else clause
    return len(subject) > 1 and subject[0].is_content and not STANDS_FOR_IT.intersection(word.text for word in words)


def _is_anothers(scene: Scene, literal: Literal) -> bool:
    """Whether another property is named just ahead of a value. "The timeout is 30" gives no count of retries."""
    topic, ahead = literal.topic, Span(literal.span.start - ADJOINING - 1, literal.span.start)
    if literal.value is True or not scene.passage.follows_is(literal.span):
        return False
    others = scene.registry.systems[topic.system].properties.keys() - {topic.property}
    return any(use.names for name in others for use in scene.uses_in(ahead, Topic(system=topic.system, property=name)))


def _counts_nothing(scene: Scene, literal: Literal) -> bool:
    """A number that only labels or dates a thing, as in "sev 2", "incident 2291" and "at 9 14"."""
    passage, span = scene.passage, literal.span
    if scene.registry.property(literal.topic).type != "integer" or not literal.said.isdigit():
        return False
    line = scene.span_of(passage.line(span))
    ahead, behind = passage.words[line.start : span.start][-1:], passage.words[span.end : line.end][:1]
    if any(word.text.isdigit() for word in (*ahead, *behind)):
        return True
    return any(word.is_content for word in ahead) and not any(word.is_content for word in behind)
