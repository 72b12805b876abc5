"""The function that runs jobs. Both lanes share its warm models, and each has its own share of it."""

from aws_cdk.aws_lambda_event_sources import SqsEventSource
from constructs import Construct

from infrastructure.function import FOR_MODELS, Handlers
from infrastructure.queues import Queues

AT_ONCE = 2  # for each lane, and the least that SQS allows: four jobs call Bee at a time
SIZE = FOR_MODELS | {"memory_size": 1024}  # it is paid for while it waits for Bee, which is most of the time


class Workers(Construct):
    def __init__(self, scope: Construct, id: str, handlers: Handlers, queues: Queues) -> None:
        super().__init__(scope, id)
        self.function = handlers.function(self, "worker", SIZE, seconds=170)  # within bee_writes.BUSY_FOR
        # A live job never waits in a batch behind another.
        for queue, batch_size in ((queues.live, 1), (queues.backlog, 5)):
            source = SqsEventSource(
                queue, batch_size=batch_size, max_concurrency=AT_ONCE, report_batch_item_failures=True
            )
            self.function.add_event_source(source)
