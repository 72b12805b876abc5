"""What the replies share."""

from datetime import datetime
from typing import Any

from domain.consent.gate import MARKERS, Words
from domain.speech.heard import Heard
from domain.speech.lines import ConversationId
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import Viewer

Json = dict[str, Any]

SECONDS = 15  # after this no more work is begun, since an API call ends at 30
MOST_BYTES = 3_500_000  # Lambda returns 6 MB, and escapes the JSON once more
ERASED = "[withheld: erased]"


def ms(moment: datetime | None) -> int | None:
    return None if moment is None else round(moment.timestamp() * 1000)


def reply(viewer: Viewer, what: str | None, **fields: object) -> Json:
    """`what` goes into the audit trail. It is None where each item has a row there already."""
    if what:
        viewer.log(what)
    return {**fields, "timezone": viewer.moment.wearer.timezone}


def empty(engine: Engine, caller: Caller, name: str, reason: str) -> Json:
    return reply(Viewer(engine, caller), f"refused {name}", **{name: []}, next_cursor=None, reason=reason)


def listing(noun: str, items: list[Json]) -> str:
    return f"{noun} {', '.join(str(item['id']) for item in items) or '(none)'}"


def governed(viewer: Viewer, words: Words, part: str, within: ConversationId | None = None) -> str:
    """The scrubbed text, or the marker that says why there is none."""
    if words.heard is None:
        return ERASED
    text = viewer.text(words, part, within)
    return MARKERS[viewer.gate.standing(words)] if text is None else text


def own(viewer: Viewer, text: Heard | None, part: str) -> str | None:
    """Text that the wearer wrote or accepted. It is scrubbed, like a confirmed fact."""
    return governed(viewer, Words(heard=text, confirmed=True), part) if text else None
