"""Whether what the ledger says of a person reaches any line at all."""

from collections import Counter
from collections.abc import Iterable

from domain.consent.labels import RESERVED, fold, is_name
from domain.consent.ledger import Ledger, Statements
from lambdas.services.core.engine import Engine, Moment
from lambdas.services.core.seen import Seen


def names_in_bee(engine: Engine) -> Counter[str]:
    """Each name that Bee has used as a label, with its number of lines."""
    labelled = Counter[str]()
    for seen in engine.records.all(Seen):
        labelled.update({label: lines for label, lines in seen.labels.items() if is_name(label)})
    return labelled


def names_placed(ledger: Ledger, conversations: Iterable[Statements]) -> set[str]:
    """Those whom the wearer has put on a roster, behind a cluster, or in private hours."""
    names = {hours.name for hours in ledger.private_hours}
    for statements in conversations:
        names.update(name for roster in statements.rosters for name in roster.names)
        names.update(cluster.person for cluster in statements.clusters if cluster.person)
    return names


def strangers(moment: Moment, labels: Iterable[str]) -> list[str]:
    """The labels that are neither the wearer's nor anyone's in the ledger."""
    ledger, people = moment.ledger, moment.gate.people
    unknown = (label for label in labels if not people.candidates(label) and not ledger.is_wearer(label, moment.wearer))
    return sorted(label for label in unknown if fold(label) not in RESERVED)
