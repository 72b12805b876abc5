"""Text that a terminal only shows: it can send no escape sequence, break no line and reorder nothing."""

import unicodedata

_UNSAFE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def inert(text: str) -> str:
    return "".join(" " if unicodedata.category(c) in _UNSAFE or c in _REORDERING else c for c in text)
