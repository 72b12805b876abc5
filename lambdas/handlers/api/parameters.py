"""Path and query parameters that several routes take."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Path, Query

from lambdas.handlers.inputs import LARGEST_ID

FactInPath = Annotated[int, Path(ge=0, le=LARGEST_ID)]
IdInPath = Annotated[str, Path(max_length=120)]
Cursor = Annotated[str | None, Query(max_length=200, description="The `next_cursor` of the page before")]
Limit = Annotated[int, Query(ge=1, le=200)]
Days = Annotated[int, Query(ge=1, le=366)]
