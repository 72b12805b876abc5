"""Facts against the talk that they came from, and against each other."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from benchmarks.accuracy import FROZEN, MORNING, Mark, Trial
from fixtures.bee_account import LINE_GAP, BeeAccount, Json
from training import cases
from training.cases import DATA, LabelledFact, Talk

IN_A_DAY, APART, WRITTEN_AFTER = 5, timedelta(hours=2), timedelta(minutes=20)


class Scored(NamedTuple):
    fact: LabelledFact
    verdict: str
    right_line: bool
    case: str


def days(trial: Trial) -> Iterator[Mark]:
    for fact, verdict, right_line, case in _scored(trial, _talks(trial, "days", "*-?"), IN_A_DAY, "Robin"):
        if fact.true:
            yield Mark("true facts supported", verdict == "supported", case)
            yield Mark("true facts with the right line", right_line, case)
        else:
            yield Mark("false facts not supported", verdict != "supported", case)


def unlabelled(trial: Trial) -> Iterator[Mark]:
    for fact, verdict, right_line, case in _scored(trial, _talks(trial, "days", "*-?"), IN_A_DAY, "Unknown"):
        yield Mark("facts not supported", verdict != "supported", case)
        if fact.true:
            yield Mark("true facts traced to their line", right_line and verdict == "unattributed", case)


def short(trial: Trial) -> Iterator[Mark]:
    for fact, verdict, right_line, case in _scored(trial, _talks(trial, "cases", "short"), 1, "Robin"):
        if fact.true:
            yield Mark("true facts supported by their line", verdict == "supported" and right_line, case)
        else:
            yield Mark("traps not supported", verdict != "supported", case)


def pairs(trial: Trial) -> Iterator[Mark]:
    if trial.development:
        every = [pair for file in sorted(DATA.glob("*.pairs")) for pair in cases.split(cases.pairs(file), True)]
    else:
        every = cases.pairs(FROZEN / "facts.pairs")
    accounts = [BeeAccount() for _ in every]
    for account, pair in zip(accounts, every, strict=True):
        account.learn(pair.older, MORNING - timedelta(days=7), confirmed=True)
        account.learn(pair.newer, MORNING)
    for pair, result in zip(every, trial.audit(accounts), strict=True):
        verdict = result["receipts"][-1]["verdict"]
        for kind, called, noun in (("same", "duplicate", "repeats"), ("conflict", "contradicts", "conflicts")):
            measure = f"{noun} found" if pair.kind == kind else f"others not called {noun}"
            yield Mark(measure, (verdict == called) == (pair.kind == kind), f"{' | '.join(pair)}: {verdict}")


def _talks(trial: Trial, frozen: str, development: str) -> list[Talk]:
    if not trial.development:
        return cases.talks(FROZEN / f"{frozen}.talk")
    files = sorted(DATA.glob(f"{development}.talk"))
    return [talk for file in files for talk in cases.split(cases.talks(file), True)]


def _scored(trial: Trial, talks: Sequence[Talk], together: int, wearer: str) -> Iterator[Scored]:
    """`together` conversations make one account, and only the wearer's lines may have a label."""
    accounts, keys = list[BeeAccount](), list[dict[int, tuple[LabelledFact, Talk, datetime]]]()
    for first in range(0, len(talks), together):
        accounts.append(BeeAccount())
        keys.append({})
        for n, talk in enumerate(talks[first : first + together]):
            start, said = MORNING + n * APART, [(wearer if by == "R" else "Unknown", text) for by, text in talk.lines]
            accounts[-1].converse(said, start, summary=talk.summary)
            for order, fact in enumerate(talk.facts):
                keys[-1][accounts[-1].learn(fact.text, start + WRITTEN_AFTER + order * LINE_GAP)] = fact, talk, start
    for key, result in zip(keys, trial.audit(accounts), strict=True):
        for receipt in result["receipts"]:
            (fact, talk, start), evidence = key[receipt["fact_id"]], receipt["evidence"] or {}
            case = f"{fact.kind} {fact.text!r}: {receipt['verdict']}, {evidence.get('quote')!r}. {receipt['reason']}"
            yield Scored(fact, receipt["verdict"], bool(_quoted(evidence, talk, start) & set(fact.lines)), case)


def _quoted(evidence: Json, talk: Talk, start: datetime) -> set[int]:
    """The lines that the quote runs over, if it is verbatim and starts where the receipt says."""
    if not evidence.get("quote"):
        return set()
    first = (datetime.fromisoformat(evidence["spoken_at"]) - start) // LINE_GAP
    for last in range(first, len(talk.lines) if first >= 0 else first):
        if evidence["quote"].strip("…") in " ".join(" ".join(text for _, text in talk.lines[first : last + 1]).split()):
            return set(range(first, last + 1))
    return set()
