import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.drift.edits import corrected, patch
from tests.production import TOPIC, prop, topic

TIMEOUT = prop("duration", unit="ms", words=["timeout", "time out"])
CPU = prop("cpu", words=["cpu", "cores"])
MEMORY = prop("size", unit="MiB", words=["memory"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Checkout retries three times.", "Checkout retries once."),
        ("Checkout retries **3** times.", "Checkout retries **1** times."),
        ("It retries 3 times, 3 seconds apart.", "It retries 1 time, 3 seconds apart."),
        ("It makes three attempts.", "It makes one attempt."),
        ("# If it does not work\nIf not, it retries 3x.", "# If it does not work\nIf not, it retries 1x."),
        ("3. Retries: 3\r\n", "3. Retries: 1\r\n"),
        ("| `maxAttempts` | 3 |\n| pods | 3 |\n", "| `maxAttempts` | 1 |\n| pods | 3 |\n"),
        ("A declined charge is retried\nthree times.", "A declined charge is retried\nonce."),
        ("Checkout has 3 pods and retries 3x.", "Checkout has 3 pods and retries 1x."),
        ("Checkout retries 3x. Mail retries 3x.", "Checkout retries 1x. Mail retries 3x."),
        ("# Mail\nRetries: 3\n# Checkout\nRetries: 3\n", "# Mail\nRetries: 3\n# Checkout\nRetries: 1\n"),
        ("mail:\n  retries: 3\ncheckout:\n  retries: 3\n", "mail:\n  retries: 3\ncheckout:\n  retries: 1\n"),
        ("checkout:\n  retries: 3\nmail:\n  retries: 3\n", "checkout:\n  retries: 1\nmail:\n  retries: 3\n"),
    ],
)
def test_only_the_value_changes(old, new):
    assert corrected(old, prop(), TOPIC, 3, 1) == new
    assert corrected(new, prop(), TOPIC, 3, 1) == new


@pytest.mark.parametrize(
    "text",
    [
        "Checkout has three replicas.",
        "Checkout retries after 3 seconds.",
        "Checkout retries twenty-three times.",
        "Checkout retries 13 times (see #3, v3.1, 2026-3-3).",
        "# Checkout\nThe mailer retries three times.",
        "Checkout retries once. A bounced mail is retried three times.",
        "Checkout used to retry three times.",
        "In staging, checkout retries three times.",
        "# Changelog\n- Checkout retries three times.",
        "Checkout retries once. The mailer retries three times.",
        "# Checkout\nIt is quick.\n# Search\nIt retries three times.",
    ],
)
def test_other_threes_are_left(text):
    assert corrected(text, prop(), TOPIC, 3, 1) == text


@pytest.mark.parametrize(
    ("about", "stated", "actual", "old", "new"),
    [
        (TIMEOUT, 30000, 10000, "It times out after thirty seconds.", "It times out after ten seconds."),
        (TIMEOUT, 60000, 45000, "The timeout is 1 minute.", "The timeout is 45 seconds."),
        (TIMEOUT, 30000, 5000, "It has a 30-second timeout.", "It has a 5-second timeout."),
        (TIMEOUT, 30000, 5000, "timeout_ms = 30000", "timeout_ms = 5000"),
        (MEMORY, 2048, 4096, "Memory: 2Gi", "Memory: 4Gi"),
        (MEMORY, 2048, 4096, "Memory: 2 GB", "Memory: 4 GiB"),
        (CPU, 0.5, 2, "cpu: 500m", "cpu: 2000m"),
        (CPU, 0.5, 2, "It gets half a core.", "It gets two cores."),
        (CPU, 2, 0.25, "It gets 2 cores and 2 GB.", "It gets 0.25 cores and 2 GB."),
        (CPU, 0.5, 1, "cpu = 0.5", "cpu = 1"),
        (prop("version", words=["runs"]), "4.12", "4.13.0", "Checkout runs v4.12.1.", "Checkout runs v4.13.0."),
        (prop("boolean", words=["dlq"]), True, False, "The DLQ on SQS is on.", "The DLQ on SQS is off."),
        (prop("text", words=["queue"]), "kafka", "sqs", "The queue is Kafka.", "The queue is sqs."),
    ],
)
def test_each_type_keeps_its_style(about, stated, actual, old, new):
    assert corrected(old, about, TOPIC, stated, actual) == new


def test_only_the_claims_scope_changes():
    about = prop(scopes={"region": {"eu": ["europe"], "apac": []}})
    text = "In Europe, it retries 3 times. In APAC, it retries 3 times."
    assert corrected(text, about, topic(scope={"region": "eu"}), 3, 2) == text.replace("3", "2", 1)


def test_a_dropped_column_loses_its_row():
    text = "# Orders\n| ip | inet |\n# Events\n| ip | inet |\n| ip_hash | text |\n"
    edited = corrected(text, prop("column"), topic(system="events-table", column="ip"), True, False)
    assert edited == "# Orders\n| ip | inet |\n# Events\n| ip_hash | text |\n"


@pytest.mark.parametrize("old", ["a\nRetries: 3", "\ufeffRetries: 3\r\ncafé\r\n", "a\x0cb\nRetries: 3\n"])
def test_git_applies_the_patch(tmp_path, old):
    (tmp_path / "run book.md").write_bytes(old.encode())
    diff = patch("run book.md", old, corrected(old, prop(), TOPIC, 3, 1))
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff.encode(), cwd=tmp_path, check=True)
    assert (tmp_path / "run book.md").read_bytes() == old.replace("3", "1").encode()


@given(st.lists(st.sampled_from(["checkout", "retries", "3", "7", "pods", "mail", ".", ",", "\n", "\n#", "|", "\r\n"])))
def test_nothing_but_the_old_value_ever_changes(words):
    text = " ".join(words)
    edited = corrected(text, prop(), TOPIC, 3, 5)
    assert edited.replace("5", "3") == text
    assert corrected(edited, prop(), TOPIC, 3, 5) == edited
