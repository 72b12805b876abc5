"""The handler behind `ApplicationIds`. It is deployed as this one file, so it imports nothing of ours."""

import json
import urllib.request
from typing import Any

import botocore.session


def handler(event: dict[str, Any], _context: object) -> None:
    answer = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    answer["PhysicalResourceId"] = event.get("PhysicalResourceId", event["LogicalResourceId"])
    try:
        wanted = event["ResourceProperties"]
        found = {} if event["RequestType"] == "Delete" else {"Id": find(wanted["Region"], wanted["Application"])}
        answer |= {"Status": "SUCCESS", "Data": found}
    except Exception as error:  # CloudFormation waits until it is told
        answer |= {"Status": "FAILED", "Reason": str(error)[:1000]}
    # The address is signed for an empty content type.
    request = urllib.request.Request(
        event["ResponseURL"], json.dumps(answer).encode(), {"Content-Type": ""}, method="PUT"
    )
    urllib.request.urlopen(request, timeout=10).close()


def find(region: str, name: str) -> str:
    pages = botocore.session.Session().create_client("appconfig", region).get_paginator("list_applications").paginate()
    ids: list[str] = [item["Id"] for page in pages for item in page["Items"] if name in (item["Id"], item["Name"])]
    if len(ids) != 1:
        how_many = "more than one" if ids else "no"
        raise LookupError(f"The registry names {name}, but AppConfig in {region} has {how_many} such application.")
    return ids[0]
