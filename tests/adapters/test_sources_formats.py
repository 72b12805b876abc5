import pytest

from tests.production import outcome, prop, sources

FORMATS = {
    "c.json": '// café\n{"a": {"b": 4.10,}, /* last */}\n',
    "c.yaml": "# café\na:\n  b: 4.10\n",
    "c.toml": "# café\n[a]\nb = 4.10\n",
    "c.ini": "; café\ntop = 1\n[a]\nx = 1\n  b: '4.10' # inline\n",
    "c.tf": '# café\na {\n  b = "4.10"\n}\n',
    ".env.production": '# café\nexport b = "4.10" # inline\n',
}
SAVED = {
    "clean": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "ansi": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip().encode(),
}


def read(folder, text, kind="integer", unit=None, name="c.yaml", **source):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return outcome(
        sources(folder), prop(kind, unit=unit, source={"kind": "file", "file": name, "path": "$.a"} | source)
    )


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FORMATS)
def test_a_file_reads_alike_however_it_was_saved(tmp_path, name, saved):
    path = "$.b" if "env" in name else "$.a.b"
    assert read(tmp_path, SAVED[saved](FORMATS[name]), "version", name=name, path=path) == "4.10"


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("a: [X=1, KEEP=7d]", "KEEP"),
        ("a: [{name: KEEP, value: 168h}]", "KEEP"),
        ("a: [--keep=1d, --keep=1w]", "--keep"),
        ("a: run --fast --keep 7d", "--keep"),
        ("a: [sh, -c, 'run --keep=7d']", "--keep"),
        ("a: --keep=7d", None),
    ],
)
def test_entries_and_flags(tmp_path, text, entry):
    assert read(tmp_path, text, "duration", "d", entry=entry) == 7


@pytest.mark.parametrize("value", ["${X}", "$(X)", "'{{ .Values.x }}'", "!Ref X", "!vault x", "{Fn::If: [a, b, c]}"])
def test_a_template_is_never_a_value(tmp_path, value):
    assert read(tmp_path, f"a: {value}", "text", default="x").startswith("unresolved")


def test_our_own_environment_fills_no_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("N", "5")
    assert read(tmp_path, "a=${N}", name=".env").startswith("unresolved")


def test_a_default_is_for_a_missing_key_and_not_for_a_missing_owner(tmp_path):
    assert read(tmp_path, "a: {c: 2}", path="$.a.b", default="1") == 1
    assert read(tmp_path, "a: [C=2]", entry="B", default="1") == 1
    assert read(tmp_path, "renamed: {b: 2}", path="$.a.b", default="1").startswith("absent")
    assert read(tmp_path, "a: !If [x, y, z]", path="$.a.b", default="1").startswith("unresolved")
