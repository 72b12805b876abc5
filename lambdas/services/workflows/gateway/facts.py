"""What is true of the wearer: the facts that they confirmed, or said themselves."""

from collections.abc import Iterator
from itertools import islice, takewhile

from domain.errors import NotFound
from domain.receipts.findings import Fact, Verdict
from domain.receipts.life_cycle import Action
from domain.speech.fingerprints import fingerprint
from domain.speech.heard import Heard
from lambdas.services.core.access import Caller
from lambdas.services.core.bee_writes import find_created_fact, write_to_bee
from lambdas.services.core.browsing import Asked
from lambdas.services.core.engine import Engine
from lambdas.services.core.store import retry_on_conflict
from lambdas.services.core.viewer import Viewer
from lambdas.services.receipts.added import Addition, expect
from lambdas.services.receipts.facts import noted
from lambdas.services.receipts.records import StoredReceipt, newest
from lambdas.services.receipts.views import fact_text, fact_words
from lambdas.services.workflows.gateway.replies import Json, listing, ms, own, reply


def is_true(viewer: Viewer, receipt: StoredReceipt) -> bool:
    """And may be read. A fact of ours in Bee has no receipt, so it is never among these."""
    leaving = receipt.decision == "forgotten" or (receipt.wish is not None and receipt.wish.action is Action.FORGET)
    stands = receipt.fact.confirmed or receipt.verdict is Verdict.SUPPORTED
    kept = receipt.fact.created_at >= viewer.moment.horizon
    return stands and kept and not leaving and viewer.may_read(fact_words(viewer, receipt))


def true_facts(viewer: Viewer, cursor: str | None = None) -> Iterator[StoredReceipt]:
    listed = newest(viewer.engine.records, cursor=cursor)
    kept = takewhile(lambda receipt: receipt.fact.created_at >= viewer.moment.horizon, listed)
    return (receipt for receipt in kept if is_true(viewer, receipt))


def list_facts(engine: Engine, caller: Caller, asked: Asked, confirmed: bool | None) -> Json:
    viewer = Viewer(engine, caller)
    wanted = (receipt for receipt in true_facts(viewer, asked.cursor) if confirmed in (None, receipt.fact.confirmed))
    found = list(islice(wanted, asked.limit + 1))
    items = [fact(viewer, receipt) for receipt in found[: asked.limit]]
    following = found[asked.limit - 1].position if len(found) > asked.limit else None
    return reply(viewer, listing("facts", items), facts=items, next_cursor=following)


def get_fact(engine: Engine, caller: Caller, id: int) -> Json:
    viewer, receipt = Viewer(engine, caller), engine.records.get(StoredReceipt, id)
    if receipt is None or not is_true(viewer, receipt):
        raise NotFound(f"There is no fact {id} that the wearer has confirmed, or is known to have said.")
    return reply(viewer, f"facts {id}", **fact(viewer, receipt))


def add_fact(engine: Engine, caller: Caller, text: str) -> Json:
    engine.recognise_account()
    addition, made = expect(engine, caller.name, text), list[Fact]()

    def known(id: int) -> bool:
        receipt = engine.records.get(StoredReceipt, id)
        return receipt is not None and not receipt.added_by

    def give_receipt() -> None:
        if engine.records.get(StoredReceipt, made[0].id) is None and (
            receipt := noted(engine, engine.moment(), None, made[0])
        ):
            engine.records.save(receipt)

    write_to_bee(
        engine,
        f"add-fact-{fingerprint(text)}",
        [addition],
        lambda bee: bee.create_fact(text),
        lambda bee, intent: find_created_fact(bee, intent, text, known),
        made.append,
    )
    retry_on_conflict(give_receipt)
    engine.records.update(Addition, addition.name(), lambda _: None)  # or a fact of Bee's own could be taken for it
    item = {"id": made[0].id, "text": text, "tags": [], "created_at": ms(made[0].created_at), "confirmed": False}
    return reply(Viewer(engine, caller), f"added fact {made[0].id}", fact=item)


def fact(viewer: Viewer, receipt: StoredReceipt) -> Json:
    found = receipt.fact
    # A tag may come from any of the talk, so it is given only once the wearer has made the fact their own.
    tags = [own(viewer, Heard(tag), f"fact {found.id}") for tag in found.tags if found.confirmed]
    return {
        "id": found.id,
        "text": fact_text(viewer, receipt),
        "tags": tags,
        "created_at": ms(found.created_at),
        "confirmed": found.confirmed,
    }
