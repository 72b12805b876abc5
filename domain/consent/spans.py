"""Where the name model found a name."""

from typing import Literal, NamedTuple

NameKind = Literal["PER", "LOC", "ORG", "MISC"]


class NameSpan(NamedTuple):
    """Character offsets into the text, so `text[start:end]` is the name. Always whole words."""

    start: int
    end: int
    kind: NameKind
    score: float
