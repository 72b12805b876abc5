"""One AppConfig profile in one environment: what it serves now, its deployments, and its versions."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from domain.errors import BadInput
from lambdas.adapters.sources.aws import Aws

_UNDOINGS = ("ROLLBACK_COMPLETED", "REVERT_COMPLETED")


@dataclass(frozen=True)
class Content:
    body: bytes
    content_type: str


@dataclass(frozen=True)
class Account:
    aws: Aws
    region: str | None
    role_arn: str | None

    def client(self, service: str = "appconfig") -> Any:
        return self.aws.client(service, self.region, self.role_arn)

    def pages(self, operation: str, **ids: str) -> Iterator[list[dict[str, Any]]]:
        for page in self.client().get_paginator(operation).paginate(**ids, PaginationConfig={"PageSize": 50}):
            yield page["Items"]

    def listed(self, what: str, **ids: str) -> list[dict[str, Any]]:
        return [item for page in self.pages(f"list_{what}s", **ids) for item in page]

    def find(self, what: str, name: str, **ids: str) -> dict[str, Any]:
        found = [item for item in self.listed(what, **ids) if name in (item["Id"], item["Name"])]
        if len(found) != 1:
            raise BadInput(f"AppConfig has {'more than one' if found else 'no'} {what.replace('_', ' ')} {name}")
        return found[0]


class Profile:
    def __init__(self, account: Account, application: str, environment: str, profile: str) -> None:
        self._account = account
        self._application = account.find("application", application)["Id"]
        self._environment = account.find("environment", environment, ApplicationId=self._application)["Id"]
        found = account.find("configuration_profile", profile, ApplicationId=self._application)
        self._id = found["Id"]
        self._where = {"ApplicationId": self._application, "EnvironmentId": self._environment}
        self.hosted = found.get("LocationUri", "hosted") == "hosted"  # only then does AppConfig keep old versions
        self.holds_flags = found.get("Type") == "AWS.AppConfig.FeatureFlags"
        self._token: str | None = None
        self._served = Content(b"", "")
        self._lock = threading.Lock()  # a token serves one call
        self.version = lru_cache(maxsize=128)(self._version)
        self._details = lru_cache(maxsize=1024)(self._deployment)

    def served(self) -> Content:
        """The session is kept, because each configuration received is charged for."""
        data = self._account.client("appconfigdata")
        with self._lock:
            token, self._token = self._token, None  # spent, even if the answer is lost
            try:
                answer = data.get_latest_configuration(ConfigurationToken=token) if token else None
            except data.exceptions.BadRequestException:  # it has expired
                answer = None
            if answer is None:
                self._served = Content(b"", "")
                session = data.start_configuration_session(
                    ApplicationIdentifier=self._application,
                    EnvironmentIdentifier=self._environment,
                    ConfigurationProfileIdentifier=self._id,
                )
                answer = data.get_latest_configuration(ConfigurationToken=session["InitialConfigurationToken"])
            if body := answer["Configuration"].read():  # an empty one means unchanged
                self._served = Content(body, answer.get("ContentType", ""))
            self._token = answer.get("NextPollConfigurationToken")
            if not self._served.body:
                raise BadInput("absent: nothing has been deployed")
            return self._served

    def deployments(self) -> Iterator[dict[str, Any]]:
        """Newest first, fetched as they are needed."""
        pages = self._account.pages("list_deployments", **self._where)
        for page in pages:
            if page and page[0]["DeploymentNumber"] < page[-1]["DeploymentNumber"]:  # emulators list oldest first
                page = [*page, *(item for rest in pages for item in rest)][::-1]
            for item in page:
                whole = item if item.get("ConfigurationProfileId") else self._in_detail(item) | item
                if (whole["ConfigurationProfileId"] or self._in_detail(item)["ConfigurationProfileId"]) == self._id:
                    yield whole

    def undone_at(self, deployment: dict[str, Any]) -> datetime:
        details = self._in_detail(deployment)
        times = [event["OccurredAt"] for event in details.get("EventLog", ()) if event["EventType"] in _UNDOINGS]
        at: datetime = max(times, default=details.get("CompletedAt") or deployment["StartedAt"])
        return at

    def _in_detail(self, deployment: dict[str, Any]) -> dict[str, Any]:
        return self._details(deployment["DeploymentNumber"], deployment["State"])

    def _deployment(self, number: int, _state: str) -> dict[str, Any]:  # the state is there to key the cache
        return dict(self._account.client().get_deployment(**self._where, DeploymentNumber=number))

    def _version(self, number: str) -> Content:
        client = self._account.client()
        if not self.hosted or not number.isdigit():
            raise BadInput("AppConfig does not hold this version")
        try:
            answer = client.get_hosted_configuration_version(
                ApplicationId=self._application, ConfigurationProfileId=self._id, VersionNumber=int(number)
            )
        except client.exceptions.ResourceNotFoundException:
            raise BadInput("this version has been deleted") from None
        return Content(answer["Content"].read(), answer.get("ContentType", ""))
