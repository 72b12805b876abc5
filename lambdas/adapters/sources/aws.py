"""boto3 clients, made when an AWS source is first read, in another account's role where one is named."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from domain.errors import Unavailable
from lambdas.adapters.sources.web import Refused, TimedOut

ROLE_KEPT = timedelta(minutes=45)  # its keys last an hour
_DUMMY_KEYS = {"aws_access_key_id": "sample", "aws_secret_access_key": "sample"}
_NO_PROFILE = {  # botocore's settings, as (file key, environment variable, default, conversion)
    "profile": (None, None, None, None),
    "config_file": (None, None, "", None),
    "credentials_file": (None, None, "", None),
}


class Aws:
    def __init__(self, clock: Callable[[], datetime], endpoint_url: str | None, timeout: float) -> None:
        self._clock, self._endpoint_url, self._timeout = clock, endpoint_url, timeout
        self._session: Any = None
        self._clients: dict[tuple[str, str | None, str | None], tuple[Any, datetime]] = {}
        self._lock = threading.RLock()  # a boto3 session is not thread-safe

    def client(self, service: str, region: str | None, role_arn: str | None) -> Any:
        key = service, region, role_arn
        with self._lock:
            if key not in self._clients or (role_arn and abs(self._clock() - self._clients[key][1]) > ROLE_KEPT):
                self._clients[key] = self._connect(service, region, self._keys(region, role_arn)), self._clock()
            return self._clients[key][0]

    @contextmanager
    def in_plain_words(self, service: str) -> Iterator[None]:
        from botocore import exceptions

        try:
            yield
        except exceptions.ClientError as error:
            status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 500)
            raise Refused(service, status, f" ({error.operation_name})") from None
        except (exceptions.ReadTimeoutError, exceptions.ConnectTimeoutError):
            raise TimedOut(service, self._timeout) from None
        except exceptions.NoCredentialsError:
            raise Unavailable("no AWS credentials were found") from None
        except exceptions.NoRegionError:
            raise Unavailable("no AWS region is set; give the source a region") from None
        except exceptions.BotoCoreError as error:
            raise Unavailable(f"{service} could not be reached ({type(error).__name__})") from None

    def _keys(self, region: str | None, role_arn: str | None) -> dict[str, str]:
        if role_arn is None:
            return _DUMMY_KEYS if self._endpoint_url else {}
        with self.in_plain_words("STS"):
            role = self.client("sts", region, None).assume_role(RoleArn=role_arn, RoleSessionName="earwitness")
        return {
            "aws_access_key_id": role["Credentials"]["AccessKeyId"],
            "aws_secret_access_key": role["Credentials"]["SecretAccessKey"],
            "aws_session_token": role["Credentials"]["SessionToken"],
        }

    def _connect(self, service: str, region: str | None, keys: dict[str, str]) -> Any:
        import boto3
        import botocore.session
        from botocore.config import Config

        config = Config(
            connect_timeout=self._timeout,
            read_timeout=self._timeout,
            retries={"mode": "standard", "total_max_attempts": 2},
        )
        if self._endpoint_url is None:
            self._session = self._session or boto3.Session()
            return self._session.client(service, region_name=region, config=config, **keys)
        # A stand-in gets nothing of the user's: no profile, no proxy, and no question to a metadata address.
        self._session = self._session or botocore.session.Session(session_vars=_NO_PROFILE)
        config = config.merge(Config(proxies={}, defaults_mode="legacy"))
        return self._session.create_client(
            service, region_name=region or "us-east-1", endpoint_url=self._endpoint_url, config=config, **keys
        )
