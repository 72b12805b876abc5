"""Score the command itself on the corpus: `python -m benchmarks.accuracy [SET...] [--errors]`."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.corpora import FOLDER, Case, cases
from fixtures.bee_account import LINE_GAP, BeeAccount, Json

MORNING = datetime(2026, 3, 2, 9, tzinfo=UTC)

Mark = tuple[str, bool, object]
"""A measure, whether one case met it, and what to print if it did not."""


def earwitness(*args: object, stdin: str = "") -> list[str]:
    command = [sys.executable, "-m", "cli", *map(str, args)]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout.split("\n")[:-1]


def export(account: BeeAccount) -> str:
    final = [{**each, "transcriptions": each["transcriptions"][-1:]} for each in account.conversations.values()]
    return json.dumps({"me": account.me, "facts": [*account.facts.values()], "conversations": final})


def audit(accounts: list[BeeAccount], *options: object) -> list[Json]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{n}.json") for n in range(len(accounts))]
        for path, account in zip(paths, accounts, strict=True):
            path.write_text(export(account))
        return list(map(json.loads, earwitness("audit", *paths, "--json", *options)))


def receipts() -> Iterator[Mark]:
    def account_of(case: Case) -> BeeAccount:
        account = BeeAccount()
        account.converse(case["lines"], MORNING, summary=case.get("summary"))
        for older in case.get("older", []):
            account.learn(older["text"], MORNING - timedelta(days=7), confirmed=older["confirmed"])
        account.learn(case["fact"], MORNING + timedelta(minutes=15))
        return account

    corpus = cases("receipts")
    for case, result in zip(corpus, audit(list(map(account_of, corpus))), strict=True):
        verdict, evidence = (result["receipts"][-1][field] for field in ("verdict", "evidence"))
        shown = f"{case['id']} {case['fact']!r}: {verdict}, {evidence and evidence['quote']!r}"
        yield "receipts: right verdict", verdict in case["verdicts"], shown
        if case["verdicts"] == ["supported"]:
            line = evidence and (datetime.fromisoformat(evidence["spoken_at"]) - MORNING) // LINE_GAP
            yield (
                "receipts: true facts supported by their line",
                verdict == "supported" and line in case["evidence"],
                shown,
            )
        elif "supported" not in case["verdicts"]:
            yield "receipts: traps not supported", verdict != "supported", shown


def claims() -> Iterator[Mark]:
    def plain(claim: Json) -> str:
        value = re.sub(r"^v|(\.0)+$", "", str(claim["value"]))
        scope = sorted((claim.get("scope") or {}).items())
        return f"{claim['system']}/{claim['property']} {scope} {claim.get('column')} = {value}: {claim['verdict']}"

    corpus, account = cases("claims"), BeeAccount()
    ids = [account.converse([("Robin", words) for words in case["said"]], MORNING) for case in corpus]
    heard = defaultdict(list)
    for claim in audit([account], "--registry", FOLDER / "registry.yaml")[0]["claims"]:
        heard[claim["conversation_id"]].append(plain(claim))
    for id, case in zip(ids, corpus, strict=True):
        wanted = list(map(plain, case["claims"]))
        yield from (("claims: precision", claim in wanted, f"{case['said']}: {claim}") for claim in heard[id])
        yield from (("claims: recall", claim in heard[id], f"{case['said']}: {claim}") for claim in wanted)


def broadcast() -> Iterator[Mark]:
    corpus, account = cases("media"), BeeAccount()
    ids = [
        account.converse([("Unknown", w) for w in case["lines"]], MORNING, summary=case["summary"]) for case in corpus
    ]
    signals = {each["id"]: each["media"] for each in audit([account])[0]["conversations"]}
    for id, case in zip(ids, corpus, strict=True):
        measure = "broadcast: flagged" if case["broadcast"] else "broadcast: real talk not flagged"
        yield measure, signals[id]["likely"] == case["broadcast"], f"{case['lines'][:3]}: {signals[id]}"


def scrub() -> Iterator[Mark]:
    corpus = cases("scrub")
    scrubbed = iter(earwitness("scrub", stdin="\n".join(case["text"] for case in corpus)))
    for case in corpus:
        out = "\n".join(next(scrubbed) for _ in case["text"].split("\n"))
        left = re.findall(r"\w+", out)
        for secret in case["remove"]:
            elsewhere = re.findall(r"\w+", case["text"].replace(secret, " "))
            gone = all(word in elsewhere or word not in left for word in re.findall(r"\w+", secret))
            yield "scrub: every word removed", gone, f"{secret!r} in {out!r}"
        yield from (("scrub: kept", words in out, f"{words!r} from {out!r}") for words in case["keep"])


def main() -> None:
    sets = {score.__name__: score for score in (receipts, claims, broadcast, scrub)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", choices=[[], *sets], default=[], metavar="SET", help=", ".join(sets))
    parser.add_argument("--errors", action="store_true", help="print each case that was missed")
    args = parser.parse_args()
    for name in args.sets or sets:
        marks = defaultdict(list)
        for measure, met, shown in sets[name]():
            marks[measure].append(met)
            if args.errors and not met:
                print(f"  missed, {measure}: {shown}")
        for measure, met in marks.items():
            print(f"{measure:<48}{sum(met) / len(met):>7.1%}  ({sum(met)} of {len(met)})", flush=True)


if __name__ == "__main__":
    main()
