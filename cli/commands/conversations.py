"""Governed conversations."""

from typing import Annotated, Any
from urllib.parse import quote

import typer

from cli import terminal
from cli.client import Api, connect
from cli.options import As, Conversation, Demo, Json, View, examples
from cli.show.consent import show_outline, show_refusal, show_transcript

app = typer.Typer()

REFUSED = 3


@app.command(epilog=examples("earwitness conversations --demo"))
def conversations(
    limit: Annotated[int, typer.Option(min=1, max=50)] = 20,
    json: Json = False,
    demo: Demo = False,
    view: As = View.WEARER,
) -> None:
    """List the latest conversations and voice notes."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        found, timezone = api.get("conversations", limit=limit), api.get("status")["timezone"]
    if json:
        terminal.say_json(found)
        return
    for outline in found["conversations"]:
        show_outline(outline, timezone)
    if not found["conversations"]:
        terminal.say("There are no conversations yet. Run `earwitness once`.")


@app.command(epilog=examples("earwitness conversation 107 --demo", "earwitness conversation 107 --demo --as agent"))
def conversation(id: Conversation, json: Json = False, demo: Demo = False, view: As = View.WEARER) -> None:
    """Print a transcript as you, or an agent, may see it."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        found, timezone = transcript(api, id), api.get("status")["timezone"]
    if json:
        terminal.say_json(found)
    else:
        show_transcript(found, timezone)


@app.command(epilog=examples("earwitness summarize 107 --demo"))
def summarize(id: Conversation, json: Json = False, demo: Demo = False, view: As = View.WEARER) -> None:
    """Summarise a conversation. If anyone in it has not consented, say why not and exit 3."""
    with connect(demo=demo, as_agent=view is View.AGENT) as api:
        found = api.get(f"{route(id)}/summary")
    if json:
        terminal.say_json(found)
    elif found["refusal"]:
        show_refusal(found["refusal"])
    else:
        for line in "\n".join(filter(None, (found["summary"], found["note"]))).split("\n"):
            terminal.say(line)
    raise typer.Exit(REFUSED if found["refusal"] else 0)


def route(id: str) -> str:
    return f"conversations/{quote(id, safe='', errors='replace').replace('.', '%2E') or '-'}"


def transcript(api: Api, id: str) -> Any:
    whole = api.get(route(id))
    while whole["next_offset"] is not None:
        more = api.get(route(id), offset=whole["next_offset"])
        whole |= {key: whole[key] + more[key] for key in ("lines", "removals")} | {"next_offset": more["next_offset"]}
    return whole
