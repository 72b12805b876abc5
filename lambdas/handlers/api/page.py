"""The page's static files. They hold no data, and are all that needs no token."""

from functools import cache
from pathlib import Path

from lambdas.handlers.invocation import Event

WEB = Path(__file__).parents[2] / "web"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, Path]:
    listed = {f"/{file.relative_to(WEB).as_posix()}": file for file in WEB.rglob("*") if file.suffix in TYPES}
    return {"/": WEB / "index.html", **listed}


def page(event: Event) -> Event | None:
    file = _files().get(event["rawPath"])
    if file is None or event["requestContext"]["http"]["method"] not in ("GET", "HEAD"):
        return None
    headers = {"Content-Type": f"{TYPES[file.suffix]}; charset=utf-8"}
    return {"statusCode": 200, "headers": headers, "body": file.read_text(encoding="utf-8")}
