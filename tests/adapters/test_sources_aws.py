import json

import boto3
import pytest

from domain.drift.settle import settle
from lambdas.adapters.sources import RegistrySources
from tests.production import NOW, TOPIC, outcome, prop


@pytest.fixture
def door(tmp_path, moto):
    return RegistrySources(tmp_path, lambda: NOW, secret=lambda name: None)


def read(door, service, attribute, kind="integer", unit=None, name="mailer", **source):
    source |= {"kind": "aws", "service": service, "name": name, "attribute": attribute}
    return outcome(door, prop(kind, unit=unit, source=source))


def test_a_function(door):
    role = boto3.client("iam").create_role(RoleName="r", AssumeRolePolicyDocument="{}")["Role"]["Arn"]
    code = {"PackageType": "Image", "Code": {"ImageUri": "mailer:1"}, "Environment": {"Variables": {"N": "4"}}}
    boto3.client("lambda").create_function(FunctionName="mailer", Role=role, Timeout=120, MemorySize=2048, **code)
    assert read(door, "lambda", "timeout", "duration", "min") == 2
    assert read(door, "lambda", "memory", "size", "GiB") == 2
    assert read(door, "lambda", "environment", entry="N") == 4
    assert read(door, "lambda", "timeout", name="other").startswith("absent")


def test_a_queue_beside_its_file_shows_that_they_differ(door, tmp_path):
    boto3.client("sqs").create_queue(QueueName="mailer", Attributes={"VisibilityTimeout": "60"})
    (tmp_path / "q.json").write_text('{"visibility": 30}')
    both = [
        {"kind": "file", "file": "q.json", "path": "$.visibility"},
        {"kind": "aws", "service": "sqs", "name": "mailer", "attribute": "visibility_timeout"},
    ]
    about = prop("duration", unit="s", sources=both)
    assert settle(about, 30, door.read(about, TOPIC)).reason == (
        "The sources disagree: 30 seconds at q.json $.visibility; 1 minute at sqs mailer visibility_timeout."
    )


def test_a_service(door):
    ecs, containers = boto3.client("ecs"), [{"name": "app", "image": "mailer:2.1", "memory": 128}]
    ecs.create_cluster(clusterName="shop")
    ecs.register_task_definition(family="mailer", cpu="512", memory="1024", containerDefinitions=containers)
    ecs.create_service(cluster="shop", serviceName="mailer", taskDefinition="mailer", desiredCount=3)
    assert read(door, "ecs", "desired_count", cluster="shop") == 3
    assert read(door, "ecs", "cpu", "cpu", cluster="shop") == 0.5
    assert read(door, "ecs", "image", "version", cluster="shop") == "2.1"


def test_a_database(door):
    sizes = {"DBInstanceClass": "db.t3.micro", "AllocatedStorage": 20, "BackupRetentionPeriod": 7}
    boto3.client("rds").create_db_instance(DBInstanceIdentifier="mailer", Engine="postgres", **sizes)
    assert read(door, "rds", "instance_class", "text") == "db.t3.micro"
    assert read(door, "rds", "backup_retention", "duration", "h") == 168


def test_a_parameter_is_read_unless_it_is_a_secret(door):
    ssm = boto3.client("ssm")
    ssm.put_parameter(Name="/shop/mailer", Value=json.dumps({"n": 4}), Type="String")
    ssm.put_parameter(Name="/shop/pin", Value="4711", Type="SecureString")
    assert read(door, "ssm", "value", name="/shop/mailer", path="$.n") == 4
    assert read(door, "ssm", "value", "text", name="/shop/pin") == "it is a SecureString, and secrets are never read"
