"""What a dashboard's log query asks for."""

import re
from typing import NamedTuple

SHAPE = re.compile(r'((?:SOURCE \S+ \| )+)filter message = "(.+)"\s+\| stats \w+\((.+?)\) as \w+ by (.+)')


class Query(NamedTuple):
    groups: list[str]
    event: str
    fields: set[str]

    @classmethod
    def read(cls, text):
        sources, event, counted, grouped = SHAPE.fullmatch(text).groups()
        return cls(re.findall("'(.+?)'", sources), event, {counted, *grouped.split(", ")} - {"*", "bin(1d)"})
