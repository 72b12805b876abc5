"""What the cursor of each of our own lists looks like. Any other would lead to a wrong or an empty page."""

import re

from domain.errors import BadInput

FACT = re.compile(r"[0-9]{15}#[0-9]+")
CONVERSATION = re.compile(r"[0-9]{15}#.+")
TIMED = re.compile(r"[0-9]{15}-[0-9a-f]{8}(?:\.[0-9]{6})?")


class BadCursor(BadInput):
    def __init__(self) -> None:
        super().__init__("That is not a cursor of this list. Pass the `next_cursor` of the page before, unchanged.")


def check_cursor(cursor: str | None, form: re.Pattern[str]) -> None:
    if cursor and not form.fullmatch(cursor):
        raise BadCursor
