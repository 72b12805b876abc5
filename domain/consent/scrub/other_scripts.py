"""Enrolled names that are written in another script. Chinese has no spaces to find words by, so any match counts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from domain.consent.scrub.passage import LATIN, Found, Passage

_HAN_NAME = re.compile(r"[\u3400-\u9fff]{3,4}")


def known_in_other_scripts(passage: Passage, known: Sequence[str]) -> Iterator[Found]:
    names = [name for name in known if not name.isascii()]
    parts = {part for name in names for part in (name, name.replace(" ", ""), *name.split())}
    parts |= {part[-2:] for part in parts if _HAN_NAME.fullmatch(part)}  # the given name alone
    for part in parts:
        if len(part) > 1 and not re.search(f"[{LATIN}]", part):
            for spelling in {unicodedata.normalize("NFC", part), unicodedata.normalize("NFD", part), part}:
                matches = re.finditer(re.escape(spelling), passage.text, re.IGNORECASE)
                yield from (Found(*match.span(), "name") for match in matches)
