"""The tools. Whoever calls, each gives the downstream view, and none can change anything."""

from collections.abc import Callable
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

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

Who = Callable[[], tuple[Engine, Caller]]
Cursor = Annotated[str | None, Field(max_length=200, description="The next_cursor of the page before")]
Limit = Annotated[int, Field(ge=1, le=50)]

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

    def get_conversation(
        conversation_id: int | str, offset: Annotated[int, Field(ge=0, le=10**6)] = 0
    ) -> conversations.Transcript:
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
    ]


def _id(given: int | str) -> ConversationId:
    try:
        return inputs.conversation_id(given)
    except Problem as problem:
        raise ToolError(str(problem)) from None
