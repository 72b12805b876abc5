"""The one table."""

from aws_cdk import RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from constructs import Construct

from infrastructure.function import Function
from infrastructure.options import Options

BACKUP_DAYS = 7  # short, because a backup also keeps the words that were erased since


class Store(Construct):
    def __init__(self, scope: Construct, id: str, options: Options) -> None:
        super().__init__(scope, id)
        self.table: dynamodb.ITable
        if options.existing_table:
            self.table = dynamodb.Table.from_table_name(self, "Existing", options.existing_table)
            return
        self.table = dynamodb.Table(
            self,
            "Table",
            partition_key=dynamodb.Attribute(name="pk", type=dynamodb.AttributeType.STRING),
            sort_key=dynamodb.Attribute(name="sk", type=dynamodb.AttributeType.STRING),
            billing_mode=dynamodb.BillingMode.PAY_PER_REQUEST,
            encryption=dynamodb.TableEncryption.AWS_MANAGED,
            point_in_time_recovery_specification=dynamodb.PointInTimeRecoverySpecification(
                point_in_time_recovery_enabled=True, recovery_period_in_days=BACKUP_DAYS
            ),
            deletion_protection=options.keep_data,
            removal_policy=RemovalPolicy.RETAIN if options.keep_data else RemovalPolicy.DESTROY,
        )

    def grant_use(self, function: Function) -> None:
        """IAM judges a transaction by the actions inside it."""
        self._grant(function, "BatchGetItem", "Query", "PutItem", "DeleteItem", "ConditionCheckItem")

    def grant_account_check(self, function: Function) -> None:
        """Enough to read the settings and remember whose account this is."""
        self._grant(function, "BatchGetItem", "PutItem")

    def grant_describe(self, function: Function) -> None:
        self._grant(function, "DescribeTable", "DescribeContinuousBackups")

    def _grant(self, function: Function, *actions: str) -> None:
        function.add_environment("EARWITNESS_TABLE", self.table.table_name)
        self.table.grant(function, *(f"dynamodb:{action}" for action in actions))
