"""boto3 clients, and their failures in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from domain.errors import Unavailable


def client(service: str, region: str | None = None, read_timeout: float = 10, attempts: int = 4) -> Any:
    import boto3  # a laptop with no AWS source never pays for this import
    from botocore.config import Config

    config = Config(
        connect_timeout=3, read_timeout=read_timeout, retries={"mode": "standard", "total_max_attempts": attempts}
    )
    with plainly(service):
        return boto3.Session().client(service, region_name=region, config=config)


@contextmanager
def plainly(service: str) -> Iterator[None]:
    """AWS's own message can repeat the request, so only its code is kept."""
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        yield
    except ClientError as error:
        raise Unavailable(
            f"{service} answered {error.response['Error'].get('Code')} to {error.operation_name}."
        ) from None
    except BotoCoreError as error:
        raise Unavailable(f"{service} cannot be used ({type(error).__name__}).") from None
