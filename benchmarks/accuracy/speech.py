"""Broadcasts told from real talk, and third parties scrubbed from it."""

import re
from collections.abc import Iterator

from benchmarks.accuracy import FROZEN, MORNING, Mark, Trial
from benchmarks.corpora import cases
from fixtures.bee_account import BeeAccount
from training.cases import blocks


def scenes(trial: Trial) -> Iterator[Mark]:
    if trial.development:
        every = [(case["broadcast"], case["lines"]) for case in cases("media")]
    else:
        every = [(head.startswith("broadcast"), lines) for head, *lines in blocks(FROZEN / "media.scenes")]
    account = BeeAccount()
    ids = [account.converse([("Unknown", words) for words in lines if words], MORNING) for _, lines in every]
    signals = {each["id"]: each["media"] for each in trial.audit([account])[0]["conversations"]}
    for id, (broadcast, lines) in zip(ids, every, strict=True):
        measure = "broadcasts flagged" if broadcast else "real talk not flagged"
        yield Mark(measure, signals[id]["likely"] == broadcast, f"{lines[:3]}: {signals[id]}")


def scrub(trial: Trial) -> Iterator[Mark]:
    """There is no frozen set for the scrubber. Its rules were mended on this corpus."""
    corpus = cases("scrub")
    scrubbed = iter(trial.run("scrub", stdin="\n".join(case["text"] for case in corpus)))
    for case in corpus:
        out = "\n".join(next(scrubbed) for _ in case["text"].split("\n"))
        left = re.findall(r"\w+", out)
        for secret in case["remove"]:
            elsewhere = re.findall(r"\w+", case["text"].replace(secret, " "))
            gone = all(word in elsewhere or word not in left for word in re.findall(r"\w+", secret))
            yield Mark("every word removed", gone, f"{secret!r} in {out!r}")
        yield from (Mark("kept", words in out, f"{words!r} from {out!r}") for words in case["keep"])
