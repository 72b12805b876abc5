"""The stack: its parts, and which function may use which."""

from aws_cdk import CfnOutput, CliCredentialsStackSynthesizer, Stack
from constructs import Construct

from infrastructure.alarms import Alarms
from infrastructure.bedrock import Bedrock
from infrastructure.dashboard import Dashboard
from infrastructure.function import Handlers
from infrastructure.gateway import Gateway
from infrastructure.models import Models
from infrastructure.options import Options
from infrastructure.queues import Queues
from infrastructure.schedules import Schedules
from infrastructure.signals import Signals
from infrastructure.sources import Sources
from infrastructure.store import Store
from infrastructure.tokens import Tokens
from infrastructure.workers import Workers


class EarwitnessStack(Stack):
    def __init__(self, scope: Construct, options: Options) -> None:
        synthesizer = CliCredentialsStackSynthesizer() if options.cli_credentials else None
        super().__init__(scope, options.stack_name, synthesizer=synthesizer, description="Earwitness")

        store, tokens, queues = Store(self, "Store", options), Tokens(self, "Tokens"), Queues(self, "Queues")
        sources, bedrock = Sources(self, "Sources", options), Bedrock(self, "Bedrock", options.bedrock_model)
        models = Models(self, "Models")

        handlers = Handlers(options, sources.carried)
        schedules = Schedules(self, "Schedules", handlers, listener=options.listener)
        worker = Workers(self, "Workers", handlers, queues).function
        gateway = Gateway(self, "Gateway", handlers)

        for function in (schedules.reconcile, schedules.sweep, worker, gateway.api, gateway.mcp):
            store.grant_use(function)
            tokens.grant_services(function)
            sources.share_registry(function)
        for function in (schedules.reconcile, schedules.sweep, worker, gateway.api):
            queues.grant_send(function)
        for function in (worker, gateway.api, gateway.mcp):
            models.grant_download(function)
            sources.grant_read(function)
            bedrock.grant_invoke(function)
        for function in (gateway.api, gateway.mcp):
            tokens.grant_wearer(function)
        store.grant_describe(gateway.api)
        queues.grant_count_dead_letters(gateway.api)
        if schedules.listen:
            store.grant_account_check(schedules.listen)
            tokens.grant_services(schedules.listen)

        signals = Signals(queues, schedules, worker, gateway)
        alarms = Alarms(self, "Alarms", signals, options.alarm_email)
        dashboard = Dashboard(self, "Dashboard", signals, alarms.all)

        CfnOutput(self, "Url", value=gateway.url)
        CfnOutput(self, "TokensSecret", value=tokens.services_arn)
        CfnOutput(self, "WearerSecret", value=tokens.wearer_arn)
        CfnOutput(self, "Table", value=store.table.table_name)
        CfnOutput(self, "DeadLetterQueue", value=queues.dead_letters.queue_arn)
        CfnOutput(self, "DashboardName", value=dashboard.name)
