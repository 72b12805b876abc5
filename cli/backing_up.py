"""What `backup` and `restore` do, and what they say first."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from cli import terminal, transfer
from cli.client import Api, connect, remote
from cli.laptop import is_agent, local_caller, settings
from domain.consent.ledger import Ledger
from domain.errors import BadInput, Forbidden
from lambdas.bootstrap import Damaged, laptop_engine, laptop_store, now, stack_vault
from lambdas.environment import Laptop
from lambdas.private_file import write_privately
from lambdas.services.core.account import Account, Settings, StoredLedger
from lambdas.services.core.store import Entity
from lambdas.services.drift.records import Beliefs
from lambdas.services.receipts.records import StoredReceipt
from lambdas.services.workflows.backup.admitting import combined_settings
from lambdas.services.workflows.backup.archive import Backup, from_bytes, to_bytes
from lambdas.services.workflows.backup.contents import only

GIVES_UP = "With no file, this gives up the unfinished restore. Restrictions that it had yet to bring back are lost."
FORGETS = "Every refusal, erasure and setting is forgotten, and reminders may ring again."


def back_up(file: Path, overwrite: bool, stack: str | None) -> None:
    env = _wearers_settings()

    def must_be_free() -> None:
        if file.is_dir() or file.resolve().is_relative_to(env.folder.resolve()):
            raise BadInput("Name a file outside the data folder, so that it is not lost together with the database.")
        if (file.exists() or file.is_symlink()) and not overwrite:
            raise BadInput(f"{file} exists, and was left alone. Pick another name, or add --overwrite.")

    must_be_free()
    with _api(stack) as api:
        records = transfer.download(api)
    if not records:
        raise BadInput("There is nothing to back up: no Bee account has been connected.")
    backup = from_bytes(content := to_bytes(now(), records))
    must_be_free()
    try:
        write_privately(file, content)
    except OSError as error:
        raise BadInput(f"{file} cannot be written: {error.strerror}.") from None
    terminal.say(f"Backed up to {file}: {_holdings(backup)}.")
    terminal.warn("The file is not encrypted. It holds facts and quotes, and no later erasure or refusal reaches it.")


def restore(file: Path | None, yes: bool, afresh: bool, stack: str | None) -> None:
    env = _wearers_settings()
    if file and afresh:
        raise BadInput("--afresh starts with nothing, so it takes no file.")
    backup = _read(file) if file else None
    if damage := None if stack or env.url else _damage(env):
        _rebuild(env, damage, backup, yes, afresh)
        if backup is None:
            return
    elif afresh:
        raise BadInput("--afresh replaces only a laptop's damaged database. `earwitness purge` erases a sound one.")
    with _api(stack) as api:
        present = transfer.present_ledger(api)
        plan = transfer.plan(backup or _unfinished(present), present)
        if not damage:  # or they have been asked already
            _ask(_foretold(plan) if backup else [GIVES_UP], yes)
        with terminal.progress("Restoring") as progress:
            paused = transfer.upload(api, plan, progress)
    terminal.say("Restored." + (" The account is paused: `earwitness resume` goes on." if paused else ""))


def _wearers_settings() -> Laptop:
    if is_agent(env := settings()):
        raise Forbidden("Only the wearer may back up or restore.")
    return env


@contextmanager
def _api(stack: str | None) -> Iterator[Api]:
    if stack:
        vault, page = stack_vault(stack)
        yield remote(page, vault.get("wearer"))
    else:
        with connect() as api:
            yield api


def _read(file: Path) -> Backup:
    try:
        return from_bytes(file.read_bytes())
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    except BadInput as problem:
        raise BadInput(f"{file}: {problem} Nothing was changed.") from None


def _unfinished(present: Sequence[Entity]) -> Backup:
    """Restoring the present ledger onto itself changes nothing, and ends the restore."""
    if not any(each.restoring for each in only(Settings, present)):
        raise BadInput("Nothing is damaged, so name the backup to restore: `earwitness restore FILE`.")
    return Backup(made_at=now(), account=next(only(Account, present)), entities=list(present))


def _damage(env: Laptop) -> Damaged | None:
    try:
        laptop_store(env).examine()
    except Damaged as damage:
        return damage
    return None


def _rebuild(env: Laptop, damage: Damaged, backup: Backup | None, yes: bool, afresh: bool) -> None:
    store = laptop_store(env)
    local_caller(env, laptop_engine(env.model_copy(update={"registry": None}))).must_be_wearer()
    copy, lines = None if afresh else store.ledger_copy(), [damage.cause]
    if copy:
        lines.append(f"It is rebuilt with your ledger and settings, as they last stood: {_people(copy.entities)}.")
    elif backup:
        lines.append("No copy of its ledger can be read. A refusal or an erasure made after the backup is lost.")
    elif afresh:
        lines.append(f"It is replaced with an empty one. {FORGETS}")
    else:
        raise BadInput(f"{damage.cause} No copy of its ledger can be read. Name a backup, or start with --afresh.")
    if backup:
        lines += _foretold(transfer.plan(backup, copy.entities if copy else []))
    else:
        lines.append("Receipts are made again from Bee. The audit trail, and undo of earlier decisions, are lost.")
    _ask([*lines, "Agent tokens are lost, so make them again."], yes)
    # With no copy, the backup's ledger goes in at once: a database with none would pass for a new one.
    aside = store.rebuild(copy or backup)
    terminal.say(f"The database is {'new' if afresh else 'rebuilt'}. The old files are in {aside}.")
    terminal.warn("They may hold quotes, and no erasure reaches them. Delete that folder once all is well.")
    terminal.warn("If `earwitness proxy` is running, restart it, because its token was lost too.")


def _foretold(plan: transfer.Plan) -> list[str]:
    backup, present, combined = plan
    wearer = backup.account.wearer
    made = terminal.when(backup.made_at.isoformat(), wearer.timezone)
    lines = [f"The backup is of {wearer.full_name}'s account on {made}: {_holdings(backup)}."]
    lines.append("What is missing here is added, less whatever has been refused, erased or purged, or is too old.")
    if combined.events:
        lines.append(f"The ledger gains {terminal.count(len(combined.events), 'change')} from the backup.")
    if combined.later_changes:
        lines.append(f"It keeps {terminal.count(combined.later_changes, 'change')} that the backup lacks.")
    if combined.diverged:
        lines.append("Where the two disagree, the stricter holds. Look at `earwitness consent list` afterwards.")
    held, offered = (next(only(Settings, each), Settings()) for each in (present, backup.entities))
    if (days := combined_settings(held, offered).retention_days) < held.retention_days:
        lines.append(f"Retention becomes {terminal.count(days, 'day')}, as in the backup. Anything older is erased.")
    if (purged := combined.ledger.purged_at) and purged != _ledger(present).purged_at:
        when = terminal.when(purged.isoformat(), wearer.timezone)
        lines.append(f"The account was purged on {when}, so anything older is erased here too.")
    return [*lines, "No reminder rings again, no fact is deleted in Bee, and no agent token is restored."]


def _ask(lines: list[str], yes: bool) -> None:
    terminal.warn("\n".join(lines))
    if not yes:
        typer.confirm("Go on?", abort=True, err=True)


def _ledger(entities: Sequence[Entity]) -> Ledger:
    return next(only(StoredLedger, entities), StoredLedger())


def _people(entities: Sequence[Entity]) -> str:
    people = _ledger(entities).participants
    refusals = terminal.count(sum(person.state.refused for person in people), "refusal")
    return f"{terminal.count(len(people), 'name')} in the ledger, with {refusals}"


def _holdings(backup: Backup) -> str:
    receipts = sum(1 for _ in only(StoredReceipt, backup.entities))
    cards = sum(bool(belief.raised_at) for each in only(Beliefs, backup.entities) for belief in each.beliefs)
    return f"{terminal.count(receipts, 'receipt')}, {terminal.count(cards, 'card')}, and {_people(backup.entities)}"
