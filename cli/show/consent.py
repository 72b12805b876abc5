"""Transcripts, refusals, the ledger and the trail in the terminal."""

import calendar
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from cli.terminal import count, say, say_json, when

Json = dict[str, Any]

STYLES = {"consented": "green", "unknown": "yellow", "declined": "red", "revoked": "red"}


def show_outline(outline: Json, zone: str) -> None:
    lines = count(sum(outline["standings"].values()), "line")
    marks = [
        lines,
        *(["broadcast?"] if outline["media"]["likely"] else []),
        *(["open"] if not outline["final"] else []),
    ]
    title = " ".join((outline["summary"] or "").split())[:100]
    say((f"{outline['id']}  ", "bold"), when(outline["started_at"], zone), (f"  {', '.join(marks)}  ", "dim"), title)


def show_transcript(transcript: Json, zone: str) -> None:
    show_outline(transcript, zone)
    for line in transcript["lines"]:
        at = line["spoken_at"] and f"{datetime.fromisoformat(line['spoken_at']).astimezone(ZoneInfo(zone)):%H:%M:%S}"
        speaker = (f"{line['speaker']}: ", STYLES[line["standing"]])
        say((f"  {at or '--:--:--'}  ", "dim"), speaker, (line["text"], "dim" if line["withheld"] else ""))
    if transcript["refusal"]:
        say()
        show_refusal(transcript["refusal"])


def show_refusal(refusal: Json) -> None:
    say((refusal["code"], "bold red"))
    say(f"{refusal['reason']} {refusal['remedy']}")


def show_stretch(stretch: Json, zone: str) -> None:
    span = f"{when(stretch['start'], zone)} to {when(stretch['end'], zone)[-5:]}"
    heard = f" Bee labelled {', '.join(stretch['speakers'])}." if stretch["speakers"] else ""
    say(f"{span}: {count(stretch['lines'], 'line')}, {stretch['unlabelled']} unlabelled.{heard}", stderr=True)


def show_opening(opens: Json) -> None:
    if opens["lines"]:
        where = count(opens["conversations"], "conversation")
        say(f"This opens {count(opens['lines'], 'line')} in {where} to agents.", stderr=True)
    if opens["refused"]:
        say(f"Refused to be heard, and is there: {', '.join(opens['refused'])}.", stderr=True)


def show_change(changed: Json, done: str, json: bool) -> None:
    if json:
        say_json(changed)
        return
    say(done)
    erased = changed["erased"]
    if erased["quotes"] or erased["claims"]:
        say(f"Erased {count(erased['quotes'], 'quote')} and {count(erased['claims'], 'claim')}.")
    if erased["reminders"]:
        say(f"{count(erased['reminders'], 'reminder')} of ours to rewrite or close in Bee.")
    if not erased["complete"]:
        say("The rest is erased in the background, and is hidden meanwhile.")
    for notice in changed["notices"]:
        say(notice)


def show_ledger(ledger: Json, zone: str) -> None:
    for person in ledger["participants"]:
        details = [
            person["role"],
            person["until"] and f"until {when(person['until'], zone)}",
            None if person["enrolled"] else "un-enrolled",
            f"{count(person['lines_labelled'], 'line')} labelled",
        ]
        state = (f"{person['standing']:<11}", STYLES[person["standing"]])
        say(state, (person["name"], "bold"), (f"  {', '.join(filter(None, details))}", "dim"))
    for name in ledger["not_enrolled"]:
        say((f"{'unknown':<11}", "yellow"), (name, "bold"), ("  heard, and not enrolled", "dim"))
    for hours in ledger["private_hours"]:
        day = calendar.day_name[hours["weekday"]]
        span = f"{hours['start'][:5]} to {hours['end'][:5]}"
        say(f"Private with {hours['name']}: {day} {span}, {hours['timezone'] or zone}")
    for group in ledger.get("groups", []):
        say(f"Group {group['name']}: {', '.join(group['names'])}")
    if ledger["own_labels"]:
        say(f"Your labels: {', '.join(ledger['own_labels'])}")
    if not ledger["participants"]:
        say("Nobody is enrolled, so only your own words reach agents. See `earwitness consent set --help`.")


def show_row(row: Json, zone: str) -> None:
    if row["category"] == "release":
        say((f"{when(row['at'], zone)}  {row['reader']}", "bold"), f" read {row['what']}")
    else:
        where = f"{row['category']} in {row['part']}, voice {row['voice']}"
        say(f"    {where}: {count(row['words'], 'word')} → {row['token']}")
