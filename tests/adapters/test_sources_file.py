import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.drift.settle import settle
from domain.errors import Unavailable
from lambdas.adapters.sources.sql import columns_of
from tests.production import NOW, TOPIC, outcome, prop, sources, topic


def read(folder, name, text, kind="integer", unit=None, **source):
    (folder / name).write_bytes(text.encode())
    about = prop(kind, unit=unit, source={"kind": "file", "file": name, "path": "$.a.b"} | source)
    return outcome(sources(folder), about)


@pytest.mark.parametrize(
    ("name", "text"),
    [("c.JSON", '\ufeff{"a": {"b": 4.10}}\r\n'), ("c.yml", "a:\r\n  b: 4.10"), ("c.toml", "\ufeff[a]\r\nb = 4.10")],
)
def test_each_format_keeps_a_versions_last_zero(tmp_path, name, text):
    assert read(tmp_path, name, text, "version") == "4.10"


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("c.json", '{"a":\n hunter2', "malformed JSON at line 2"),
        ("c.yaml", "a: [hunter2", "malformed YAML"),
        ("c.toml", "a = hunter2", "malformed TOML"),
        ("c.json", "[" * 100_000, "malformed JSON"),
        ("c.json", '{"a": {}}', "absent"),
        ("c.json", '"{\\"a\\": {\\"b\\": 1}}"', "absent"),
        ("c.json", '{"a": {"b": "hunter2"}}', "wrong type: expected integer"),
        ("c.json", '{"a": {"b": null}}', "found null"),
        ("c.tf", "a {\n b = hunter2 =", "malformed HCL at line 2"),
        ("c.yaml", "a: {b: 1, b: 2}", "a key that is repeated"),
        ("c.txt", "b = 1", "does not tell its format"),
        ("c.json", " " * 6_000_000, "larger than"),
    ],
    ids=lambda text: text[:20],
)
def test_failures_are_problems_that_quote_nothing(tmp_path, name, text, problem):
    found = read(tmp_path, name, text)
    assert problem in found
    assert "hunter2" not in found


def test_a_sources_own_unit_is_converted(tmp_path):
    (tmp_path / "c.json").write_text('{"t": 1.1}')
    about = prop("duration", unit="ms", source={"kind": "file", "file": "c.json", "path": "$.t", "unit": "s"})
    [reading] = sources(tmp_path, as_of_deploy=True).read(about, TOPIC)
    assert (reading.value, reading.locator, reading.read_at, reading.as_of_deploy) == (1100, "c.json $.t", NOW, True)


def test_several_matches_must_agree(tmp_path):
    assert read(tmp_path, "c.yaml", "n: 2\n---\nn: 2", path="$[*].n") == 2
    assert "differ" in read(tmp_path, "c.yaml", "n: 2\n---\nn: 3", path="$[*].n")


def test_a_claim_with_no_scope_reads_them_all(tmp_path):
    (tmp_path / "c.json").write_text('{"eu-1": 3, "us-1": 1}')
    source = {"kind": "file", "file": "c.json", "path": "$.${region}"}
    about = prop(scopes={"region": {"eu-1": [], "us-1": []}}, source=source)
    scopes = [{}, {"region": "eu-1"}, {"region": "us-1"}]
    verdicts = [settle(about, 3, sources(tmp_path).read(about, topic(scope=scope))).verdict for scope in scopes]
    assert verdicts == ["inconclusive", "supported", "drifted"]


def test_local_documents_get_diffs_and_files_have_no_history(tmp_path):
    documents = [{"kind": "file", "file": name} for name in ("a.md", "b.md")]
    about = prop(source={"kind": "file", "file": "none.json", "path": "$.a"}, documents=documents)
    door = sources(tmp_path)
    assert "cannot be read" in outcome(door, about)
    assert door.history(about, TOPIC) == []
    with pytest.raises(Unavailable, match=r"a\.md"):
        door.diffs(about, TOPIC, 3, 1)
    (tmp_path / "a.md").write_text("Retries: 3\n")
    (tmp_path / "b.md").write_text("Pods: 3\n")
    [diff] = door.diffs(about, TOPIC, 3, 1)
    assert (diff.repo, diff.patch) == (None, "--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n-Retries: 3\n+Retries: 1\n")


def test_reading_a_file_imports_neither_aws_nor_sql():
    code = "import sys, lambdas.adapters.registry_file, tests.production as p; p.sources();"
    subprocess.run([sys.executable, "-c", code + "assert not {'botocore', 'sqlglot'} & set(sys.modules)"], check=True)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("", True),
        ("ALTER TABLE t DROP COLUMN ip;", False),
        ("ALTER TABLE t DROP ip;", False),
        ("ALTER TABLE ONLY public.t DROP COLUMN IF EXISTS ip CASCADE, ADD COLUMN x int;", False),
        ("ALTER TABLE t ALTER COLUMN id SET NOT NULL, DROP COLUMN ip;", False),
        ("ALTER TABLE t RENAME COLUMN ip TO address;", False),
        ("ALTER TABLE t RENAME ip TO address;", False),
        ("ALTER TABLE t OWNER TO me; ALTER TABLE t ADD CONSTRAINT c UNIQUE (ip); GRANT ALL ON t TO me;", True),
        ("CREATE FUNCTION f() RETURNS void AS $$ BEGIN; DROP TABLE t; END $$ LANGUAGE plpgsql;", True),
        ("CREATE TABLE IF NOT EXISTS t (id int); -- ALTER TABLE t DROP COLUMN ip;", True),
        ("\n-- +goose Down\nDROP TABLE t;", True),
        ("CREATE TABLE other (id int,,( );", True),
        ("DROP TABLE IF EXISTS other, t CASCADE;", "absent"),
        ("ALTER TABLE t RENAME TO u;", "absent"),
        ("ALTER TABLE t FROBNICATE ip;", "cannot be followed"),
        ("DROP TABLE t; CREATE TABLE t (LIKE u);", "cannot be followed"),
        ("DROP TABLE t; CREATE TABLE t (id int) INHERITS (u);", "cannot be followed"),
        ("DROP TABLE t; CREATE TABLE t (id int,", "cannot be followed"),
        ("SELECT 'open", "malformed SQL"),
    ],
)
def test_a_schema_is_replayed(tmp_path, more, expected):
    (tmp_path / "s.sql").write_text(f'\\connect shop\nCREATE TABLE T (id int, "IP" inet, PRIMARY KEY (id)); {more}')
    about = prop("column", source={"kind": "file", "file": "s.sql", "table": "t"})
    found = outcome(sources(tmp_path), about, topic(column="ip"))
    assert found is expected if isinstance(expected, bool) else expected in str(found)


def test_mysql():
    schema = "CREATE TABLE `t` (`a` int, `b` int, KEY `k` (`a`)) ENGINE=InnoDB; ALTER TABLE `t` ADD `c` int AFTER `a`;"
    assert columns_of(schema, "t", "mysql") == ["a", "b", "c"]


@given(st.lists(st.sampled_from(["a", "b", "c"]), max_size=8))
def test_columns_follow_any_run_of_migrations(toggled):
    schema, columns = "CREATE TABLE t (id int);", {"id"}
    for name in toggled:
        schema += f"ALTER TABLE t DROP COLUMN {name};" if name in columns else f"ALTER TABLE t ADD {name} text;"
        columns ^= {name}
    assert set(columns_of(schema, "t", None)) == columns
