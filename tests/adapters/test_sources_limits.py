"""A small file that stands for a vast one is refused, with the cause."""

import pytest

from domain.drift.registry import Property
from domain.drift.sources import FileSelection
from domain.errors import BadInput
from lambdas.adapters.registry_draft import draft_registry
from lambdas.adapters.registry_file import load_registry
from lambdas.adapters.sources.formats import value_in_file
from tests.stage import REGISTRY

DOTTED = ".".join("a" * 3000)
NUMBER = Property.model_validate({"label": "Retries", "type": "integer", "words": ["retries"]})


def doubling(first, next_from):
    """Terraform locals, each made of eight of the one before."""
    lines = (f"a{n + 1} = {next_from([f'local.a{n}'] * 8)}" for n in range(8))
    return "\n".join(["locals {", f"a0 = {first}", *lines, "}"])


def many(pattern, count, between=","):
    return between.join(pattern.format(n) for n in range(count))


FILES = {
    "key.toml": (f"{DOTTED} = 1", "dotted parts"),
    "table.toml": (f"[{DOTTED}]", "dotted parts"),
    "quoted.toml": ("x = {" + " . ".join(['"="', "'#'"] * 1000) + " = 1}", "dotted parts"),
    "number.toml": ("retries = 0x" + "f" * 5000, "digits"),
    "deep.json": ("[" * 900 + "]" * 900, "nested"),
    "text.yaml": (f"a: &a {'x' * 9000}\nb: &b [{'*a,' * 60}]\nc: [{'*b,' * 60}]", "characters"),
    "defaults.ini": ("[DEFAULT]\n" + many("k{}=1\n", 400, "") + many("[s{}]\n", 400, ""), "defaults"),
    "blanks.ini": ("a" + " " * 4000 + "b", "blanks"),
    "blanks.env": ("a=b" + " " * 4000 + "c", "blanks"),
    "text.tf": (doubling('"xx"', lambda uses: '"${' + "}${".join(uses) + '}"'), "characters"),
    "list.tf": (doubling("1", lambda uses: f"[{','.join(uses)}]"), "values"),
    "product.tf": (doubling("99", " * ".join), "digits"),
    "sub.yaml": (
        f"Parameters: {{P: {{Default: {'x' * 9000}}}}}\nResources: {{R: {{Type: 'A::B', a: !Sub '{'${P}' * 3000}'}}}}",
        "characters",
    ),
    "globals.yaml": (
        f"Globals: {{Function: {{{many('k{}: 1', 800)}}}}}\nx: &r {{Type: 'AWS::Serverless::Function'}}\n"
        f"Resources: {{{many('r{}: *r', 800)}}}",
        "values",
    ),
    "compose.yaml": ("services: {a: {image: $A}}", "characters"),
    "arrays.sql": (f"create table t (a int default {'array[' * 9}1{']' * 9});", "nested"),
}


def read(folder, name, **where):
    return value_in_file(lambda file: (folder / file).read_bytes(), FileSelection(file=name, **where), NUMBER, None)


@pytest.mark.parametrize("name", FILES)
def test_it_is_refused_as_a_source_and_in_a_draft(tmp_path, name):
    text, cause = FILES[name]
    (tmp_path / name).write_text(text)
    (tmp_path / ".env").write_text("A=" + "$A" * 300)
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, name, variables=(".env",), **{"table": "t"} if name.endswith("sql") else {"path": "$.retries"})
    with pytest.raises(BadInput, match=cause):
        draft_registry(tmp_path / name)


def test_dots_outside_a_toml_key_do_no_harm(tmp_path):
    lines = [f"# {DOTTED}", f'a = "\\"{DOTTED}"', f"b = '''\n{DOTTED}'''", f'c = """\n"{DOTTED}""""']
    (tmp_path / "a.toml").write_text("\n".join([*lines, f"d = [{'1.5, ' * 99}]", "e.retries = 3"]))
    assert read(tmp_path, "a.toml", path="$.e.retries") == 3


def test_a_pattern_that_would_never_end_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr("domain.drift.patterns.SECONDS", 0.01)
    (tmp_path / "a.json").write_text(f'{{"a": "{"a" * 60}!"}}')
    with pytest.raises(BadInput, match="takes too long"):
        read(tmp_path, "a.json", path="$.a", pattern="(a|aa)+$")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("'$" + "..*" * 12 + "'", "`..` more than 2 times"),
        ("'$" + "[*,*,*]" * 12 + "'", "`,` more than 8 times"),
        ("'$[?$[?$[?@]]]'", "more than 2 times"),
        ("$.a, pattern: '((a{999}){999}){999}'", "repeats too many times"),
    ],
)
def test_a_registry_is_refused_a_path_or_pattern_that_multiplies(registry, path, cause):
    registry.write_text(REGISTRY.replace("$.retries", path))
    with pytest.raises(BadInput, match=cause):
        load_registry(registry)


def test_a_registry_is_refused_when_its_aliases_make_too_much_to_read(registry):
    scoped = REGISTRY.replace("retries: {label", f"retries: &p {{scopes: {{shard: {{{many('v{}: []', 200)}}}}}, label")
    registry.write_text(scoped + many("      p{}: *p\n", 260, ""))
    with pytest.raises(BadInput, match="more than 50,000 values to read"):
        load_registry(registry)
