"""The store on AWS: one table, strongly consistent reads, and no scans."""

from collections.abc import Sequence
from typing import Any

import stamina

from domain.errors import Unavailable
from lambdas.adapters import aws
from lambdas.services.core.store import Item, Stale, Write

BATCH = 100


class _Collision(Stale):
    """Two transactions touched one item at once, even if both only checked it."""


class DynamoStore:
    def __init__(self, table: str) -> None:
        self._table, self._db = table, aws.client("dynamodb")

    def get(self, partition: str, keys: Sequence[str]) -> dict[str, Item]:
        found, wanted = [], [_key(partition, key) for key in keys]
        with aws.plainly("DynamoDB"):
            while wanted:  # a throttled call raises, so each round makes progress
                request = {self._table: {"Keys": wanted[:BATCH], "ConsistentRead": True}}
                reply = self._db.batch_get_item(RequestItems=request)
                found += reply["Responses"].get(self._table, [])
                wanted = wanted[BATCH:] + reply.get("UnprocessedKeys", {}).get(self._table, {}).get("Keys", [])
        return {item.key: item for item in map(_item, found)}

    def query(self, partition: str, prefix: str, after: str | None, limit: int, descending: bool) -> list[Item]:
        found: list[Item] = []
        start = _key(partition, after) if after else None
        with aws.plainly("DynamoDB"):
            while True:  # a page ends at 1 MB, whatever its limit
                reply = self._db.query(
                    **self._under(partition, prefix),
                    ScanIndexForward=not descending,
                    Limit=limit - len(found),
                    **({"ExclusiveStartKey": start} if start else {}),
                )
                found += map(_item, reply["Items"])
                if len(found) >= limit or not (start := reply.get("LastEvaluatedKey")):
                    return found

    def count(self, partition: str, prefix: str, after: str) -> int:
        total, start = 0, _key(partition, after)
        with aws.plainly("DynamoDB"):
            while start:
                reply = self._db.query(**self._under(partition, prefix), Select="COUNT", ExclusiveStartKey=start)
                total, start = total + reply["Count"], reply.get("LastEvaluatedKey")
        return total

    def transact(self, writes: Sequence[Write]) -> None:
        for attempt in stamina.retry_context(on=_Collision, attempts=5, wait_initial=0.02, wait_jitter=0.05):
            with attempt, aws.plainly("DynamoDB"):
                try:
                    self._db.transact_write_items(TransactItems=list(map(self._operation, writes)))
                except self._db.exceptions.TransactionCanceledException as error:
                    reasons = {reason.get("Code") for reason in error.response.get("CancellationReasons", [])}
                    if "ConditionalCheckFailed" in reasons:
                        raise Stale from None
                    if "TransactionConflict" in reasons:
                        raise _Collision from None
                    raise Unavailable(f"DynamoDB cancelled a transaction: {', '.join(map(str, reasons))}.") from None

    def shred(self) -> None:
        """Nothing to do here. Point-in-time backups keep erased text until they lapse."""

    def describe(self) -> dict[str, str]:
        with aws.plainly("DynamoDB"):
            table = self._db.describe_table(TableName=self._table)["Table"]
            backups = self._db.describe_continuous_backups(TableName=self._table)["ContinuousBackupsDescription"]
        recovery = backups.get("PointInTimeRecoveryDescription", {})
        return {
            "Store": "DynamoDB",
            "Location": table["TableName"],
            "Encryption": table.get("SSEDescription", {}).get("SSEType", "a key owned by AWS"),
            "Point-in-time recovery": recovery.get("PointInTimeRecoveryStatus", "DISABLED").lower(),
            **({"Backups lapse after": f"{days} days"} if (days := recovery.get("RecoveryPeriodInDays")) else {}),
            "Deletion protection": "on" if table.get("DeletionProtectionEnabled") else "off",
        }

    def _under(self, partition: str, prefix: str) -> dict[str, Any]:
        return {
            "TableName": self._table,
            "KeyConditionExpression": "pk = :partition AND begins_with(sk, :prefix)",
            "ExpressionAttributeValues": {":partition": {"S": partition}, ":prefix": {"S": prefix}},
            "ConsistentRead": True,
        }

    def _operation(self, write: Write) -> dict[str, Any]:
        item, request = write.item, dict[str, Any](TableName=self._table)
        if write.expect == "":
            request["ConditionExpression"] = "attribute_not_exists(pk)"
        elif write.expect is not None:
            request["ConditionExpression"] = "rev = :expected"
            request["ExpressionAttributeValues"] = {":expected": {"S": write.expect}}
        key = _key(write.partition, item.key)
        if write.action != "put":
            return {"Delete" if write.action == "delete" else "ConditionCheck": {**request, "Key": key}}
        fields = {"rev": {"S": item.revision}, "format": {"N": str(item.format)}, "data": {"S": item.data}}
        return {"Put": {**request, "Item": key | fields}}


def _key(partition: str, key: str) -> dict[str, Any]:
    return {"pk": {"S": partition}, "sk": {"S": key}}


def _item(raw: dict[str, Any]) -> Item:
    return Item(raw["sk"]["S"], raw["rev"]["S"], int(raw["format"]["N"]), raw["data"]["S"])
