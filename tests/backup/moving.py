"""Backing a world up and restoring it, by the commands' own way through the API."""

from cli import transfer
from lambdas.services.workflows.backup.archive import from_bytes, to_bytes
from tests.world import World


def back_up(world):
    world.wait(seconds=1)
    content = to_bytes(world.now, transfer.download(world.api))
    world.wait(seconds=1)
    return content


def restore(world, content):
    world.wait(seconds=1)
    transfer.upload(world.api, transfer.plan(from_bytes(content), transfer.present_ledger(world.api)))
    world.wait(seconds=1)


def elsewhere(world, store=None):
    """An empty store for the same Bee account, whose clock Bee now follows."""
    other = World(store, now=world.now, bee=world.bee)
    world.bee.clock = lambda: other.now
    return other
