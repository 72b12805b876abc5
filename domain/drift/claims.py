"""What someone says is true of a system, and why a line was not taken as such."""

from enum import StrEnum
from typing import NamedTuple

from domain.drift.evidence import Settlement
from domain.drift.registry import Topic, Value
from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt
from domain.speech.lines import Line

__all__ = ["WHY", "Claim", "LeftOver", "Outcome", "Proposal", "Reason", "Topic", "WrittenClaim"]


class Claim(Frozen):
    topic: Topic
    value: Value  # in the registry's unit; a version as spoken; for a column, whether it exists
    excerpt: Excerpt


class WrittenClaim(Claim):
    """One of a sentence sent to be checked. Production has a say in what such words mean, so it comes settled."""

    settlement: Settlement
    doubt: Topic | None = None  # the nearest property, where it is supported but not surely enough for an all-clear


class Proposal(Frozen):
    """A model's guess at what some words are about. The gate finds the value itself."""

    system: str
    property: str


class Reason(StrEnum):
    NO_SYSTEM = "no-system"
    NO_PROPERTY = "no-property"
    NO_VALUE = "no-value"
    NO_UNIT = "no-unit"
    UNLISTED_VALUE = "unlisted-value"
    QUESTION = "question"
    OPINION = "opinion"
    HYPOTHESIS = "hypothesis"
    PLAN = "plan"
    DIRECTIVE = "directive"
    PAST_BELIEF = "past-belief"
    REPORTED = "reported-speech"
    SINGLE_EVENT = "single-event"
    READING = "reading"
    OTHER_ENVIRONMENT = "other-environment"
    NEGATED = "negated"
    RETRACTED = "retracted"
    BROADCAST = "broadcast"
    REFUSED_VOICE = "refused-voice"


class Outcome(Frozen):
    """What became of one line: the claims that end in it, or the reason there are none."""

    line: Line
    claims: tuple[Claim, ...] = ()
    dropped: Reason | None = None


class LeftOver(NamedTuple):
    """Words of a sentence sent to be checked, from which no claim was taken."""

    text: str
    reason: Reason
    has_value: bool
    nearest: Topic | None = None  # the property that they fit best, though not well enough


WHY = {
    Reason.NO_SYSTEM: "It names no system in the registry.",
    Reason.NO_PROPERTY: "It names no property that the registry has for that system.",
    Reason.NO_VALUE: "It gives no exact value for a property in the registry.",
    Reason.NO_UNIT: "The number has no unit.",
    Reason.UNLISTED_VALUE: "The registry does not list that value.",
    Reason.QUESTION: "It is a question.",
    Reason.OPINION: "It is an opinion or a wish.",
    Reason.HYPOTHESIS: "It is only supposed.",
    Reason.PLAN: "It is a plan.",
    Reason.DIRECTIVE: "It is an instruction.",
    Reason.PAST_BELIEF: "It is about the past.",
    Reason.REPORTED: "It reports what someone else says.",
    Reason.SINGLE_EVENT: "It is about one occasion.",
    Reason.READING: "It reads as a measurement. If it is a setting, name the property.",
    Reason.OTHER_ENVIRONMENT: "It is about another environment.",
    Reason.NEGATED: "It says only what the value is not.",
    Reason.RETRACTED: "It is taken back.",
    Reason.BROADCAST: "It is from a broadcast.",
    Reason.REFUSED_VOICE: "It is from a voice that has refused.",
}
