"""A receipt in the terminal."""

from typing import Any

from cli.terminal import count, say, when

STYLES = {"supported": "green", "contradicts": "red", "likely-tv": "magenta"}
RELATIONS = {"contradicts": "Contradicts", "duplicate-of": "Repeats", "forgotten-before": "You forgot"}
ANSWERS = {"Bee answered: not found.": "Bee confirms that it is gone."}
WITHHELD = "(withheld)"


def show_receipt(receipt: dict[str, Any], full: bool = False) -> None:
    verdict, zone = receipt["verdict"] or "unexamined", receipt["timezone"]
    label = (f"[{verdict}]", STYLES.get(verdict, "yellow"))
    say((f"{receipt['fact_id']}  {receipt['fact'] or WITHHELD}  ", "bold"), label)
    say(f"    {receipt['reason']}")
    if evidence := receipt["evidence"]:
        _show_evidence(evidence, zone, full)
    for other in receipt["others"]:
        say(f"    {RELATIONS[other['relation']]} fact {other['fact_id']}: {other['fact'] or WITHHELD}")
    if receipt["decision"]:
        say(
            "    ",
            (f"{receipt['decision'].capitalize()} {when(receipt['decided_at'], zone)}. ", "bold"),
            ANSWERS.get(receipt["read_back"], receipt["read_back"] or ""),
        )
    if receipt["pending"]:
        say("    Your decision is stored. Bee has yet to confirm it.")
    links = {"Restored as fact": receipt["restored_as"], "Restores fact": receipt["restored_from"]}
    for note in (*receipt["notes"], *(f"{name} {id}." for name, id in links.items() if id)):
        say(f"    {note}")
    if full and (looked := receipt["looked"]):
        ids = ", ".join(str(read["conversation_id"]) for read in looked["read"]) or "nothing"
        say((f"    Looked in {ids} ({', '.join(looked['methods'])}). {' '.join(looked['notes'])}".rstrip(), "dim"))
    if receipt["withheld"] or (evidence and evidence["withheld"]):
        say((f"    {receipt['link']}", "dim"))


def _show_evidence(evidence: dict[str, Any], zone: str, full: bool) -> None:
    words = f"“{evidence['quote']}”" if evidence["quote"] else evidence["withheld"] or WITHHELD
    say("    Closest: " if evidence["close"] else "    ", (words, "cyan"))
    place = [evidence["speaker"], f"conversation {evidence['conversation_id']}"]
    if evidence["spoken_at"]:
        place += [when(evidence["spoken_at"], zone), _gap(evidence["seconds_before_fact"])]
    say((f"    {', '.join(place)}", "dim"))
    if full:
        say((f"    {evidence['reading']}", "dim"))
    if evidence["media"]["likely"]:
        say((f"    Broadcast cues: {', '.join(evidence['media']['cues'])}", "dim"))
    if opinion := evidence["checked_by_bedrock"]:
        say(f"    Checked by Amazon Bedrock: {opinion['verdict']}. {opinion['reason']}")


def _gap(seconds: int) -> str:
    units = (("day", 86_400), ("hour", 3600), ("minute", 60))
    span = next((count(seconds // size, name) for name, size in units if seconds >= size), "moments")
    return f"{span} before Bee wrote it"
