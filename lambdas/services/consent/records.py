"""What the consent feature stores beside the ledger itself, which the core reads for the gate."""

from datetime import datetime

from domain.speech.lines import ConversationId
from lambdas.services.core.store import Entity, sortable


class ConsentEvent(Entity):
    kind = "event"
    version: int
    at: datetime
    action: str
    subject: str | None = None
    detail: str | None = None
    conversation_id: ConversationId | None = None

    def name(self) -> str:
        return sortable(self.version)
