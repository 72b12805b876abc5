"""How far Bee has been followed, and who is at it."""

from datetime import datetime

from domain.frozen import Frozen
from lambdas.services.core.store import Entity


class Listing(Frozen):
    """How far a reading of the whole account has come."""

    stage: int = 0
    page: str | None = None


class Cursor(Entity):
    kind = "cursor"
    position: str | None = None
    looked_back_at: datetime | None = None
    passes: int = 0
    listing: Listing | None = None
    moved_at: datetime | None = None
    swept_at: datetime | None = None
    registry: str = ""  # the edition that recent conversations have been heard with
    problem: str | None = None


class Lease(Entity):
    kind = "lease"
    until: datetime
    again: bool = False
