"""A batch of jobs from either queue. Those that fail are reported, and the rest are not repeated."""

from typing import Any

from aws_lambda_powertools.utilities.batch import BatchProcessor, EventType, process_partial_response
from aws_lambda_powertools.utilities.data_classes.sqs_event import SQSRecord

from domain.errors import Unavailable
from lambdas.handlers.invocation import Context, Event, invocation, more_than
from lambdas.services.core.ports import Job
from lambdas.services.workflows.work import run

ONE_JOB = 30  # seconds


def handler(event: Event, context: Context) -> Any:
    with invocation(context) as engine:
        has_time = more_than(ONE_JOB, context)

        def work(record: SQSRecord) -> None:
            if not has_time():
                raise Unavailable("There is no time left for this job.")
            run(engine, Job.model_validate_json(record.body))

        # A processor holds its batch, and a laptop runs both lanes at once.
        processor = BatchProcessor(EventType.SQS, raise_on_entire_batch_failure=False)
        return process_partial_response(event, work, processor)
