"""Checking a sentence, or documents, against production."""

import shlex
from collections import Counter
from os.path import exists  # unlike Path.exists, it takes a sentence of any length
from typing import Annotated, Any

import typer

from cli import terminal
from cli.client import Api, connect
from cli.options import As, Demo, Json, Registry, View, examples
from cli.show.drift import annotation, show_assumption, show_unchecked
from domain.errors import BadInput

app = typer.Typer()

FILE = "Check every sentence of these Markdown or text files, folders, or - for standard input."
OFF_TOPIC = ("no-system", "no-property", "no-value")  # in a document, most prose is so


@app.command(
    epilog=examples(
        'earwitness check "checkout retries three times" --demo',
        "earwitness check --file docs/ README.md --registry registry.yaml --github",
    )
)
def check(
    sentence: Annotated[
        list[str] | None, typer.Argument(metavar="SENTENCE", help="It names a system and a value.")
    ] = None,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
    registry: Registry = None,
    file: Annotated[list[str] | None, typer.Option(metavar="PATH...", help=FILE)] = None,
    github: Annotated[bool, typer.Option("--github", help="With --file, print GitHub Actions annotations.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="With --file, exit 2 if a claim is inconclusive.")] = False,
) -> None:
    """Settle a sentence against production. Exits 0 if all of it is supported, 1 if any drifted, and otherwise 2.

    With --file it exits 1 on any drift, and otherwise 0, or with --strict 2 if a claim is inconclusive.
    """
    if not file and not sentence:
        raise BadInput("Give a sentence, or --file and the documents to check.")
    if not file and all(map(exists, sentence or ())):
        paths = shlex.join(sentence or ())
        raise BadInput(f"That is a path, not a sentence. To check what it says: `earwitness check --file {paths}`.")
    if github and (json or not file):
        raise BadInput("--github goes with --file, and not with --json.")
    with connect(demo=demo, as_agent=view is View.AGENT, registry=registry, drift=True) as api:
        if file:
            checked = _check_files(api, [*file, *(sentence or ())])
        else:
            checked = api.post("check", sentence=" ".join(sentence or ()))
        timezone = api.get("status")["timezone"]
    if json:
        terminal.say_json(checked)
    else:
        _show(checked, timezone, github=github)
    verdicts = _verdicts(checked)
    if file and verdicts["inconclusive"]:
        _warn_of_inconclusive(verdicts, github=github, strict=strict)
    passed = not (strict and verdicts["inconclusive"]) if file else checked.get("all_clear")
    raise typer.Exit(1 if verdicts["drifted"] else 0 if passed else 2)


def _verdicts(checked: dict[str, Any]) -> Counter[str]:
    """A claim of a type that cannot be compared counts as inconclusive."""
    verdicts = (claim["verdict"] for claim in checked["claims"])
    return Counter(each if each in ("drifted", "supported") else "inconclusive" for each in verdicts)


def _warn_of_inconclusive(verdicts: Counter[str], *, github: bool, strict: bool) -> None:
    message = f"{verdicts['inconclusive']:,} of {terminal.count(verdicts.total(), 'claim')} could not be verified."
    message += "" if strict else " That alone does not fail the check, unless you add --strict."
    terminal.warn(message)
    if github:
        print(annotation("warning", None, message))


def _check_files(api: Api, paths: list[str]) -> dict[str, Any]:
    from cli.documents import sentences_in  # Markdown's parser is slow to import

    sentences, claims, unchecked = sentences_in(paths), [], []
    outcomes = dict.fromkeys(("checked", "unchecked", "nothing_to_check"), 0)
    if not api.get("status")["drift"]:
        api.post("check", sentence="?")  # which says why drift is off, even for empty files
    with terminal.progress("Checking") as progress:
        for done, each in enumerate(sentences):
            progress(done, len(sentences))
            found = api.post("check", sentence=each.text, context=each.context)
            place = {"file": each.file, "line": each.line}
            claims += [place | {"sentence": each.text} | claim for claim in found["claims"]]
            left = [part for part in found["unchecked"] if found["claims"] or _may_be_a_claim(part)]
            unchecked += [place | part for part in left]
            outcomes["unchecked" if left else "checked" if found["claims"] else "nothing_to_check"] += 1
    return {"claims": claims, "unchecked": unchecked, "sentences": len(sentences), "sentence_counts": outcomes}


def _may_be_a_claim(part: dict[str, Any]) -> bool:
    return bool(part["reason"] not in OFF_TOPIC or part["has_value"])


def _show(checked: dict[str, Any], timezone: str, *, github: bool) -> None:
    for claim in checked["claims"]:
        if not github:
            show_assumption(claim, timezone)
        elif claim["verdict"] != "supported":
            print(annotation("error" if claim["verdict"] == "drifted" else "warning", claim, claim["summary"]))
    for part in checked.get("unchecked", ()):
        if github:
            print(annotation("notice", part, f"Not checked: “{part['text']}”. {part['why']}"))
        else:
            show_unchecked(part)
    if "sentences" not in checked:
        terminal.say(checked.get("advice", ""))
        return
    counts, verdicts = checked["sentence_counts"], _verdicts(checked)
    terminal.say(
        f"{terminal.count(checked['sentences'], 'sentence')}: {counts['checked']} checked, "
        f"{counts['unchecked']} not checked in full, {counts['nothing_to_check']} with nothing to check."
    )
    terminal.say(
        f"{terminal.count(verdicts.total(), 'claim')}: {verdicts['drifted']} drifted, "
        f"{verdicts['supported']} supported, {verdicts['inconclusive']} inconclusive."
    )
