"""The review in the terminal: one key for each scene, and one for each fact."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import typer

from cli import terminal
from cli.client import Api, connect
from cli.options import Demo, Json, examples
from cli.show.consent import show_transcript
from cli.show.review import offer, opens, show_fact, show_progress, title
from cli.terminal import say
from domain.errors import Problem

app = typer.Typer()

Data = dict[str, Any]
ANSWERS = {"m": "mine", "n": "not-mine", "e": "mend"}
DONE = {"mine": "Kept.", "not-mine": "Forgotten.", "mend": "Mended and kept."}


@app.command(epilog=examples("earwitness review", "earwitness review --demo"))
def review(json: Json = False, demo: Demo = False) -> None:
    """Go through what waits, by conversation: who was there, and whether each fact is yours.

    With --json it prints the first scenes, and asks nothing.
    """
    with connect(demo=demo) as api:
        if json:
            terminal.say_json(api.get("review"))
            return
        with suppress(EOFError):
            Sitting(api).run()
        say()
        say(f"{terminal.count(api.get('review/progress')['waiting'], 'fact')} left to review.")


class Sitting:
    def __init__(self, api: Api) -> None:
        self.api, self.zone = api, api.get("status")["timezone"]
        self.undoing: list[Callable[[], str]] = []

    def run(self) -> None:
        for scenes in self._pages():
            self._proposals(scenes)
            for scene in scenes:
                say()
                say((title(scene, self.zone), "bold"))
                for fact in scene["facts"] if scene["choices"] else []:
                    say(f"  · {fact['receipt']['fact']}")
                while scene["choices"] and not self._tried(self._who, scene):
                    pass
                for fact in scene["facts"]:
                    self._tried(self._fact, scene, fact)
        if self.undoing:
            self._key("That is all. [u] undo  [q] quit", "")

    def _pages(self) -> Iterator[list[Data]]:
        """What was skipped or undone is not asked again in this sitting."""
        met: set[object] = set()
        offset = 0
        while offset is not None:
            page = self.api.get("review", offset=offset)
            if not met:
                show_progress(page["progress"], page["total"])
            fresh = [scene for scene in page["scenes"] if not _marks(scene) <= met]
            met.update(*map(_marks, fresh))
            offset = 0 if fresh else page["next_offset"]
            yield fresh

    def _proposals(self, scenes: list[Data]) -> None:
        days: dict[str, list[tuple[Data, Data]]] = {}
        for scene in sorted(scenes, key=lambda each: each["start"]):
            for choice in (choice for choice in scene["choices"] if choice["like"]):
                days.setdefault(terminal.when(scene["start"], self.zone)[:-6], []).append((scene, choice))
        for day, proposed in days.items():
            say()
            say((f"Proposed for {day}", "bold"))
            for scene, choice in proposed:
                say(f"  {title(scene, self.zone)}")
                say(f"      {offer(choice, self.zone)}")
            if self._key("[a] all of them are right  [s] ask one by one", "as") == "a":
                self._tried(self._record, *proposed)

    def _who(self, scene: Data) -> None:
        choices = {str(n): choice for n, choice in enumerate(scene["choices"], 1)}
        for digit, choice in choices.items():
            say(f"  [{digit}] {offer(choice, self.zone)}")
        while (
            key := self._key("Who was there? [p] these people  [t] transcript  [s] skip", "pts" + "".join(choices))
        ) == "t":
            show_transcript(self.api.get(f"conversations/{scene['conversation_id']}"), self.zone)
        if key == "p":
            names = [name.strip() for name in _line("Who was there, beside you? Use commas: ").split(",")]
            body = {"names": list(dict.fromkeys(["me", *filter(None, names)])), "at": scene["start"]}
            opening = self.api.post(f"conversations/{scene['conversation_id']}/roster", preview=True, **body)["opens"]
            say(f"  {', '.join(body['names'])}: {opens(opening)}")
            if opening["lines"] and self._key("[y] record it  [n] no", "yn") == "n":
                return self._who(scene)
            choices[key] = body | {"opens": opening}
        if key != "s":
            self._record((scene, choices[key]))
        return None

    def _record(self, *chosen: tuple[Data, Data]) -> None:
        places = [{"conversation_id": scene["conversation_id"], "start": scene["start"]} for scene, _ in chosen]
        rosters = [
            place | {"names": choice["names"], "shown": choice["opens"], "facts": _ids(scene)}
            for place, (scene, choice) in zip(places, chosen, strict=True)
        ]
        before = [place | {"names": scene["roster"]} for place, (scene, _) in zip(places, chosen, strict=True)]
        settled = self.api.post("review/rosters", rosters=rosters)
        for (scene, _), now in zip(chosen, settled["scenes"], strict=True):
            scene.update(now)
        say("  ", (" ".join(["Recorded.", *settled["notices"]]), "green"))
        self.undoing.append(lambda: self.api.post("review/rosters", rosters=before) and "The roster is withdrawn.")

    def _fact(self, scene: Data, fact: Data) -> None:
        show_fact(fact)
        claim = f"the line is mine too, {opens(fact['opens'])}" if fact["keys"] else "keep it"
        key = self._key(f"[m] mine ({claim})  [n] not mine (forget it)  [e] mend  [s] skip", "mnes")
        text = _line("It should read: ").strip() if key == "e" else None
        if key == "s" or text == "":
            return
        own = {"conversation_id": scene["conversation_id"], "keys": fact["keys"], "shown": fact["opens"]}
        path, lines = f"review/facts/{fact['receipt']['fact_id']}", own if key == "m" and fact["keys"] else None
        receipt = self.api.post(path, answer=ANSWERS[key], seen=fact["receipt"]["fact"], text=text, lines=lines)
        say("  ", ("Stored. Bee has yet to confirm it." if receipt["pending"] else DONE[ANSWERS[key]], "green"))
        self.undoing.append(lambda: f"Undecided again: {self.api.post(path, answer='undo', lines=lines)['fact']}")

    def _tried(self, step: Callable[..., None], *about: object) -> bool:
        """A refusal ends one step, and not the sitting."""
        try:
            step(*about)
        except Problem as problem:
            terminal.warn(str(problem))
            return False
        return True

    def _key(self, question: str, keys: str) -> str:
        """Undo and quit work at every question."""
        while True:
            say((f"  {question}" + ("  [u] undo  [q] quit" if keys else ""), "yellow"))
            key = (typer.getchar() if sys.stdin.isatty() else _line("")).strip().lower()
            if key == "q":
                raise EOFError
            if key == "u":
                self._tried(lambda: say(f"  {self.undoing.pop()() if self.undoing else 'There is nothing to undo.'}"))
            elif not keys or key in set(keys):
                return key


def _line(prompt: str) -> str:
    return input(prompt and f"  {prompt}")


def _ids(scene: Data) -> list[int]:
    return [fact["receipt"]["fact_id"] for fact in scene["facts"]]


def _marks(scene: Data) -> set[object]:
    return {(scene["conversation_id"], scene["conversation_id"] and scene["start"]), *_ids(scene)}
