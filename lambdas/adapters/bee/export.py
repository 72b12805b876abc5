"""An export as a read-only Bee, so that `audit` runs the same engine."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn, TypeVar
from zoneinfo import ZoneInfo

from domain.errors import BadInput, Unavailable
from domain.receipts.findings import Fact
from domain.receipts.recall import keywords
from domain.speech.lines import Conversation, ConversationId, Wearer
from lambdas.adapters.bee import sync_folder, wire
from lambdas.adapters.bee.sync_folder import Placed
from lambdas.services.core.ports import Feed, Fetched, Greeting, Hits, Page, Todo, is_trial

MOST_BYTES = 500_000_000

T = TypeVar("T", Fact, Conversation)


class Export:
    """`problems` names each item that could not be read. The others are served all the same."""

    def __init__(self, path: Path, wearer_name: str | None = None) -> None:
        self.problems: list[str] = []
        self._has_notes, self._only_changes = False, False
        first, _, last = " ".join((wearer_name or "").split()).partition(" ")
        self._wearer = Wearer(id=0, first_name=first, last_name=last or None)
        try:
            facts, conversations, notes = self._folder(path) if path.is_dir() else self._json(path)
        except OSError as error:
            raise BadInput(f"{error.filename} cannot be read: {error.strerror}.") from None
        self._facts = {fact.id: fact for fact in self._readable(facts, wire.fact) if not is_trial(fact)}
        spoken = (*self._readable(conversations, wire.conversation), *self._readable(notes, wire.voice_note))
        self._conversations = {conversation.id: conversation for conversation in spoken}

    def gaps(self) -> Iterator[str]:
        """What Bee has and the export lacks, so that a fact with no line is not taken for a false one."""
        if not self._facts:
            return
        if not self._has_notes:
            yield "it has no voice notes, so a fact that came from one finds no line."
        starts = [each.started_at for each in self._conversations.values() if each.lines]
        if not starts:
            yield "it has no talk, so no fact finds a line."
        elif older := sum(fact.created_at < min(starts) for fact in self._facts.values()):
            day = min(starts).astimezone(ZoneInfo(self._wearer.timezone)).date()
            yield f"it lacks the talk before {day}, and {older} of its {len(self._facts)} facts came before that."
        elif self._only_changes:
            yield "it holds only what changed lately, so a fact that came from older days finds no line."

    def credential(self) -> str:
        return "export"

    def me(self) -> Wearer:
        return self._wearer

    def greeting(self) -> Greeting:
        return Greeting(self._wearer, None)

    def changes(self, cursor: str | None) -> Feed:
        return Feed([], [], [], datetime.now(UTC), "export")

    def cursor_at(self, moment: datetime) -> str:
        return "export"

    def facts(self, confirmed: bool, cursor: str | None) -> Page:
        return Page([fact for fact in self._facts.values() if fact.confirmed == confirmed], [], None)

    def fact(self, id: int) -> Fact | None:
        return self._facts.get(id)

    def conversations(self, cursor: str | None) -> Page:
        return Page([each for each in self._conversations.values() if not each.is_voice_note], [], None)

    def voice_notes(self, cursor: str | None) -> Page:
        return Page([each for each in self._conversations.values() if each.is_voice_note], [], None)

    def fetch(self, ids: Sequence[ConversationId]) -> Fetched:
        return Fetched({id: self._conversations[id] for id in ids if id in self._conversations}, {})

    def search(self, query: str, since: datetime, until: datetime, limit: int, *, neural: bool) -> Hits:
        """By the rarer words of the query. An export has no neural search."""
        scores: dict[ConversationId, float] = defaultdict(float)
        for word in () if neural else sorted(keywords(query, self._wearer)):
            for id in (holding := self._index.get(word, ())):
                if since <= self._conversations[id].started_at <= until:
                    scores[id] += math.log(1 + len(self._conversations) / len(holding))
        ranked = sorted(scores, key=lambda id: (scores[id], isinstance(id, int), id), reverse=True)
        talks, notes = ([id for id in ranked if isinstance(id, kind)][:limit] for kind in (int, str))
        return Hits([*talks, *notes])

    def todos(self) -> Iterator[Todo]:
        return iter(())

    def todo(self, id: int) -> Todo | None:
        return None

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Unavailable("An export can only be read.")

    stream = create_fact = update_fact = delete_fact = create_todo = update_todo = trial = browsing = _refuse

    @cached_property
    def _index(self) -> dict[str, list[ConversationId]]:
        index = defaultdict(list)
        for id, conversation in self._conversations.items():
            for word in {word for line in conversation.lines for word in keywords(line.heard, self._wearer)}:
                index[word].append(id)
        return index

    def _json(self, file: Path) -> tuple[list[Placed], ...]:
        _check_size(file, [file])
        try:
            raw = json.loads(file.read_bytes())
        except json.JSONDecodeError as error:
            raise BadInput(
                f"{file}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})."
            ) from None
        except (ValueError, RecursionError):
            raise BadInput(f"{file} is not JSON in UTF-8. Make it with `bee changed --json`.") from None
        names = ("facts", "conversations", "journals")
        if not isinstance(raw, dict) or not any(name in raw for name in names):
            raise BadInput(f"{file} has no facts or conversations. Make it with `bee changed --json`.")
        if wrong := [name for name in names if not isinstance(raw.get(name) or [], list)]:
            raise BadInput(f"{file}: `{wrong[0]}` should be a list.")
        self._has_notes = "journals" in raw
        self._only_changes = isinstance(raw.get("meta"), dict) and "since" in raw["meta"]
        if raw.get("me"):
            self._wearer = wire.read(
                wire.wearer, {"id": 0} | raw["me"] if isinstance(raw["me"], dict) else 0, f"{file}: `me`"
            )
        elif isinstance(meta := raw.get("meta"), dict) and wire.is_timezone(zone := str(meta.get("timezone"))):
            self._wearer = self._wearer.model_copy(update={"timezone": zone})
        return tuple([(f"{file}: {name}[{n}]", item) for n, item in enumerate(raw.get(name) or [])] for name in names)

    def _folder(self, folder: Path) -> tuple[list[Placed], ...]:
        files, facts, conversations = sync_folder.markdown_files(folder), list[Placed](), []
        by_role = {file: file.relative_to(folder).parts[0].lower() for file in files}
        if not {"facts.md", "conversations"} & set(by_role.values()):
            raise BadInput(f"{folder} has no facts.md and no conversations. Make it with `bee sync`.")
        _check_size(folder, files)
        for file, role in by_role.items():
            try:
                if role == "facts.md":
                    facts += sync_folder.read_facts(file)
                elif role == "conversations":
                    conversations.append(sync_folder.read_conversation(file))
            except BadInput as problem:
                self.problems.append(str(problem))
        return facts, conversations, []

    def _readable(self, items: Iterable[Placed], parse: Callable[[Any], T]) -> Iterator[T]:
        for place, raw in items:
            try:
                yield wire.read(parse, raw, place)
            except wire.Unreadable as problem:
                self.problems.append(str(problem))


def _check_size(path: Path, files: Iterable[Path]) -> None:
    if sum(file.stat().st_size for file in files) > MOST_BYTES:
        raise BadInput(f"{path} is larger than 500 MB. Export a shorter time.")
