"""The two lanes, on SQS and in process."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from domain.errors import Unavailable
from lambdas.adapters import aws
from lambdas.services.core.ports import Job, Lane

BATCH = 10


class SqsQueues:
    def __init__(self, urls: dict[Lane, str], dead_letters_url: str) -> None:
        self._urls, self._dead_letters_url = urls, dead_letters_url

    @cached_property
    def _sqs(self) -> Any:
        return aws.client("sqs")

    def send(self, lane: Lane, jobs: Sequence[Job]) -> None:
        for start in range(0, len(jobs), BATCH):
            batch = enumerate(jobs[start : start + BATCH])
            entries = [{"Id": str(n), "MessageBody": job.model_dump_json()} for n, job in batch]
            with aws.plainly("SQS"):
                failed = self._sqs.send_message_batch(QueueUrl=self._urls[lane], Entries=entries).get("Failed")
            if failed:
                raise Unavailable(f"SQS refused {len(failed)} of {len(entries)} messages.")

    def dead_letters(self) -> int:
        with aws.plainly("SQS"):
            reply = self._sqs.get_queue_attributes(
                QueueUrl=self._dead_letters_url, AttributeNames=["ApproximateNumberOfMessages"]
            )
        return int(reply["Attributes"]["ApproximateNumberOfMessages"])


class LocalQueues:
    """Messages in memory. The jobs themselves are in the store, so they survive the process."""

    def __init__(self) -> None:
        self._lanes: dict[Lane, dict[Job, None]] = {"live": {}, "backlog": {}}
        self._arrival = threading.Condition()
        self.woken = threading.Event()  # the stream has news for the reconciler

    def send(self, lane: Lane, jobs: Sequence[Job]) -> None:
        with self._arrival:
            self._lanes[lane].update(dict.fromkeys(jobs))
            self._arrival.notify_all()

    def receive(self, lane: Lane, wait: float = 0) -> Job | None:
        with self._arrival:
            self._arrival.wait_for(lambda: self._lanes[lane], wait)
            if (job := next(iter(self._lanes[lane]), None)) is not None:
                del self._lanes[lane][job]
            return job

    def dead_letters(self) -> int:
        return 0  # a job that keeps failing stays due, ever less often
