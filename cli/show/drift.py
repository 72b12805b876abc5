"""Cards, claims and evidence in the terminal."""

from typing import Any

from cli.terminal import count, say, when
from domain.inert import inert

Json = dict[str, Any]

STYLES = {"supported": "green", "drifted": "red"}
DIFF_STYLES = {"+": "green", "-": "red"}


def show_card(card: Json, zone: str) -> None:
    is_closed = card["status"] in ("resolved", "dismissed")
    state = f"[{card['status']}]" if is_closed else f"[{card['verdict']}, {card['status']}, {card['severity']}]"
    style = "dim" if is_closed else STYLES.get(card["verdict"], "yellow")
    say((f"{card['id']}  {card['title'] or '(withheld)'}  ", "bold"), (state, style))
    say(f"    {card['headline']}")
    if card["withheld"]:
        say(f"    {card['withheld']} {card['link']}")
    _show_change(card["changed"], zone)
    for said in filter(None, (*card["statements"], card.get("resolved_by"))):
        then = {True: " (true then)", False: " (no longer true)", None: ""}[said["true_then"]]
        then = " (the right value, which resolved this)" if said is card.get("resolved_by") else then
        say((f"    {when(said['at'], zone)}  {said['speaker']}: ", "dim"), (f"“{said['quote']}”", "cyan"), then)
    for reading in card["evidence"]:
        show_reading(reading)
    if card["correction"] and card["correction"]["written_at"]:
        say(f"    Written to Bee as fact {card['correction']['fact_id']}: {card['correction']['text']}")
    for line in (line for diff in card["diffs"] for line in diff["patch"].splitlines()):
        say((f"      {line}", DIFF_STYLES.get(line[:1], "dim")))
    for note in filter(None, (*card["notes"], card["pull_request"])):
        say(f"    {note}")


def show_assumption(claim: Json, zone: str) -> None:
    actual = f", actual {claim['actual_shown']}" if claim["actual_shown"] else ""
    say(_place(claim), _verdict(claim), (f"{claim['title']}: stated {claim['stated_shown']}{actual}", "bold"))
    if not claim["actual_shown"]:
        say(f"    {claim['reason']}")
    _show_change(claim["changed"], zone)
    if claim.get("no_history"):
        say(f"    {claim['no_history']}")
    if claim["severity"] and "file" not in claim:
        heard = f" Heard {count(claim['recurrence'], 'time')} in conversation." if claim["recurrence"] else ""
        say(f"    Severity {claim['severity']}.{heard}")
    for reading in claim["evidence"]:
        show_reading(reading)
    if claim["verdict"] != "supported" and "file" not in claim:
        say(f"    {claim['advice']}")


def show_unchecked(part: Json) -> None:
    say(_place(part), ("not checked  ", "yellow"), (f"“{part['text']}”", "bold"), f" {part['why']}")


def annotation(level: str, place: Json | None, message: str) -> str:
    """A GitHub Actions workflow command. Nothing in it can begin another."""
    if place is None:
        return f"::{level} title=Earwitness::{_escaped(message)}"
    file = "" if place["file"] == "-" else f"file={_escaped(place['file']).replace(':', '%3A').replace(',', '%2C')},"
    return f"::{level} {file}line={place['line']},title=Earwitness::{_escaped(message)}"


def show_claim(claim: Json) -> None:
    about = " ".join([claim["system"], claim["property"], *claim["scope"].values(), claim["column"] or ""]).strip()
    actual = "" if claim["actual"] is None else f", actual {claim['actual']}"
    say(_verdict(claim), f"{about}: said {claim['value']}{actual} (conversation {claim['conversation_id']})")


def show_reading(reading: Json) -> None:
    found = (reading["problem"], "yellow") if reading["problem"] else reading.get("shown") or str(reading["value"])
    dated = " (as of deploy)" if reading["as_of_deploy"] else ""
    say((f"    {reading['source']} {reading['locator']}: ", "dim"), found, dated)


def _escaped(text: str) -> str:
    return inert(text).replace("%", "%25")


def _place(found: Json) -> str:
    return f"{found['file']}:{found['line']}: " if "file" in found else ""


def _verdict(claim: Json) -> tuple[str, str]:
    return f"{claim['verdict']}  ", STYLES.get(claim["verdict"], "yellow")


def _show_change(change: Json | None, zone: str) -> None:
    if change:
        commit = change["commit"] or {}
        why = f": “{commit['message']}” {commit['link'] or ''}" if commit else "."
        note = f" ({change['note']})" if change["note"] and change["source"] == "git" else ""
        say(f"    Changed {when(change['at'], zone)}{note}{why}")
