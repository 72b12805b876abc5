"""The consent ledger."""

import calendar
import sys
from datetime import datetime
from enum import StrEnum
from typing import Annotated

import typer

from cli import terminal
from cli.client import connect
from cli.commands.conversations import route
from cli.options import As, Conversation, Demo, FactId, Json, View, Yes, examples
from cli.show.consent import show_change, show_ledger, show_opening, show_stretch
from domain.consent.labels import fold
from domain.errors import BadInput
from domain.speech.lines import Standing

app = typer.Typer(no_args_is_help=True, help="Record who agreed to be heard, and who was there.")

Name = Annotated[str, typer.Argument(metavar="NAME")]
Withdraw = Annotated[bool, typer.Option("--withdraw", help="Take it back.")]
DAYS = [day.lower() for day in calendar.day_name]


class Whose(StrEnum):
    ME = "me"
    NOT_ME = "not-me"
    TV = "tv"
    WITHDRAW = "withdraw"


@app.command("list", epilog=examples("earwitness consent list --demo"))
def list_people(json: Json = False, demo: Demo = False, view: As = View.WEARER) -> None:
    """Print the ledger."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        ledger, timezone = api.get("consent"), api.get("status")["timezone"]
    if json:
        terminal.say_json(ledger)
    else:
        show_ledger(ledger, timezone)


@app.command(
    "set",
    epilog=examples(
        "earwitness consent set Priya consented --role colleague --until 2030-06-30",
        "earwitness consent set SPEAKER_1 declined --conversation 107",
    ),
)
def set_state(
    name: Name,
    state: Annotated[Standing, typer.Argument(case_sensitive=False)],
    until: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The last day of consent.")] = None,
    no_end: Annotated[bool, typer.Option("--no-end", help="Remove an end date.")] = False,
    conversation: Annotated[int | None, typer.Option(metavar="ID", help="For a cluster such as SPEAKER_1.")] = None,
    role: Annotated[str | None, typer.Option(help="Who they are to you.")] = None,
    label: Annotated[list[str] | None, typer.Option(help="Another name that Bee gives them. Repeatable.")] = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Record a person's state. Declining or revoking erases their stored quotes."""
    if until and no_end:
        raise BadInput("Give either --until or --no-end.")
    end = {"until": until and str(until.date())} if until or no_end else {}
    given = {"role": role, "labels": label, "conversation_id": conversation, **end}
    _change("consent/people", f"{name}: {state}.", json, yes, name=name, state=state, **given)


@app.command(epilog=examples("earwitness consent remove Priya"))
def remove(name: Name, json: Json = False) -> None:
    """Un-enrol a person. Their consent ends, and a refusal stands."""
    with connect() as api:
        show_change(api.post("consent/unenrol", name=name), f"{name} is un-enrolled.", json)


@app.command(
    epilog=examples("earwitness consent roster 107 me Priya", "earwitness consent roster 110 broadcast --at 20:30")
)
def roster(
    id: Conversation,
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="People, `me` or `broadcast`.")] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Picks the stretch: 14:30, or ISO 8601.")] = None,
    withdraw: Withdraw = False,
    yes: Yes = False,
    json: Json = False,
    group: Annotated[str | None, typer.Option(metavar="NAME", help="Everyone in a saved group.")] = None,
) -> None:
    """State who was there in one stretch of a conversation. Unlabelled lines follow the least consenting of them."""
    if bool(names or group) == withdraw:
        raise BadInput("Give either the names of who was there, or --withdraw.")
    with connect() as api:
        if group:
            saved = {fold(each["name"]): each["names"] for each in api.get("consent")["groups"]}
            if fold(group) not in saved:
                raise BadInput("No group has that name. `earwitness consent list` shows them.")
            names = list(dict.fromkeys([*saved[fold(group)], *(names or [])]))
        stretch = api.get(f"{route(id)}/stretch", at=at)
        show_stretch(stretch, api.get("status")["timezone"])
        path, body = f"{route(id)}/roster", {"names": names or [], "at": stretch["start"]}
        show_opening(api.post(path, preview=True, **body)["opens"])
        _confirm("Is this the stretch?", yes or json)
        changed = api.post(path, **body)
        show_change(changed, f"Roster: {', '.join(names or ['withdrawn'])}.", json)


@app.command("group", epilog=examples("earwitness consent group Stand-up me Priya Omar"))
def save_group(
    name: Name,
    names: Annotated[list[str] | None, typer.Argument(metavar="PERSON...", help="People, and `me`.")] = None,
    withdraw: Withdraw = False,
    json: Json = False,
) -> None:
    """Save a group of people who often meet. The review offers it as a roster, and it opens nothing by itself."""
    if bool(names) == withdraw:
        raise BadInput("Give either the people of the group, or --withdraw.")
    with connect() as api:
        changed = api.post("consent/groups", name=name, names=names or [])
        show_change(changed, f"{name}: {', '.join(names or ['removed'])}.", json)


@app.command(epilog=examples("earwitness consent line 14 me", "earwitness consent line 14 tv"))
def line(
    id: FactId,
    whose: Whose,
    whole_block: Annotated[bool, typer.Option("--whole-block", help="Also if the line is a long block.")] = False,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Say whose the line behind a fact was. It overrides Bee's label."""
    who = None if whose is Whose.WITHDRAW else whose
    _change(f"receipts/{id}/speaker", "Recorded.", json, yes, who=who, whole_block=whole_block)


@app.command(epilog=examples("earwitness consent cluster 107 SPEAKER_0 me"))
def cluster(
    id: Conversation,
    label: str,
    person: Annotated[str | None, typer.Argument(help="A name, `me` or `broadcast`. Leave out to withdraw.")] = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Say who a cluster is, in one conversation."""
    _change(f"{route(id)}/clusters", "Recorded.", json, yes, label=label, person=person)


@app.command(epilog=examples("earwitness consent claim Robbie"))
def claim(label: str, withdraw: Withdraw = False, yes: Yes = False, json: Json = False) -> None:
    """Claim one of Bee's labels as your own voice."""
    _change("consent/labels", "Recorded.", json, yes, label=label, claimed=not withdraw)


@app.command(epilog=examples("earwitness consent hours Dana tuesday 14:00 15:00"))
def hours(
    name: Name, day: str, start: str, end: str, withdraw: Withdraw = False, yes: Yes = False, json: Json = False
) -> None:
    """Set weekly private hours, whose unlabelled lines count as one person's. They can only restrict."""
    days = [n for n, each in enumerate(DAYS) if len(day) >= 3 and each.startswith(day.lower())]
    if not days:
        raise BadInput(f"The day is one of {', '.join(DAYS)}.")
    times = {"start": start.zfill(5), "end": end.zfill(5)}
    _change("consent/private-hours", "Recorded.", json, yes, name=name, weekday=days[0], kept=not withdraw, **times)


def _change(path: str, done: str, json: bool, yes: bool, **body: object) -> None:
    with connect() as api:
        show_opening(opens := api.post(path, preview=True, **body)["opens"])
        _confirm("Go on?", yes or json or not opens["lines"])
        show_change(api.post(path, **body), done, json)


def _confirm(question: str, given: bool) -> None:
    if sys.stdin.isatty() and not given:
        typer.confirm(question, abort=True, err=True)
