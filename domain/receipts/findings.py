"""What matching finds out about a fact, and the verdict that follows."""

from datetime import datetime
from enum import StrEnum

from domain.frozen import Frozen
from domain.speech.excerpt import Excerpt


class Fact(Frozen):
    id: int
    text: str
    tags: tuple[str, ...] = ()
    created_at: datetime
    confirmed: bool = False


class Stance(StrEnum):
    ASSERTS = "asserts"  # the speaker says it, of themselves or of the wearer
    ABOUT_OTHER = "about-other"  # it is said of someone else
    DENIES = "denies"  # the wearer's own line cannot be true with the fact
    CLOSE = "close"  # a near miss


class Subject(StrEnum):
    """Whom the words are about: our reading, beside Bee's label."""

    FIRST_PERSON = "first-person"
    SECOND_PERSON = "second-person"
    RELATION = "relation"  # "my brother"
    NAMED = "named-person"
    OTHER = "someone-else"
    UNSTATED = "unstated"


class Match(Frozen):
    """The best line for a fact. Only the excerpt holds speech."""

    excerpt: Excerpt
    stance: Stance
    subject: Subject
    score: float
    objection: str | None = None  # why it falls short, where that is known; no second opinion may overrule it


class Kin(Frozen):
    """Other facts that bear on this one."""

    duplicate_of: int | None = None
    correction: str | None = None  # that fact's text, if it is one of ours and so has no receipt
    contradicts: int | None = None


class Signal(Frozen):
    """Whether a conversation looks like a broadcast. Cues are fixed names, never speech."""

    likely: bool
    score: float
    cues: tuple[str, ...] = ()


class Verdict(StrEnum):
    """In order: a receipt gets the first that applies."""

    CONTRADICTS = "contradicts"
    DUPLICATE = "duplicate"
    SUPPORTED = "supported"
    LIKELY_TV = "likely-tv"
    UNATTRIBUTED = "unattributed"
    NO_EVIDENCE = "no-evidence"
