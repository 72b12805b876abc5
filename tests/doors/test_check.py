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


@pytest.mark.parametrize(
    "sentence", ["the mailer retries twice with a ten second timeout", "the mailer retries twice, times out after 10s"]
)
def test_two_properties_of_one_system_are_both_checked(check, sentence):
    assert [each["property"] for each in json.loads(check(sentence, "--json").out)["claims"]] == ["retries", "timeout"]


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


def test_every_sentence_and_every_claim_is_counted_once(check):
    text = b"Hello. The mailer timeout is 30. The mailer retries twice and its timeout is 20 seconds."
    assert check("--file", "-", stdin=text).out.splitlines()[-2:] == [
        "3 sentences: 1 checked, 1 not checked in full, 1 with nothing to check.",
        "2 claims: 1 drifted, 1 supported, 0 inconclusive.",
    ]


def test_claims_that_could_not_be_verified_are_warned_of_and_fail_a_strict_check(check, tmp_path):
    (tmp_path / "a.md").write_text("The mailer retries twice.")
    sound = check("--file", "a.md", "--strict")
    assert sound.code == 0 and "verified" not in sound.err
    (tmp_path / "c.json").unlink()
    ran, warning = check("--file", "a.md", "--github"), "1 of 1 claim could not be verified."
    assert ran.code == 0 and warning in ran.err and f"::warning title=Earwitness::{warning}" in ran.out
    assert f"from the registry's folder, {tmp_path}" in ran.out
    assert check("--file", "a.md", "--strict").code == 2
    (tmp_path / "c.json").write_text('{"ms": 5000}')
    assert check("--file", "a.md", "-", "--strict", stdin=b"The mailer timeout is 10 seconds.").code == 1


def test_a_path_is_not_taken_for_a_sentence(check):
    ran = check("c.json")
    assert ran.code == 2 and "earwitness check --file c.json" in ran.err


SHOP = """
services:
  web: {image: "nginx:1.25", ports: ["8081:80"]}
  db: {image: "postgres:17"}
  worker: {image: "shop/worker:2.1.0", deploy: {replicas: 4}}
  mailer: {image: "shop/mailer:2.1.0"}
  media: {ports: ["9000-9002:80"], scale: 2}
"""
OF_THE_SHOP = {
    "We run two workers.": [("replicas", "drifted")],
    "We run four workers.": [("replicas", "supported")],
    "We run two mailers.": [],
    "We run one mailer.": [],
    "We run two Postgres servers.": [],
    "The worker is on version 2.": [("version", "supported")],
    "We run Postgres 16.": [("version", "drifted")],
    "The database is Postgres 16.": [("version", "drifted")],
    "The database runs Postgres 16.": [("version", "drifted")],
    "The database is on Postgres 17.": [("version", "supported")],
    "Web is published on port 8080.": [("published-port", "drifted")],
    "Web is published on port 80.": [("published-port", "drifted")],
    "Web is published on port 8081.": [("published-port", "supported")],
    "Web listens on port 80.": [("port", "supported")],
    "The web container listens on 80.": [("container-port", "supported")],
    "Web is on port 8081.": [("port", "supported")],
    "Web publishes port 80.": [("port", "supported")],  # people say this of either side
    "Web has port 80 published on the host.": [("port", "supported")],
    "The container port of web is 8081.": [("container-port", "drifted")],
    "Media is published on port 9001.": [],
    "Web's container port is 80.": [("container-port", "supported")],
    "Web's port 80 is published on port 8081.": [("port", "supported"), ("published-port", "supported")],
}


def test_an_unedited_draft_tells_a_count_from_a_version_and_one_port_from_another(check, earwitness, tmp_path):
    (tmp_path / "compose.yaml").write_text(SHOP)
    (tmp_path / "registry.yaml").write_text(draft := earwitness("registry", "draft", "compose.yaml").out)
    found = {sentence: [] for sentence in OF_THE_SHOP}
    for claim in json.loads(check("--file", "-", "--json", stdin="\n\n".join(found).encode()).out)["claims"]:
        found[claim["sentence"]].append((claim["property"], claim["verdict"]))
    assert found == OF_THE_SHOP
    mapped = b"Web's container port is 80, mapped to 8081. Web has container port 80 published as 8081."
    assert check("--file", "-", stdin=mapped).code == 0
    advised = draft.partition("To see every value: earwitness ")[2].splitlines()[0]
    assert earwitness(*advised.split()).code == 0


def test_evidence_says_when_a_value_is_only_the_default(check, tmp_path):
    (tmp_path / "registry.yaml").write_text(REGISTRY.replace("path: $.retries}", "path: $.retries, default: 2}"))
    assert "$.retries: 2\n" in check("the mailer retries twice").out
    (tmp_path / "c.json").write_text('{"ms": 1}')
    assert "$.retries: 2 (the default)" in check("the mailer retries twice").out


def test_in_a_document_the_unread_half_of_a_claim_is_listed(check):
    ran = check("--file", "-", stdin=b"The mailer retries twice and never loses a letter.")
    assert "not checked  “never loses a letter”" in ran.out and "1 not checked in full" in ran.out
