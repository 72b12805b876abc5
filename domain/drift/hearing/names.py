"""Claims that give a name to a property whose possible values the registry does not list."""

import re
from collections.abc import Iterator
from itertools import pairwise

from domain.drift.hearing import english as en
from domain.drift.hearing.grammar import Context, is_known
from domain.drift.hearing.reading import Finding, Piece, Reading
from domain.drift.hearing.vocabulary import Entry

_NAME = r"(?P<name>[wF][wNgyF]{0,3}?)"
_END = r"(?:pd?[SCg]+)*[cjr]*$"
_FRAMES = (
    re.compile(rf"[PQ][gOC]*(?:pd?[SCg]+)*[bs]l?(?:(?<=l)p)?{_NAME}{_END}"),  # the log level is set to debug
    re.compile(rf"[bs]Qp{_NAME}{_END}"),  # is hosted in Frankfurt
    re.compile(rf"[Si]g*Q(?:d?[gy])?p{_NAME}{_END}"),  # logs at debug
    re.compile(rf"[Si]g*[bs]?[hp]+d?{_NAME}p?[PQ]{_END}"),  # uses gzip compression
)


def find(reading: Reading, entry: Entry, context: Context) -> Iterator[Finding]:
    shape = reading.shape(entry)
    for frame in _FRAMES:
        match = frame.search(shape)
        if not match or en.NOT in shape or not is_known(reading, shape, match.start("name"), context):
            continue
        tokens = [token for piece in reading.pieces[match.start("name") : match.end("name")] for token in piece.tokens]
        if not any(en.is_remark(token.word) for token in tokens):
            name = tokens[0].word + "".join(("-" if a.place == b.place else " ") + b.word for a, b in pairwise(tokens))
            yield Finding(entry.key, name, Piece(en.UNKNOWN, tokens, reading.pieces[0].term), 10)
            return
