"""The table, as the stack defines it."""

import boto3


def make_table():
    boto3.client("dynamodb").create_table(
        TableName="earwitness",
        BillingMode="PAY_PER_REQUEST",
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
        AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
    )
    return "earwitness"
