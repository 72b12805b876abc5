"""One sitting of the review: a queue of questions, each answered with one key. An undo puts its question back."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import typer

from cli import terminal
from cli.client import Api
from cli.show.consent import show_transcript
from cli.show.review import offer, opens, proposals_by_day, show_fact, show_progress, show_proposals, show_scene
from cli.terminal import say
from domain.errors import Problem

Data = dict[str, Any]
Undo = Callable[[], object]
Question = Callable[[], Undo | None]

ANSWERS = {"m": ("mine", "Kept."), "n": ("not-mine", "Forgotten."), "e": ("mend", "Mended and kept.")}


class Back(Exception):
    """The wearer pressed undo."""


class Sitting:
    def __init__(self, api: Api) -> None:
        self.api, self.zone = api, api.get("status")["timezone"]
        self.answered: list[tuple[Question, Undo]] = []
        self.met: set[object] = set()  # what was skipped is not asked again
        self.in_view: Data | None = None

    def run(self) -> None:
        """Ends with EOFError if the wearer quits."""
        queue = deque[Question]()
        while queue or (queue := self._load()) or self.answered:
            try:
                if not queue:
                    _key("That is all.", "")
                elif undo := queue[0]():
                    self.answered.append((queue[0], undo))
                queue.popleft()
            except Back:
                queue.extendleft(self._undo())
            except Problem as problem:  # it ends one question, and not the sitting
                terminal.warn(str(problem))
                queue.popleft()

    def _undo(self) -> list[Question]:
        if not self.answered:
            return []
        try:
            self.answered[-1][1]()
        except Problem as problem:
            terminal.warn(str(problem))
            return []
        say(("  Undone.", "green"))
        return [self.answered.pop()[0]]

    def _load(self) -> deque[Question]:
        page: Data = {"next_offset": 0}
        scenes: list[Data] = []
        while not scenes and page["next_offset"] is not None:
            page = self.api.get("review", offset=page["next_offset"])
            scenes = [scene for scene in page["scenes"] if not _marks(scene) <= self.met]
        if not self.met:
            show_progress(page)
        self.met.update(*map(_marks, scenes))
        queue = deque[Question](partial(self._proposals, *day) for day in proposals_by_day(scenes, self.zone).items())
        for scene in scenes:
            queue += [partial(self._who, scene), *(partial(self._fact, scene, fact) for fact in scene["facts"])]
        return queue

    def _proposals(self, day: str, proposed: list[tuple[Data, Data]]) -> Undo | None:
        show_proposals(day, proposed, self.zone)
        return self._record(proposed) if _key("[a] all of them are right  [s] ask one by one", "as") == "a" else None

    def _who(self, scene: Data) -> Undo | None:
        choices, path = (
            dict(zip("123456789", scene["choices"], strict=False)),
            f"conversations/{scene['conversation_id']}",
        )
        while choices:
            self._turn_to(scene)
            for digit, choice in choices.items():
                say(f"  [{digit}] {offer(choice, self.zone)}")
            key = _key("Who was there? [p] these people  [t] transcript  [s] skip", "pts" + "".join(choices))
            if key == "t":
                show_transcript(self.api.get(path), self.zone)
            elif key != "p":
                return self._record([(scene, choices[key])]) if key in choices else None
            elif people := [
                name.strip() for name in input("  Who, beside you? Use commas: ").split(",") if name.strip()
            ]:
                names = list(dict.fromkeys(["me", *people]))
                opening = self.api.post(f"{path}/roster", names=names, at=scene["start"], preview=True)["opens"]
                say(f"  {', '.join(names)}: {opens(opening)}")
                if not opening["lines"] or _key("[y] record it  [n] no", "yn") == "y":
                    return self._record([(scene, {"names": names, "opens": opening})])
        return None

    def _record(self, chosen: list[tuple[Data, Data]]) -> Undo:
        before = [(scene, {"names": scene["roster"], "opens": {}}) for scene, _ in chosen]
        say(("  " + " ".join(["Recorded.", *self._rosters(chosen)]), "green"))
        return partial(self._rosters, before)

    def _rosters(self, chosen: list[tuple[Data, Data]]) -> list[str]:
        rosters = [
            {name: scene[name] for name in ("conversation_id", "start")}
            | {"names": choice["names"], "shown": choice["opens"], "facts": _ids(scene)}
            for scene, choice in chosen
        ]
        settled = self.api.post("review/rosters", rosters=rosters)
        for (scene, _), now in zip(chosen, settled["scenes"], strict=True):
            fresh = dict(zip(_ids(now), now.pop("facts"), strict=True))
            for fact in scene["facts"]:  # what its lines show and open may have changed
                fact.update(fresh.get(fact["receipt"]["fact_id"], {}))
            scene.update(now)
        return list(settled["notices"])

    def _fact(self, scene: Data, fact: Data) -> Undo | None:
        self._turn_to(scene)
        show_fact(scene, fact)
        claim = f"I said it; {opens(fact['opens'])}" if fact["keys"] else "keep it"
        key = _key(f"[m] mine ({claim})  [n] not mine (forget it)  [e] mend  [s] skip", "mnes")
        text = input("  It should read: ").strip() if key == "e" else None
        if key == "s" or text == "":
            return None
        own = {"conversation_id": scene["conversation_id"], "keys": fact["keys"], "shown": fact["opens"]}
        path, lines = f"review/facts/{fact['receipt']['fact_id']}", own if key == "m" and fact["keys"] else None
        answer, done = ANSWERS[key]
        receipt = self.api.post(path, answer=answer, seen=fact["receipt"]["fact"], text=text, lines=lines)
        say("  ", ("Stored. Bee has yet to confirm it." if receipt["pending"] else done, "green"))

        def undo() -> None:
            fact["receipt"]["fact_id"] = id = self.api.post(path, answer="undo", lines=lines)["fact_id"]
            self.met.add(id)

        return undo

    def _turn_to(self, scene: Data) -> None:
        if scene is not self.in_view:
            self.in_view = scene
            show_scene(scene, self.zone)


def _key(question: str, keys: str) -> str:
    """Undo and quit work at every question."""
    while True:
        say((f"  {question}  [u] undo  [q] quit", "yellow"))
        key = (typer.getchar() if sys.stdin.isatty() else input()).strip().lower()
        if key in ("q", "u"):
            raise EOFError if key == "q" else Back
        if key in set(keys):
            return key


def _ids(scene: Data) -> list[int]:
    return [fact["receipt"]["fact_id"] for fact in scene["facts"]]


def _marks(scene: Data) -> set[object]:
    return {(scene["conversation_id"], scene["conversation_id"] and scene["start"]), *_ids(scene)}
