"""The numbers of a sentence that stand for themselves: not those of Route 53, eu-west-1, m5.large or 10.0.0.0/16."""

import re
from collections.abc import Container, Sequence

from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.quantities import JOINED, Quantity
from domain.drift.hearing.scene import Scene
from domain.drift.lookup.texts import Token

MOST = 12
_VARIANT = re.compile(r"\d(?:-|\.(?=[a-z]{2}))(\w[\w.-]*)$")
_HYPHENATED = re.compile(
    r"^\d+(\.\d)?-\d+(\.\d)?$(?<!\.\d-\d)|^\d+-(?!alpine|slim|bookworm|bullseye|management)"
)  # 4-6, 30-day
_ADDRESS = re.compile(r"\d{1,3}(\.\d{1,3}){3}")
_TAGS = ("version", "tag", "image", "v")


def numbers(scene: Scene, tokens: Sequence[Token], in_names: Container[int]) -> list[Quantity]:
    """`in_names` are the places of digits that belong to a system's name."""
    passage, starts = scene.passage, {token.span.start for token in tokens}

    def stands_alone(at: int) -> bool:
        ahead = passage.word(at - 1)
        is_joined = ahead in JOINED and (len(ahead) > 1 or ahead == "v")
        return at not in in_names and (at in starts or is_joined or bool(re.search(r"[:@]$", passage.before(at))))

    alone = [each for each in scene.quantities if _counts(passage, each) and stands_alone(each.span.start)]
    whole = (_as_a_version(each, tokens) for each in alone[:MOST])
    return [x for x in whole if not _ADDRESS.fullmatch(x.dotted or "") or passage.word(x.span.start - 1) in _TAGS]


def _counts(passage: Passage, quantity: Quantity) -> bool:
    """Unlike "has a CPU limit" and "once it is full"."""
    said, behind = passage.said(quantity.span).lower(), passage.word(quantity.span.end)
    return said != "a cpu" and not (said == "once" and behind in ("it", "the", "they", "we", "you"))


def _as_a_version(amount: Quantity, tokens: Sequence[Token]) -> Quantity:
    """With the rest of its tag: 3.6-alpine is not 3.6-management, nor 7.1.2-0013 a range."""
    for token in (each for each in tokens if each.span.overlaps(amount.span) and not amount.unit):
        if amount.dotted and (variant := _VARIANT.search(token.text)) and not _HYPHENATED.search(token.text):
            return Quantity(Span(amount.span.start, token.span.end), None, f"{amount.dotted}-{variant[1]}")
    return amount
