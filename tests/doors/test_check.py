"""`check` as a firewall, on a sentence and on documents."""

import json

import pytest

REGISTRY = """
version: 1
systems:
  mailer:
    label: Mailer
    properties:
      retries: {label: Retries, type: integer, words: [retries], source: &m {kind: file, file: c.json, path: $.retries}}
      timeout: {label: Timeout, type: duration, unit: s, words: [timeout], source: {<<: *m, path: $.ms, unit: ms}}
      provider: {label: Provider, type: text, words: [provider], values: {postmark: []}, source: {<<: *m, path: $.via}}
      region: {label: Region, type: text, words: [region], values: {eu-west-1: []}, source: {<<: *m, path: $.region}}
"""
RUNBOOK = """\
# Mailer

Page the on-call first. The timeout is 10 seconds.
The mailer retries
**five** times.

```
the mailer retries 9 times
```

| Setting | Value |
|---|---|
| Timeout | `30s` |

## Changelog

- The mailer retries 7 times.
"""


@pytest.fixture
def check(earwitness, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "c.json").write_text('{"retries": 2, "ms": 10000, "via": "postmark", "region": "eu-west-1"}')
    (tmp_path / "registry.yaml").write_text(REGISTRY)
    return lambda *args, **options: earwitness("check", *args, "--registry", "registry.yaml", **options)


@pytest.mark.parametrize(
    ("sentence", "left", "reason"),
    [
        ("the mailer retries twice and the timeout is 30", "the timeout is 30", "no-unit"),
        ("the mailer retries twice, but billing is switched off", "billing is switched off", "no-value"),
        ("the mailer retries twice with 8 threads", "the mailer retries twice with 8 threads", "no-property"),
    ],
)
def test_what_was_not_checked_is_said_and_is_no_all_clear(check, sentence, left, reason):
    ran = check(sentence, "--json")
    assert ran.code == 2 and "Go ahead" not in ran.out
    assert [(part["text"], part["reason"]) for part in json.loads(ran.out)["unchecked"]] == [(left, reason)]


def test_each_value_goes_to_the_system_of_its_own_clause(check, earwitness, tmp_path):
    limits = "{resources: {limits: {cpu: 200m, memory: 128Mi}}}"
    (tmp_path / "values.yaml").write_text(f"cart: {limits}\ncheckout: {limits}")
    (tmp_path / "registry.yaml").write_text(earwitness("registry", "draft", "values.yaml").out)
    claims = json.loads(check("cart's memory limit is 128 megs and checkout's is 512", "--json").out)["claims"]
    assert [(each["system"], each["property"], each["verdict"]) for each in claims] == [
        ("cart", "memory-limit", "supported"),
        ("checkout", "memory-limit", "drifted"),
    ]


def test_a_sentence_that_is_wholly_true_is_an_all_clear(check):
    ran = check("In production, the mailer retries twice and its timeout is ten seconds.")
    assert ran.code == 0 and ran.out.count("Go ahead") == 1
    assert "$.ms: 10 seconds" in ran.out


@pytest.mark.parametrize("sentence", ["the mailer's provider is Mailgun", "the mailer runs in ap-south-2"])
def test_a_wrong_text_is_caught_though_the_registry_does_not_list_it(check, sentence):
    assert check(sentence).code == 1


def test_a_document_is_checked_line_by_line(check, tmp_path):
    (tmp_path / "run, book.md").write_bytes(RUNBOOK.replace("\n", "\r\n").encode("utf-8-sig"))
    ran = check("--file", "run, book.md", "--json")
    found = [(claim["file"], claim["line"], claim["verdict"]) for claim in json.loads(ran.out)["claims"]]
    assert ran.code == 1
    assert found == [("run, book.md", *each) for each in [(3, "supported"), (4, "drifted"), (13, "drifted")]]
    annotated = check("--file", ".", "--github").out
    assert "::error file=run%2C book.md,line=4,title=Earwitness::Retries is 2, not 5." in annotated


def test_a_document_with_no_drift_passes_and_a_missing_one_does_not(check):
    ran = check("--file", "-", stdin=b"Hello.\nThe mailer timeout is 30.\n")
    assert ran.code == 0 and "-:2: not checked" in ran.out
    assert check("--file", "missing.md").code == 2
