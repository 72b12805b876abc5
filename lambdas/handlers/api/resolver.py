"""The routes put together, how their failures are answered, and the OpenAPI document."""

import json
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestUnsupportedContentType, RequestValidationError
from aws_lambda_powertools.event_handler.openapi.models import HTTPBearer

from domain.errors import BadInput, NotFound
from lambdas.handlers import gateway
from lambdas.handlers.api import account, backup, consent, conversations, drift, receipts, review
from lambdas.handlers.api.caller import who

ABOUT = "An agent token, or `?as=agent` on any route, gives the downstream view. Changes need the wearer's token."
FAILURE = {
    "description": "One plain message that names the cause",
    "content": {
        "application/json": {
            "schema": {
                "type": "object",
                "properties": {"error": {"type": "string"}, "code": {"type": "string", "description": "Stable"}},
                "required": ["error"],
            }
        }
    },
}
# Two models called Status are named after their modules, and a generated client knows this one by its first name.
STATUS_SCHEMA = ("lambdas__services__workflows__settings__Status", "lambdas__services__settings__Status")

app = APIGatewayHttpResolver(enable_validation=True)
for routes in (receipts, drift, conversations, consent, account, review, backup):
    app.include_router(routes.router, prefix="/api")


def _answer(error: Exception) -> Response[str]:
    failure = gateway.failure(who()[0], error)
    return Response(failure["statusCode"], "application/json", failure["body"])


def _no_such_route(_: Exception) -> Response[str]:
    return _answer(NotFound("There is no such route, or not for that method. They are listed at /api/openapi.json."))


def _invalid(error: RequestValidationError) -> Response[str]:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"][1:])) if first["type"] != "json_invalid" else ""
    return _answer(BadInput(f"{place or 'The request'}: {first.get('msg', 'it is not valid')}."))


def _not_json(_: Exception) -> Response[str]:
    return _answer(BadInput("The request must be plain JSON in UTF-8."))


app.not_found(_no_such_route)
app.exception_handler(RequestValidationError)(_invalid)
app.exception_handler([RequestUnsupportedContentType, UnicodeError, RecursionError])(_not_json)
app.exception_handler(Exception)(_answer)  # or Powertools would log its message, which may hold speech


@app.get("/api/openapi.json", include_in_schema=False)
def openapi() -> dict[str, Any]:
    bearer: dict[str, Any] = {"bearer": HTTPBearer()}
    text = app.get_openapi_json_schema(
        title="Earwitness", version="1", description=ABOUT, security_schemes=bearer, security=[{"bearer": []}]
    )
    document: dict[str, Any] = json.loads(text.replace(*STATUS_SCHEMA))
    for operation in (operation for path in document["paths"].values() for operation in path.values()):
        operation["responses"] = {"200": operation["responses"]["200"], "default": FAILURE}
    for unused in ("HTTPValidationError", "ValidationError"):
        document["components"]["schemas"].pop(unused, None)
    return document
