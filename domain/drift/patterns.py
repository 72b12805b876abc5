"""A source's `pattern`. A short regular expression can take for ever, so it runs under a time limit."""

import math
import re

import regex  # type: ignore[import-untyped]

from domain.drift.limits import TooLarge
from domain.errors import BadInput

SECONDS = 0.5
MOST_REPEATS = 100_000  # `regex` writes each repeat out in memory


def is_a_pattern(text: str) -> bool:
    try:
        re.compile(text)
    except (re.error, RecursionError, OverflowError):
        return False
    return True


def repeats(pattern: str) -> int:
    """An upper bound: as if each count were inside the next."""
    return math.prod(max(1, int(count[:9])) for count in re.findall(r"\{\s*0*(\d+)", pattern))


def search(pattern: str, text: str) -> re.Match[str] | None:
    try:
        found: re.Match[str] | None = regex.search(pattern, text, timeout=SECONDS)
    except TimeoutError:
        raise TooLarge("the pattern takes too long to match") from None
    except regex.error:
        raise BadInput("the pattern cannot be applied") from None
    return found
