import json
import unicodedata
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import BadInput, NotFound
from fixtures.appconfig import SimulatedAppConfig
from fixtures.sample_production import SAMPLE_REGISTRY
from lambdas.adapters.registry_file import draft_registry, load_registry, registry_notices, registry_schema
from lambdas.adapters.yaml_text import BadYaml, YamlText
from tests.production import ago, outcome, sources, topic

CLEAN = """\
version: 1
systems:
  till:
    label: Café till
    aliases: [café]
    properties:
      timeout:
        label: Till timeout
        type: duration
        unit: ms
        impact: high
        words: [timeout, on, 404]
        scopes: {country: {no: [norway], se: [sweden]}}
        source:
          kind: file
          file: till.json
          path: $.${country}.timeout
"""
TILL = "systems.till.properties.timeout"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "registry.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_registry(tmp_path / "registry.yaml")

    return load


def test_on_and_no_are_words(load):
    registry = load(CLEAN)
    assert [each.scope for each in registry.topics()] == [{"country": "no"}, {"country": "se"}]
    assert registry.property(registry.topics()[0]).words == ("timeout", "on", "404")
    assert registry.files() == ["till.json"]
    with pytest.raises(NotFound):
        registry.property(topic())


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("[café]", unicodedata.normalize("NFD", "[CAFÉ]")),
        CLEAN.replace("kind: file", "Kind: FILE").replace("unit: ms", "UNIT: MS").replace("high", "High"),
        CLEAN.replace("version", "Version").replace("duration", "Duration").replace(": ms", ": milliseconds"),
        f"---\n{CLEAN}---\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("words:", "wrods:", f"line 12: {TILL}.wrods is not a known key. Did you mean words?"),
        ("path:", "paht:", f"line 17: {TILL}.source.paht is not a known key. Did you mean path?"),
        ("aliases", "alias", "line 5: systems.till.alias is not a known key. Did you mean aliases?"),
        ("impact: high", "Unit: s", "line 11: not valid YAML: the key Unit is repeated from line 10"),
        ("impact: high", "impact: huge", f"line 11: {TILL}.impact must be 'low', 'medium' or 'high'"),
        ("unit: ms", "unit: MiB", f"line 10: {TILL}.unit must be one of ms, s"),
        ("kind: file", "kind: consul", f"line 14: {TILL}.source needs a kind that is one of"),
        ("kind: file", "kind: github", f"line 14: {TILL}.source.repo is missing"),
        (".timeout\n", ".timeout[\n", f"line 17: {TILL}.source.path is not a JSONPath"),
        ("$.${country}", "${country}", "is not a JSONPath"),
        ("${country}", "${region}", "line 17: systems.till.properties.timeout.source.path uses ${region}"),
        ("[timeout, on, 404]", "timeout", f"line 12: {TILL}.words must be a list"),
        ("[café]", "[café", "line 6: not valid YAML"),
        ("    label: Caf", "\tlabel: Caf", "indent with spaces, not tabs"),
        ("version: 1", "version:\xa01", "no-break space"),
        ("[norway]", "[a${b}]", "quote a value"),
        ("version: 1", "version: 2", "line 1: version must be 1"),
        (CLEAN, "", "a registry is one YAML mapping"),
        (CLEAN, "[" * 100_000, "nest"),
        (CLEAN, "[" * 70 + "]" * 70, "nested more than"),
        (CLEAN, "a: &a [*a]", "no finished anchor"),
        (CLEAN, "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "expands to"),
        (CLEAN, CLEAN + "#" * 2**22, "larger than the limit of 4 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_errors_point_at_the_place(load, old, new, message):
    with pytest.raises(BadInput, match=r"registry\.yaml") as refusal:
        load(CLEAN.replace(old, new))
    assert message in str(refusal.value)


def test_unreadable_files_are_named(load, tmp_path):
    with pytest.raises(BadInput, match="line 4 is not UTF-8"):
        load(CLEAN.encode("cp1252"))
    with pytest.raises(BadInput, match=r"none\.yaml: cannot be read"):
        load_registry(tmp_path / "none.yaml")


def test_an_unknown_type_loads_and_is_pointed_out(load):
    registry = load(CLEAN.replace("duration", "durration"))
    [notice] = registry_notices(registry)
    assert "unsupported-type. Did you mean duration?" in notice
    first = registry.topics()[0]
    assert outcome(sources(), registry.property(first), first) == "the type durration is not supported"


def test_the_policy_sees_every_appconfig_source():
    found = load_registry(SAMPLE_REGISTRY).appconfig_sources()
    assert {source.application for source in found} == {"checkout", "search"}
    assert {source.flag for source in found} == {None, "gift_cards_eu", "gift_cards_us"}


def test_the_published_schema_is_current_and_fits():
    published = (Path(__file__).parents[2] / "docs/registry.schema.json").read_text()
    assert json.loads(published) == json.loads(registry_schema()), "write registry_schema() to the file"
    sample = yaml.safe_load(SAMPLE_REGISTRY.read_text())
    jsonschema.validate(sample, json.loads(published))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sample | {"sistems": {}}, json.loads(published))


def values_of(registry, door):
    return {(t.system, t.column or t.property): outcome(door, registry.property(t), t) for t in registry.topics()}


def test_a_draft_from_a_file_reads_back(load, tmp_path):
    config = tmp_path / "shop.yaml"
    config.write_text("db: {password: 1234, ttl: 5m, host: x}\nweb: {timeoutMs: 50, version: 4.10, 'a.b': on}\nn: 2")
    draft = draft_registry(config, folder=tmp_path)
    assert "password" not in draft
    assert values_of(load(draft), sources(tmp_path)) == {
        ("db", "ttl"): 300,
        ("web", "timeout"): 50,
        ("web", "version"): "4.10",
        ("web", "a-b"): True,
        ("shop", "n"): 2,
    }


def test_a_draft_from_a_schema_reads_back(load, tmp_path):
    (tmp_path / "db.sql").write_text("create table public.orders (paid_at date);")
    registry = load(draft_registry(tmp_path / "db.sql", folder=tmp_path))
    assert values_of(registry, sources(tmp_path)) == {("orders-table", "paid_at"): True}


def test_a_draft_from_appconfig_reads_back(load):
    with SimulatedAppConfig() as aws:
        aws.deploy("shop", "main", {"pods": 9}, at=ago(3), environment="staging")
        aws.deploy("shop", "trial", {"other": 1}, at=ago(3), environment="staging")
        aws.deploy("shop", "main", {"pods": 4}, at=ago(2))
        aws.deploy("shop", "flags", {"beta": {"enabled": True, "seats": 5}}, at=ago(1), flags=True)
        registry = load(draft_registry(application="shop", aws_endpoint_url=aws.url))
        assert list(values_of(registry, sources(appconfig=aws)).values()) == [4, True, 5]
        with pytest.raises(BadInput, match="no application till"):
            draft_registry(application="till", aws_endpoint_url=aws.url)


_WORDS = st.text("abc é:#'-\n", max_size=6)
_DATA = st.recursive(
    st.integers(-999, 999) | st.booleans() | _WORDS, lambda s: st.lists(s) | st.dictionaries(_WORDS, s)
)


@given(_DATA, st.booleans())
def test_yaml_reads_what_was_written(data, flow):
    assert YamlText(yaml.safe_dump(data, default_flow_style=flow)).documents == [data]


@given(st.text("ab:-[]{},&*<?!|'\"\n \x00", max_size=30))
def test_any_text_is_yaml_or_has_a_line_at_fault(text):
    try:
        YamlText(text)
    except BadYaml as error:
        assert 1 <= error.line <= text.count("\n") + 2


@given(st.integers(0, CLEAN.count("\n") - 1), st.sampled_from(["", "[]", "{}", "~", "[[x]]", "{kind: [x]}", "x", "''"]))
def test_any_wrong_value_loads_or_is_refused_with_a_line(tmp_path_factory, number, value):
    lines = CLEAN.splitlines()
    lines[number] = f"{lines[number].partition(':')[0]}: {value}"
    path = tmp_path_factory.getbasetemp() / "mutated.yaml"
    path.write_text("\n".join(lines))
    try:
        assert load_registry(path).topics()
    except BadInput as error:
        assert ", line " in str(error)
