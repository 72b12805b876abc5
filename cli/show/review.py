"""A scene of the review in the terminal."""

from typing import Any

from cli.show.receipts import RELATIONS, WITHHELD
from cli.terminal import count, say, when

Json = dict[str, Any]

FIXED = {"me": "Only me", "tv": "That was the TV", "others": "Me and others"}
NO_LINE = "No line of this conversation says it. It is shown here only because Bee wrote it at about that time."


def title(scene: Json, zone: str) -> str:
    if scene["conversation_id"] is None:
        return f"{when(scene['start'], zone)[:-6]}  Facts with no conversation"
    about = scene["summary"] or " ".join(scene["first_lines"]) or f"Conversation {scene['conversation_id']}"
    return f"{when(scene['start'], zone)}  {' '.join(about.split())[:200]}"


def opens(opening: Json) -> str:
    lines = f"opens {count(opening['lines'], 'line')} to agents" if opening["lines"] else "opens nothing"
    return lines + (
        f"; refused to be heard, and is there: {', '.join(opening['refused'])}" if opening["refused"] else ""
    )


def offer(choice: Json, zone: str) -> str:
    people = ", ".join(choice["names"])
    name = FIXED.get(choice["kind"]) or (f"{choice['group']} ({people})" if choice["group"] else people)
    like = f", as on {when(choice['like'], zone)}" if choice["like"] else ""
    return f"{name}{like}: {opens(choice['opens'])}"


def show_progress(page: Json) -> None:
    progress, scenes = page["progress"], "at least " * page["at_least"] + count(page["total"], "scene")
    waiting = f"{count(progress['waiting'], 'fact')} waiting in {scenes}"
    say((f"{waiting}, {progress['decided']:,} decided.", "bold"))
    if progress["examined"] < progress["facts"]:
        say(f"{progress['examined']:,} of {count(progress['facts'], 'fact')} examined so far. The rest will follow.")
    elif progress["listing"]:
        say("Bee has yet to be read to the end, so more facts may follow.")


def proposals_by_day(scenes: list[Json], zone: str) -> dict[str, list[tuple[Json, Json]]]:
    days: dict[str, list[tuple[Json, Json]]] = {}
    for scene in sorted(scenes, key=lambda each: each["start"]):
        for choice in (choice for choice in scene["choices"] if choice["like"]):
            days.setdefault(when(scene["start"], zone)[:-6], []).append((scene, choice))
    return days


def show_proposals(day: str, proposed: list[tuple[Json, Json]], zone: str) -> None:
    say()
    say((f"Proposed for {day}", "bold"))
    for scene, choice in proposed:
        say(f"  {title(scene, zone)}")
        say(f"      {offer(choice, zone)}")


def show_scene(scene: Json, zone: str) -> None:
    say()
    say((title(scene, zone), "bold"), ("  sounds like a broadcast" if scene["likely_tv"] else "", "magenta"))
    for fact in scene["facts"] if scene["choices"] else []:
        say((f"  · {fact['receipt']['fact']}", "dim"))


def show_fact(scene: Json, fact: Json) -> None:
    receipt, evidence = fact["receipt"], fact["receipt"]["evidence"]
    say((f"  {receipt['fact_id']}  {receipt['fact']}", "bold"))
    labelled = any(line["speaker"] not in ("", "Unknown") for line in fact["lines"])
    for line in fact["lines"]:
        speaker = f"{line['speaker'] or 'Unknown'}: " if labelled else ""
        say("    > " if line["quoted"] else "      ", (speaker + line["text"], "cyan" if line["quoted"] else "dim"))
    if evidence and not fact["lines"]:
        say("    > ", (evidence["quote"] or evidence["withheld"] or WITHHELD, "cyan"))
    if evidence is None and scene["conversation_id"] is not None:
        say(f"      {NO_LINE}")
    if evidence is None or evidence["stance"] != "asserts" or receipt["suggested"]:
        say((f"      {receipt['reason']}", "dim"))
    for other in receipt["others"]:
        say((f"      {RELATIONS[other['relation']]} fact {other['fact_id']}: {other['fact'] or WITHHELD}", "dim"))
