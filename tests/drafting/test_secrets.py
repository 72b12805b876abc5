"""A draft neither copies a secret nor points at one, since `check` would then show it."""

import pytest

SECRETS = {
    "DB_PASSWORD": "hunter-two",
    "DB_USER_NAME": "hunter-two",
    "API_KEY_PATH": "hunter-two",
    "ADMIN_LOGIN": "hunter-two",
    "MYSQL_ROOT": "hunter-two",
    "UNLOCK_CODE": "4711",
    "DATABASE_URL": "postgres://shop:hunter-two@db:5432/shop",
    "CACHE_URL": "redis://cache:6379/0?password=hunter-two",
    "SLACK_URL": "https://chat.example/services/T0/B0/hunter2Xq9Zr7LmP4v",
    "ALERT_WEBHOOK_URL": "https://chat.example/hunter-two",
    "CHAT_HOOK_URL": "https://chat.example/hunter",
    "ALERT_URL": "https://chat.example/services/T01/hunter",
    "MYSQL_ROOTPW": "4711",
    "MASTERAUTH": "4711",
    "ERLANG_COOKIE": "4711",
    "VAULT": "47114711",
    "SIGNING_MODE": "hunter0a1b2c3d4e5f",
}
FILES = {
    ".env": lambda key, value: f"RETRIES=3\n{key}={value}",
    "compose.yaml": lambda key, value: f"services: {{web: {{scale: 3, environment: {{{key}: '{value}'}}}}}}",
    "values.yaml": lambda key, value: f"replicaCount: 3\n{key.lower()}: '{value}'",
    "main.tf": lambda key, value: f'variable "n" {{ default = 3 }}\nvariable "{key.lower()}" {{ default = "{value}" }}',
}
TEMPLATE = "Resources: {Web: {Type: 'AWS::RDS::DBInstance', Properties: {Port: 3}}}\n%s"


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(("key", "value"), SECRETS.items())
def test_a_secret_is_left_out(draft, file, key, value):
    drafted = draft({file: FILES[file](key, value)})
    assert [shown for system in drafted.systems for shown in drafted.of(system).values()] == ["3"]
    assert "hunter" not in drafted.text


def test_what_is_only_about_a_secret_stays(draft):
    drafted = draft({"gate.yaml": "auth_type: md5\nrequire_password: true\npassword_min_length: 12"})
    assert drafted.of("gate") == {"auth-type": "md5", "require-password": "on", "password-min-length": "12"}


@pytest.mark.parametrize(
    "files",
    [
        {
            "compose.yaml": "services: {web: {scale: 3, environment: {DB_NAME: '${DB_PASS}'}}}",
            ".env": "DB_PASS=hunter",
        },
        {
            "main.tf": 'variable "db_password" { default = "hunter" }\nlocals { name = var.db_password }\n'
            'resource "aws_db_instance" "web" {\n port = 3\n db_name = local.name\n}'
        },
        {
            "web.yaml": "Parameters: {DbPassword: {Default: hunter}}\n"
            "Resources: {Web: {Type: 'AWS::RDS::DBInstance', Properties: {Port: 3, DBName: !Ref DbPassword}}}"
        },
        {
            "web.yaml": "n: 3\npasswords: {alice: 4711}\nsecrets: {mode: hunter}",
            "config/secrets.json": '{"root": 4711}',
        },
        {"main.tf": 'variable "n" { default = 3 }\nvariable "door" {\n sensitive = true\n default = 4711\n}'},
        {"web.yaml": TEMPLATE % "Parameters: {Door: {NoEcho: true, Default: 4711}}"},
        {"web.yaml": TEMPLATE % "Mappings: {Stages: {prod: {Password: 4711}}}"},
        {
            "main.tf": 'variable "n" { default = 3 }\nvariable "door_host" { sensitive = true }',
            "staging.tfvars": 'door_host = "hunter.example"',
            "live/terragrunt.hcl": 'inputs = { door_host = "hunter.example" }',
        },
        {
            "web.yaml": "Mappings: {DbPasswords: {prod: {Value: 4711}}}\n"
            "Resources: {Web: {Type: 'AWS::RDS::DBInstance', "
            "Properties: {Port: 3, Iops: !FindInMap [DbPasswords, prod, Value]}}}"
        },
        {"prod.tfvars": "n = 3\npassword = 4711", "prod.secrets.tfvars": "door = 4711"},
        {
            "main.tf": 'variable "n" { default = 3 }\n'
            'resource "aws_ssm_parameter" "door" {\n type = "SecureString"\n value = "4711"\n}'
        },
    ],
)
def test_a_secret_does_not_come_out_under_another_key(draft, files):
    drafted = draft(files)
    assert [shown for system in drafted.systems for shown in drafted.of(system).values()] == ["3"]
    assert "hunter" not in drafted.text
