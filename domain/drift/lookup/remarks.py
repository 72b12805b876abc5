"""Words that say under which conditions a value holds, or where it is written, and nothing of whose it is."""

import re
from collections.abc import Sequence

from domain.drift.hearing.passage import Passage

_CONDITIONS = ("when", "if", "once", "to", "whenever")
_OFFERS = frozenset(("supports", "support", "offers", "optionally"))
_OF_A_DEFAULT = re.compile(
    r"\b(?:defaults?|defaulted|out of the box|unless( \w+){0,4}? (overrid\w+|otherwise|chang\w+|sets?)"
    r"|if you do not \w+|if you don't \w+)\b"
)
_OF_THE_FILES = re.compile(
    r"\b(?:helm|charts?|values|kubernetes|k8s|manifests?|kustomize|terraform|tfvars|cloudformation|sam|templates?"
    r"|docker|compose|yaml|files?|stack|(?:root |sub)?module|variable|parameter|flag"
    r"|prod|production|configured|heads up|currently|today|whole thing|everything|turned|switched"
    r"|true|false|(?:en|dis)abled)\b"
)


def speaks_of_a_default(passage: Passage) -> bool:
    return bool(_OF_A_DEFAULT.search(" ".join(passage.texts)))


def is_conditional(passage: Passage, clause: Sequence[int]) -> bool:
    """As "when tracing is on, …" and "cart supports TLS" are. `clause` holds the places of its words."""
    words = [passage.word(at) for at in clause]
    leads = words[0] in _CONDITIONS and clause[-1] + 1 < len(passage.words)
    return (leads and not _OF_A_DEFAULT.search(" ".join(words))) or not _OFFERS.isdisjoint(words)


def remarks(passage: Passage) -> set[int]:
    """Their places."""
    text = " ".join(passage.texts)
    found = (each for pattern in (_OF_A_DEFAULT, _OF_THE_FILES) for each in pattern.finditer(text))
    return {at for each in found for at in range(text.count(" ", 0, each.start()), text.count(" ", 0, each.end()) + 1)}
