"""The self-review: each questionable fact, what became of it, and how many are left."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from domain.frozen import Frozen
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.queries import answer
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.receipts.views import ReceiptView, view

MOST_LISTED = 1000
MOST_RELEASED = 200  # each has to be scrubbed within one API call


class Report(Frozen):
    facts: int
    questionable_before: int
    questionable_now: int
    forgotten: int
    kept: int
    receipts: list[ReceiptView]
    markdown: str = ""


def report(engine: Engine, caller: Caller) -> Report:
    viewer = Viewer(engine, caller)
    current = (r for r in engine.records.all(StoredReceipt) if r.finding and r.restored_as is None)
    examined = [receipt for receipt in current if receipt.fact.created_at >= viewer.moment.horizon]
    questionable = [
        r for r in examined if r.decision == "forgotten" or (r.doubtful and (r.decision or not r.fact.confirmed))
    ]
    newest = sorted(questionable, key=lambda receipt: receipt.written_at, reverse=True)
    listed = newest[: MOST_RELEASED if caller.downstream else MOST_LISTED]
    result = Report(
        facts=len(examined),
        questionable_before=len(questionable),
        questionable_now=sum(receipt.decision is None for receipt in questionable),
        forgotten=sum(receipt.decision == "forgotten" for receipt in questionable),
        kept=sum(receipt.decision == "kept" for receipt in questionable),
        receipts=answer(viewer, (view(viewer, receipt) for receipt in listed)).receipts,
    )
    return result.but(markdown=_markdown(result, ZoneInfo(viewer.moment.wearer.timezone)))


def _markdown(result: Report, zone: ZoneInfo) -> str:
    def when(at: datetime) -> str:
        return f"{at.astimezone(zone):%Y-%m-%d %H:%M %Z}"

    lines = [
        "# What Bee believes about me: a self-review",
        "",
        f"Of {result.facts} facts, {result.questionable_before} were questionable before and {result.questionable_now} "
        f"are now: {result.forgotten} forgotten, {result.kept} kept.",
    ]
    if len(result.receipts) < result.questionable_before:
        lines += ["", f"The newest {len(result.receipts)} are listed."]
    for receipt in result.receipts:
        lines += [
            "",
            f"## {receipt.fact_id}. {_text(receipt.fact or '(withheld)')}",
            "",
            f"**{receipt.verdict}.** {receipt.reason}",
        ]
        if evidence := receipt.evidence:
            source = [_text(evidence.speaker), *([when(evidence.spoken_at)] if evidence.spoken_at else [])]
            quote = _text(evidence.quote) if evidence.quote else f"*{evidence.withheld}*"
            lines += [
                "",
                f"> {quote}",
                ">",
                f"> ({', '.join(source)}, conversation {_text(str(evidence.conversation_id))})",
            ]
        decided = receipt.decision and receipt.decided_at
        lines += ["", f"{str(receipt.decision).capitalize()} on {when(decided)}." if decided else "Not decided yet."]
    return "\n".join(lines) + "\n"


def _text(untrusted: str) -> str:
    """Speech stays text: no link, image, tag, heading or control character survives."""
    flat = " ".join("".join(c if c.isprintable() else " " for c in untrusted).split())
    return re.sub(r"[\\`*_{}\[\]()<>#|~&!@$]|:(?=//)|^[-+=]|(?<=www)\.|(?<=\d)\.(?= )", r"\\\g<0>", flat)
