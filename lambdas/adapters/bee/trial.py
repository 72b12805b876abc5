"""The requests that only `doctor --writes` makes."""

from collections.abc import Callable, Iterator
from typing import Any

from domain.errors import Unavailable
from domain.receipts.findings import Fact
from lambdas.adapters.bee import wire
from lambdas.adapters.bee.connection import Connection
from lambdas.services.core.ports import TRIAL_TEXT, Collection, Todo

PARSERS: dict[Collection, Callable[[Any], Fact | Todo]] = {"facts": wire.fact, "todos": wire.todo}
CURSOR_ERRORS = ("cursor_too_old", "invalid_cursor")


class BeeTrial:
    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def item(self, collection: Collection, id: int) -> Fact | Todo | None:
        raw = self._http.find(collection, id)
        return None if raw is None else wire.read(PARSERS[collection], raw, "The test item")

    def leftovers(self, collection: Collection) -> Iterator[int]:
        """Test items whose ids we never learnt, and which are therefore still as they were made."""
        params: dict[str, Any] = {"limit": 100, "confirmed": "false" if collection == "facts" else None}
        while True:
            reply = self._http.read(f"/v1/{collection}", params) or {}
            if not isinstance(items := reply.get(collection), list):
                raise Unavailable(f"Bee's answer has no list of {collection}.")
            yield from (item["id"] for item in items if isinstance(item, dict) and item.get("text") == TRIAL_TEXT)
            if reply.get("next_cursor") in (None, params.get("cursor")):
                return
            params["cursor"] = reply["next_cursor"]

    def delete(self, collection: Collection, id: int) -> None:
        self._http.send("DELETE", f"/v1/{collection}/{id}")

    def status_of_typed_delete(self, collection: Collection, id: int) -> int:
        """Of a DELETE that names a content type and has no body."""
        return self._http.request("DELETE", f"/v1/{collection}/{id}", with_body=True).status_code

    def cursor_refusal(self, cursor: str) -> tuple[int, str | None]:
        """The change feed's status, and its error if that is one that we know."""
        response = self._http.request("GET", "/v1/changes", params={"cursor": cursor})
        return response.status_code, next((error for error in CURSOR_ERRORS if error in response.text), None)
