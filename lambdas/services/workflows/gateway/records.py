"""What the gateway stores."""

from datetime import datetime

from lambdas.services.core.store import Timed


class Gap(Timed):
    """When there was talk that has been erased. What Bee made of that time stays withheld, even once Bee deletes it."""

    kind = "gap"
    until: datetime
