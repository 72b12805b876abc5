"""The HTTP API, and the two functions behind it."""

import json

from aws_cdk import aws_apigatewayv2 as apigateway
from aws_cdk.aws_apigatewayv2_integrations import HttpLambdaIntegration
from constructs import Construct

from infrastructure.findings import accept
from infrastructure.function import FOR_MODELS, Handlers, expiring_logs

SECONDS = 29  # the gateway hangs up at 30
# No path and no query: they can hold a name, or the words that were searched for.
ACCESS_LOG = {
    name: f"$context.{name}"
    for name in ("requestId", "requestTime", "httpMethod", "routeKey", "status", "responseLatency", "identity.sourceIp")
}


class Gateway(Construct):
    def __init__(self, scope: Construct, id: str, handlers: Handlers) -> None:
        super().__init__(scope, id)
        self.api = handlers.function(self, "api", FOR_MODELS, seconds=SECONDS)
        self.mcp = handlers.function(self, "mcp", FOR_MODELS, seconds=SECONDS)
        self.http = apigateway.HttpApi(
            self,
            "Http",
            api_name=scope.node.id,
            create_default_stage=False,
            default_integration=HttpLambdaIntegration("Api", self.api),
        )
        self.http.add_routes(path="/mcp", integration=HttpLambdaIntegration("Mcp", self.mcp))
        apigateway.CfnStage(
            self,
            "Stage",
            api_id=self.http.api_id,
            stage_name="$default",
            auto_deploy=True,
            default_route_settings=apigateway.CfnStage.RouteSettingsProperty(
                throttling_rate_limit=10, throttling_burst_limit=50
            ),
            access_log_settings=apigateway.CfnStage.AccessLogSettingsProperty(
                destination_arn=expiring_logs(self, "AccessLogs").log_group_arn, format=json.dumps(ACCESS_LOG)
            ),
        )
        accept(self.http, "APIG4", "The functions check a bearer token on every route but the page's static files.")

    @property
    def url(self) -> str:
        return f"{self.http.api_endpoint}/"
