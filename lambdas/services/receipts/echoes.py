"""A fact that Bee learnt from someone reading one of our own aloud."""

from domain.consent.voices import WEARER
from domain.receipts.findings import Fact
from domain.receipts.recall import keywords
from domain.speech.heard import Heard
from domain.speech.lines import Conversation, Line
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.own_facts import states

MOST_OTHER_WORDS = 2  # a fact that says more would be lost as a repeat


def repeated_correction(engine: Engine, moment: Moment, fact: Fact) -> Fact | None:
    if engine.ear is None or engine.registry is None or not engine.records.any("states"):
        return None
    line = Line(label="", spoken_at=None, at=fact.created_at, heard=Heard(fact.text), voice=WEARER)
    [outcome] = engine.ear.hear(Conversation(id=0, started_at=line.at, lines=(line,)))
    for claim in outcome.claims if len(outcome.claims) == 1 else ():
        system, prop = engine.registry.systems[claim.topic.system], engine.registry.property(claim.topic)
        for position, _ in engine.records.names(states(claim.topic, claim.value)):
            ours = engine.bee.fact(int(position.partition("#")[0]))
            if ours and ours.created_at <= fact.created_at:
                known = " ".join([ours.text, system.label, *system.aliases, *prop.words])
                if len(keywords(line.heard, moment.wearer) - keywords(known, moment.wearer)) <= MOST_OTHER_WORDS:
                    return ours
    return None
