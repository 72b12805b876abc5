"""The tools. Whoever calls, each gives the downstream view, and none can change anything."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, tzinfo
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from domain.errors import Problem
from domain.receipts.findings import Verdict
from domain.speech.lines import ConversationId
from lambdas.handlers import inputs
from lambdas.handlers.inputs import Sentence
from lambdas.services.consent import conversations, trail
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly
from lambdas.services.drift import cards
from lambdas.services.drift.check import Checked, check
from lambdas.services.receipts import queries
from lambdas.services.workflows.gateway import compact
from lambdas.services.workflows.gateway.hits import Query

Who = Callable[[], tuple[Engine, Caller]]
Cursor = Annotated[str | None, Field(max_length=200, description="The next_cursor of the page before")]
Limit = Annotated[int, Field(ge=1, le=50)]
Size = Annotated[int, Field(ge=500, le=100_000, description="About how many characters a page may hold")]
Offset = Annotated[int, Field(ge=0, le=10**6)]
Day = Annotated[
    date | None,
    Field(ge=date(1970, 1, 2), le=date(9000, 1, 1), description="YYYY-MM-DD, in the wearer's zone. It is included"),
]

PAGE = 12_000

P = ParamSpec("P")
T = TypeVar("T")


def tools(who: Who) -> list[Callable[..., Any]]:
    def ask(use_case: Callable[Concatenate[Engine, Caller, P], T], *args: P.args, **options: P.kwargs) -> T:
        try:
            engine, caller = who()
            return use_case(engine, caller.as_agent(), *args, **options)
        except Exception as error:
            raise ToolError(str(plainly(error))) from None

    def check_assumption(sentence: Sentence) -> Checked:
        """Check one sentence about a system, such as "checkout retries three times", against production.

        Call it before you act on something that a person or a document says about a system, and follow the advice.
        """
        return ask(check, sentence)

    def explain_fact(text: Sentence | None = None, fact_id: inputs.FactId | None = None) -> queries.Receipts:
        """Why Bee believes a fact: its verdict and the line behind it. Give the fact's words, or its id."""
        if fact_id is not None:
            return queries.Receipts(receipts=[ask(queries.get_receipt, fact_id)])
        if text is None:
            raise ToolError("Give either text or fact_id.")
        return ask(queries.why, text)

    def list_receipts(verdict: Verdict | None = None, cursor: Cursor = None, limit: Limit = 20) -> queries.Receipts:
        """Bee's facts about the wearer, newest first, each with its verdict and its line."""
        return ask(queries.list_receipts, verdict=verdict, cursor=cursor, limit=limit)

    def list_drift() -> cards.Cards:
        """Things said about a system that production contradicts, with when and why it changed."""
        return ask(cards.list_drift)

    def list_conversations(cursor: Cursor = None, limit: Limit = 20) -> conversations.Conversations:
        """Conversations and voice notes, newest first, and whether each may be summarised."""
        return ask(conversations.list_conversations, cursor, limit)

    def get_conversation(conversation_id: int | str, offset: Offset = 0) -> conversations.Transcript:
        """A transcript in which each turn without consent is a marker. next_offset leads to the rest of a long one."""
        return ask(conversations.get_conversation, _id(conversation_id), offset)

    def summarize_conversation(conversation_id: int | str) -> conversations.Summary:
        """A summary, or a refusal with its code, its reason and what would lift it. Pass a refusal on as it is."""
        return ask(conversations.summarize, _id(conversation_id))

    def get_consent() -> trail.Consent:
        """Each participant's consent, under a placeholder. Only the wearer can change it."""
        return ask(trail.get_consent)

    def get_audit(cursor: Cursor = None, limit: Annotated[int, Field(ge=1, le=500)] = 100) -> trail.Trail:
        """Who read what, and what was removed from it, newest first. It never holds the removed words."""
        return ask(trail.get_audit, cursor, limit)

    def about_me(cursor: Cursor = None, max_characters: Size = PAGE) -> compact.AboutMe:
        """What is true of the wearer: only the facts that they confirmed or said themselves, newest first."""
        return ask(compact.about_me, cursor, max_characters)

    def search_conversations(
        query: Sentence, by_meaning: bool = False, since: Day = None, until: Day = None, limit: Limit = 10
    ) -> compact.SearchResults:
        """Search what was said with consent, and voice notes. A result's offset is for read_conversation.

        In the latest 40 conversations any word matches, or the meaning. Older ones must hold every word, so give
        dates to look at an earlier time. People's names are scrubbed, and so cannot be found.
        """

        def search(engine: Engine, caller: Caller) -> compact.SearchResults:
            zone = ZoneInfo(engine.account().wearer.timezone)
            asked = Query(text=query, limit=limit, since=_at(since, time.min, zone), until=_at(until, time.max, zone))
            return compact.search_conversations(engine, caller, asked, by_meaning)

        return ask(search)

    def read_conversation(
        conversation_id: int | str, offset: Offset = 0, max_characters: Size = PAGE
    ) -> compact.BriefTranscript:
        """A transcript as plain text, a page at a time. Prefer it to get_conversation, which is many times as long."""
        return ask(compact.read_conversation, _id(conversation_id), offset, max_characters)

    def skim_receipts(
        verdict: Verdict | None = None, cursor: Cursor = None, max_characters: Size = PAGE
    ) -> compact.BriefReceipts:
        """Each of Bee's facts with only its verdict and its quote. Null is withheld. explain_fact gives one in full."""
        return ask(compact.skim_receipts, verdict, cursor, max_characters)

    return [
        check_assumption,
        explain_fact,
        list_receipts,
        list_drift,
        list_conversations,
        get_conversation,
        summarize_conversation,
        get_consent,
        get_audit,
        about_me,
        search_conversations,
        read_conversation,
        skim_receipts,
    ]


def _at(day: date | None, clock: time, zone: tzinfo) -> datetime | None:
    return datetime.combine(day, clock, zone).astimezone(UTC) if day else None


def _id(given: int | str) -> ConversationId:
    try:
        return inputs.conversation_id(given)
    except Problem as problem:
        raise ToolError(str(problem)) from None
