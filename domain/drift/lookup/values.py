"""The words of a sentence that could be a property's value, by its type."""

from collections.abc import Iterator

from domain.drift.hearing.literals import Literal, listed
from domain.drift.lookup.amounts import amounts
from domain.drift.lookup.found import Found
from domain.drift.lookup.sentence import Sentence
from domain.drift.lookup.switches import switch
from domain.drift.lookup.texts import kind_of, texts
from domain.drift.registry import Property, Topic

_CALLED = ("called", "named")


def values(sentence: Sentence, topic: Topic) -> Iterator[Found]:
    scene, prop = sentence.scene, sentence.scene.registry.property(topic)
    if prop.type == "boolean":
        return switch(sentence, topic, prop)
    if prop.type == "column":
        return (Found(each, is_telling=True) for each in listed(scene, topic, scene.span_of(0)))
    return _texts(sentence, topic, prop) if prop.type == "text" else amounts(sentence, topic, prop)


def _texts(sentence: Sentence, topic: Topic, prop: Property) -> Iterator[Found]:
    own, system, passage = sentence.of_property(topic), sentence.of_system(topic.system), sentence.scene.passage
    names = sentence.places(own.explained.keys() - system.named | sentence.key_for(own))
    for text in texts(sentence.scene.passage, sentence.tokens, prop, names):
        if text.span.start == 0 and any(use.span == text.span for use in sentence.scene.systems):
            continue  # it is the subject
        pieces = sentence.within(text.span)
        is_a_key = len(pieces) > 1 and all(sentence.as_properties.get(n, 0) >= 1 for n in pieces)
        if is_a_key and text.value not in prop.values and not text.is_telling:
            continue  # "is Multi-AZ"
        is_a_name = is_a_key or all(n in system.explained for n in pieces)
        is_alone = not sentence.has_an_amount_beside(text.span)  # "Postgres 15" is a version
        needs_naming = not is_alone or not (text.is_telling or (text.value in prop.values and not is_a_name))
        if (
            text.is_telling
            or not is_a_name
            or passage.follows_is(text.span)
            or passage.word(text.span.start - 1) in _CALLED
        ):
            literal = Literal(topic, text.value, text.said, text.span, needs_naming)
            is_given = passage.follows_is(text.span) and bool(passage.words[text.span.end - 1].after)
            yield Found(literal, text.is_telling and is_alone, implied=kind_of(text.said), is_given=is_given)
