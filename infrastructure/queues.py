"""The two lanes, and where their failures end up."""

from aws_cdk import Duration
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from infrastructure.function import Function

# Six of a worker's time-outs, as Lambda advises. A pass sends a failed job again long before SQS does.
BETWEEN_TRIES = Duration.minutes(17)
TRIES = 3


class Queues(Construct):
    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        encryption = sqs.QueueEncryption.SQS_MANAGED
        self.dead_letters = sqs.Queue(
            self, "DeadLetters", encryption=encryption, enforce_ssl=True, retention_period=Duration.days(14)
        )
        self.live, self.backlog = (
            sqs.Queue(
                self,
                lane,
                encryption=encryption,
                enforce_ssl=True,
                visibility_timeout=BETWEEN_TRIES,
                dead_letter_queue=sqs.DeadLetterQueue(queue=self.dead_letters, max_receive_count=TRIES),
            )
            for lane in ("Live", "Backlog")
        )

    def grant_send(self, function: Function) -> None:
        for variable, queue in (("EARWITNESS_LIVE_QUEUE", self.live), ("EARWITNESS_BACKLOG_QUEUE", self.backlog)):
            function.add_environment(variable, queue.queue_url)
        function.allow(
            ["sqs:SendMessage*"],
            [self.live.queue_arn, self.backlog.queue_arn],
            "On AWS this is SendMessage alone, which covers batches. The emulator takes a batch for another action.",
        )

    def grant_count_dead_letters(self, function: Function) -> None:
        function.add_environment("EARWITNESS_DEAD_LETTER_QUEUE", self.dead_letters.queue_url)
        self.dead_letters.grant(function, "sqs:GetQueueAttributes")
