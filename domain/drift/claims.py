"""What someone says is true of a system, and why a line was not taken as such."""

from enum import StrEnum

from domain.drift.registry import Topic, Value
from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt
from domain.speech.lines import Line

__all__ = ["Claim", "Outcome", "Proposal", "Reason", "Topic"]


class Claim(Frozen):
    topic: Topic
    value: Value  # in the registry's unit; a version as spoken; for a column, whether it exists
    excerpt: Excerpt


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
