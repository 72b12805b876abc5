"""Logs and metrics: CloudWatch's on AWS, and Python's logging on a laptop, where standard output is for results."""

import logging

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import MetricUnit, single_metric

from lambdas.services.core.ports import Metric

NAMESPACE = "Earwitness"


class CloudWatch:
    """Each log line is JSON, with the event as its `message`. Metrics have one dimension, `service`."""

    def __init__(self, service: str) -> None:
        self._service, self._logger = service, Logger(service=service)

    def log(self, event: str, **fields: object) -> None:
        self._logger.info(event, extra=fields)

    def count(self, metric: Metric, value: float = 1) -> None:
        unit = MetricUnit.Seconds if metric == "CursorAge" else MetricUnit.Count
        with single_metric(metric, unit, value, namespace=NAMESPACE, default_dimensions={"service": self._service}):
            pass


class LocalLog:
    def log(self, event: str, **fields: object) -> None:
        level = logging.WARNING if "problem" in fields else logging.INFO
        logging.getLogger("earwitness").log(level, "%s %s", event, " ".join(f"{k}={v}" for k, v in fields.items()))

    def count(self, metric: Metric, value: float = 1) -> None:
        logging.getLogger("earwitness").debug("%s=%s", metric, value)


logging.getLogger("earwitness").addHandler(logging.NullHandler())
