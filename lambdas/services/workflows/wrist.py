"""The features that own reminders."""

from lambdas.services.drift.ringing import CARDS
from lambdas.services.receipts.ringing import FACTS
from lambdas.services.reminders.owners import Owners

OWNERS: Owners = {"fact": FACTS, "card": CARDS}
