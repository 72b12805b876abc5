"""Settings inside the value of another: the port in an address, and each of a list of options."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from domain.drift.draft.keys import phrase
from domain.drift.draft.setting import Setting
from domain.drift.privacy import is_private

_ADDRESS = re.compile(r"(?:[a-z:]+://)?(?P<host>[a-z][a-z\d-]*)?[\w.-]*:\d{2,5}(?:/[\w/-]*)?")
_OPTION = re.compile(r"([a-z][\w.-]*)=[^\s&;,=]*")
_OPTIONS = re.compile(rf"\??(?:-{{0,2}}{_OPTION.pattern}(?:[\s&;,]+|$))+")  # ?pool=50, or --max-old-space-size=512
_OF_AN_ADDRESS = re.compile(r" ?\b(?:listen )?(?:addr|address|url|uri|host|endpoint|bind|listen)$")


def with_options(settings: Iterable[Setting]) -> Iterator[Setting]:
    for each in settings:
        yield each
        key = phrase(each.name)
        if "pattern" in each.source or not _OPTIONS.fullmatch(str(each.value)) or is_private(key, each.value):
            continue
        for option in _OPTION.findall(each.value):
            pattern = rf"(?<![\w.]){re.escape(option)}=([^\s&;,]*)"
            name = phrase(re.sub(r"\b(options|opts|params)$", "", key), option)
            yield replace(each, name=name, source=each.source | {"pattern": pattern}, is_documented=False)


def with_ports(settings: Iterable[Setting]) -> Iterator[Setting]:
    """An address gives a port too. `STOCK=stock:7070` is the stock port, and `metrics_addr: :9090` the metrics port."""
    for each in settings:
        yield each
        address, key = _ADDRESS.fullmatch(str(each.value)), phrase(each.name)
        if not address or each.is_documented or "pattern" in each.source or "image" in key:
            continue
        if (address["host"] or _OF_AN_ADDRESS.search(key)) and not is_private(key, each.value):
            whose = _OF_AN_ADDRESS.sub("", key) if address["host"] in (None, "localhost") else address["host"]
            yield replace(each, name=phrase(whose, "port"), source=each.source | {"pattern": r":(\d+)(?:/|$)"})
