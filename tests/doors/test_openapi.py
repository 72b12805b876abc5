"""Requests generated from the OpenAPI document: none may break the API, and every answer must fit the document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from cli.server import serving
from fixtures import sample_account
from lambdas.handlers.api.resolver import openapi
from tests.world import WEARER_TOKEN

SCHEMA = schemathesis.openapi.from_dict(openapi())
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
REAL_IDS = {"receipts": "11", "conversations": "107", "backlog": "likely-tv"}


@pytest.mark.parametrize("area", ["reads", "writes"])
def test_generated_requests(world, production, area):
    sample_account.fill(world.bee, world.now)
    world.settle()
    real = REAL_IDS | {"drift": world.api.get("drift")["cards"][0]["id"]}
    operations = [each.ok() for each in SCHEMA.get_all_operations()]
    with serving(world.host, 0) as url:
        for operation in (each for each in operations if (each.method.upper() == "GET") == (area == "reads")):
            if operation.path != "/api/doctor":  # it opens Bee's stream, which needs a socket
                exercise(operation, url, real.get(operation.path.split("/")[2]))


def exercise(operation, url, real_id):
    cases = operation.as_strategy() | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases)
    def check(case):
        signed = {"Authorization": f"Bearer {WEARER_TOKEN}"}
        case.call_and_validate(base_url=url, headers=signed, checks=CHECKS)
        if real_id and case.path_parameters:  # a made-up id seldom gets past "not found"
            case.path_parameters = dict.fromkeys(case.path_parameters, real_id)
            case.call_and_validate(base_url=url, headers=signed, checks=CHECKS)

    check()
