from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.drift.evidence import Change, Reading
from domain.drift.registry import TYPES
from domain.drift.settle import agrees, settle, show, value_at
from domain.drift.units import MEASURES
from domain.drift.values import typed
from domain.errors import BadInput
from tests.production import NOW, ago, prop


def read(value=None, problem=None, locator="here"):
    return Reading(source="file", locator=locator, value=value, problem=problem, read_at=NOW)


@pytest.mark.parametrize(
    ("kind", "stated", "readings", "verdict", "actual"),
    [
        ("integer", 3, [read(3)], "supported", 3),
        ("integer", 3, [read(0), read(0)], "drifted", 0),
        ("integer", 3, [read(1), read(3)], "inconclusive", None),
        ("integer", 3, [read(1), read(problem="timed out")], "inconclusive", None),
        ("integer", 3, [], "inconclusive", None),
        ("boolean", True, [read(False)], "drifted", False),
        ("version", "4.13", [read("4.13.0"), read("4.13")], "supported", "4.13.0"),
        ("version", "4.13", [read("4.13"), read("4.13.2")], "inconclusive", None),
        ("cron", 3, [read(3)], "unsupported-type", None),
    ],
)
def test_verdicts(kind, stated, readings, verdict, actual):
    settled = settle(prop(kind), stated, readings)
    assert (settled.verdict, settled.actual, list(settled.evidence)) == (verdict, actual, readings)


def test_a_disagreement_names_both_sides():
    reason = settle(prop(), 3, [read(1, locator="a.json"), read(3, locator="b.json")]).reason
    assert reason == "The sources disagree: 1 at a.json; 3 at b.json."


@pytest.mark.parametrize(
    ("kind", "unit", "stated", "actual", "expected"),
    [
        ("version", None, "4.13", "4.13.2", True),
        ("version", None, "4.13.0", "4.13", True),
        ("version", None, "v1.2.3", "@acme/pkg@1.2.3+77", True),
        ("version", None, "4.1", "4.13.0", False),
        ("version", None, "4.13.1", "4.13", False),
        ("version", None, "2.0-rc1", "2.0.0-rc.1", True),
        ("version", None, "2.0-rc1", "2.0.0", False),
        ("size", "MiB", 2e9 / 2**20, 2048, True),
        ("size", "MiB", 1907, 2048, True),
        ("size", "MB", 2000, 2048, True),
        ("size", "MB", 2**31 / 1e6, 2048, True),
        ("size", "MiB", 512e6 / 2**20, 512, True),
        ("size", "MiB", 2000, 2048, False),
        ("size", "MiB", 500, 512, False),
        ("size", "MiB", 2, 2048, False),
        ("duration", "s", 30, 30.0, True),
        ("duration", "ms", 30000, 30001, False),
        ("integer", None, 10**12, 10**12 + 1, False),
        ("number", None, 0.1 + 0.2, 0.3, True),
        ("integer", None, True, 1, False),
        ("text", None, "US East 1", "us-east-1", True),
        ("text", None, "rates.example", "https://rates.example/", True),
        ("text", None, "http://rates.example", "https://rates.example", False),
        ("text", None, "t3.small", "t3.small.search", True),
        ("text", None, "cache.t3.small", "t3.small.search", False),
    ],
)
def test_agreement(kind, unit, stated, actual, expected):
    assert agrees(prop(kind, unit=unit), stated, actual) is expected


def test_a_text_value_agrees_under_any_of_its_names():
    engine = prop("text", values={"postgres": ["postgresql"], "mysql": []})
    assert agrees(engine, "postgres", "PostgreSQL")
    assert not agrees(engine, "mysql", "PostgreSQL")


@pytest.mark.parametrize(
    ("kind", "unit", "value", "shown"),
    [
        ("duration", "ms", 30000, "30 seconds"),
        ("duration", "s", 60, "1 minute"),
        ("duration", "s", 90, "90 seconds"),
        ("duration", "ms", 1500, "1.5 seconds"),
        ("duration", "s", 0, "0 seconds"),
        ("size", "MiB", 2048, "2 GiB"),
        ("size", "MiB", 1536, "1.5 GiB"),
        ("size", "MiB", 2e9 / 2**20, "2 GB"),
        ("cpu", None, 0.5, "0.5 cores"),
        ("cpu", None, 1, "1 core"),
        ("boolean", None, True, "on"),
        ("column", None, False, "absent"),
        ("integer", None, 3.0, "3"),
    ],
)
def test_showing(kind, unit, value, shown):
    assert show(prop(kind, unit=unit), value) == shown


def test_the_value_at_a_moment():
    changes = [Change(at=ago(9), before=None, after=3, source="x"), Change(at=ago(4), before=3, after=1, source="x")]
    assert [value_at(changes, ago(days)) for days in (10, 9, 5, 4, 0)] == [None, 3, 3, 1, 1]


@pytest.mark.parametrize(
    ("kind", "unit", "raw", "value"),
    [
        ("integer", None, "3", 3),
        ("duration", "ms", "1m30s", 90000),
        ("duration", "s", "PT5M", 300),
        ("size", "MiB", "2Gi", 2048),
        ("size", "MiB", "512m", 512),
        *(("cpu", None, raw, 0.5) for raw in ("500m", 0.5, "0.5", "500 millicores", "0.5 vCPU")),
        ("boolean", None, "Off", False),
        ("version", None, Decimal("4.10"), "4.10"),
        ("version", None, "registry.example/search:v1.2.3", "1.2.3"),
    ],
)
def test_values_as_documents_write_them(kind, unit, raw, value):
    assert typed(prop(kind, unit=unit), raw) == value


@pytest.mark.parametrize(
    ("kind", "unit", "raw"),
    [
        ("integer", None, True),
        ("integer", None, 2.5),
        ("number", None, "1e999"),
        ("cpu", None, "512Mi"),
        ("boolean", None, 2),
        ("duration", "s", "2 GiB"),
        ("duration", "s", "-5s"),
        ("version", None, "4f3a9c1"),
        ("version", None, "1234567"),
    ],
)
def test_values_of_another_type_are_refused(kind, unit, raw):
    with pytest.raises(BadInput, match="wrong type"):
        typed(prop(kind, unit=unit), raw)


@given(st.sampled_from([(kind, unit) for kind, units in MEASURES.items() for unit in units]), st.integers(0, 10**7))
def test_a_shown_amount_reads_back(measure, amount):
    about = prop(measure[0], unit=measure[1])
    assert typed(about, show(about, amount)) == amount


@given(st.sampled_from(TYPES), st.none() | st.floats() | st.integers() | st.text("0123456789.-+@ evsmPTGi٣²"))
def test_anything_is_refused_or_supports_itself(kind, raw):
    about = prop(kind, unit={"duration": "s", "size": "MiB"}.get(kind))
    try:
        value = typed(about, raw)
    except BadInput:
        return
    assert settle(about, value, [read(value)]).verdict == "supported"
