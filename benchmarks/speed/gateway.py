"""What the gateway adds to Bee's own time."""

import json
from collections.abc import Iterator

from benchmarks.speed import Figure, busy
from benchmarks.speed.latency import timed_world


def gateway() -> Iterator[Figure]:
    world, lines = timed_world(), busy.SMALL_TALK  # the scrubber's corpus, so all of it needs scrubbing
    starts = (n * 17 % (len(lines) - 120) for n in range(100))
    ids = [world.talk(*lines[start : start + 120], summary=" ".join(lines[start : start + 3])) for start in starts]

    def ask(into: list[float], method: str, path: str, body: object = None) -> str:
        with world.bee.timing(into):
            status, text = world.http(method, f"/v1/{path}", world.agent_token, body)
        assert status == 200, text
        return str(text)

    cold, warm, batches = list[float](), list[float](), list[float]()
    for id in ids[:6]:
        ask(cold, "GET", f"conversations/{id}")
        world.rebuild()  # as another process would be, with only the store to remember
        ask(warm, "GET", f"conversations/{id}")
    yield Figure("A first read of 120 lines through the gateway, slowest of 5", max(cold[1:]), "s")
    yield Figure("A later read, slowest of 5", max(warm[1:]), "s", at_most=0.2)
    text = ask(batches, "POST", "conversations/batch", {"ids": ids})
    yield Figure(f"A first batch of 100, which gave {len(json.loads(text)['conversations'])}", batches[0], "s", 29)
    yield Figure("Its size", len(json.dumps(text)) / 1e6, "MB", at_most=6)
