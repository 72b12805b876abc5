"""What Bee's client sends, from the path, the query and the body together. Unknown fields are ignored, as Bee's are."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from pydantic import AwareDatetime, BeforeValidator, Field

from domain.frozen import Frozen
from lambdas.handlers.inputs import FactId, Sentence
from lambdas.services.core.browsing import Asked
from lambdas.services.workflows.gateway.hits import Query
from lambdas.services.workflows.gateway.search import Among

MOST = 100

Cursor = Annotated[str | None, Field(max_length=500)]
Date = Annotated[date, Field(ge=date(1970, 1, 1), le=date(9000, 1, 1)), BeforeValidator(lambda said: str(said)[:10])]
Milliseconds = Annotated[float, Field(ge=0, lt=1e14)]


class Nothing(Frozen):
    pass


class One(Frozen):
    id: FactId


class OneNote(Frozen):
    id: str


class Limited(Frozen):
    limit: int = Field(default=20, ge=1)


class Paged(Limited):
    cursor: Cursor = None
    first: Date | None = Field(default=None, alias="from")
    last: Date | None = Field(default=None, alias="to")

    @property
    def asked(self) -> Asked:
        return Asked(limit=min(self.limit, MOST), cursor=self.cursor or None, first=self.first, last=self.last)


class Facts(Paged):
    confirmed: bool | None = None


class Photos(Paged):
    start_date: Date | None = None
    end_date: Date | None = None  # the day after the last

    @property
    def asked(self) -> Asked:
        return super().asked.but(first=self.start_date, last=self.end_date and self.end_date - timedelta(days=1))


class Haunts(Limited):
    min_visits: int | None = Field(default=None, ge=1)


class Since(Frozen):
    cursor: Cursor = None


class Batch(Frozen):
    ids: list[FactId] = Field(max_length=MOST)


class Related(One, Limited):
    pass


class Search(Limited):
    query: Sentence
    since: Milliseconds | None = None
    until: Milliseconds | None = None

    @property
    def asked(self) -> Query:
        since, until = (
            None if at is None else datetime.fromtimestamp(at / 1000, UTC) for at in (self.since, self.until)
        )
        return Query(text=self.query, limit=min(self.limit, MOST), since=since, until=until)


class Keywords(Search):
    filter: Among = "all"
    order: Literal["relevance", "mostRecent"] = Field(default="relevance", alias="sortBy")


class NewFact(Frozen):
    text: Sentence


class NewTodo(Frozen):
    text: Sentence
    alarm_at: AwareDatetime | None = None


class TodoChange(One, extra="allow"):
    completed: bool = False
