"""Repositories that keep their settings in templates, samples, subcharts and documents within documents."""

import pytest

from tests.world import REMEMBERING

CHART = {"shop/Chart.yaml": "name: shop", "shop/values.yaml": "cart: {replicaCount: 2}"}
CART = """
    {{- if .Values.cart.enabled }}
    kind: Deployment
    metadata:
      name: {{ include "shop.fullname" . }}-cart
      {{- include "shop.labels" . | nindent 2 }}
    spec:
      replicas: {{ .Values.cart.replicaCount }}
      template:
        spec:
          containers:
            - name: cart
              ports: [{containerPort: 7070}]
              livenessProbe:
                periodSeconds: 15
                {{- toYaml .Values.probe | nindent 12 }}
              env:
                {{- if .Values.verbose }}
                - {name: LOG_LEVEL, value: debug}
                {{- else }}
                - {name: LOG_LEVEL, value: info}
                {{- end }}
    {{- end }}
"""


def test_a_template_gives_what_it_states_outright_and_no_default(draft):
    drafted = draft(CHART | {"shop/templates/cart.yaml": CART, "shop/templates/odd.yaml": "{{ .x }}: [a"})
    assert drafted.of("cart") == {"replicas": "2", "port": "7070", "liveness-probe-period": "15 seconds"}
    assert not any("odd" in each for each in drafted.notices)


def test_a_chart_overrides_its_subchart(draft):
    subchart = {
        "shop/charts/cart/Chart.yaml": "name: cart",
        "shop/charts/cart/values.yaml": "replicaCount: 1\nservice: {ports: [{name: grpc, port: 7070}]}",
    }
    assert draft(CHART | subchart).of("cart") == {"replicas": "2", "port": "7070", "grpc-port": "7070"}


@pytest.mark.parametrize("sample", [".env.example", "env.example", "sample.env", ".env.dist"])
def test_a_sample_stands_in_for_a_missing_env_file(draft, sample):
    compose = "services: {cart: {image: 'cart:${TAG}', scale: '${N:-2}', cpus: '${CPUS:-1}'}}"
    drafted = draft({"compose.yaml": compose, sample: "TAG=3.1\nN=5\nCPUS=1"})
    assert drafted.of("cart") == {"version": "3.1", "replicas": "unresolved", "cpu-limit": "1 core"}
    assert any(sample in each for each in drafted.notices)
    assert draft({".env": "TAG=4.0\nN=5"}).of("cart") == {"version": "4.0", "replicas": "5", "cpu-limit": "1 core"}


def test_another_compose_file_adds_to_the_main_one_and_does_not_overrule_it(draft):
    files = {
        "compose.yaml": "services: {cart: {image: 'cart:3.1', mem_limit: 1g}}",
        "scenarios/small.yaml": "services: {cart: {mem_limit: 256m, cpus: 0.5}}",
    }
    cart = {"version": "3.1", "memory-limit": "1 GiB", "cpu-limit": "0.5 cores", "small-memory-limit": "256 MiB"}
    assert draft(files).of("cart") == cart


def test_the_only_environment_is_read_whatever_its_name(draft):
    def queue(name):
        return f'resource "aws_sqs_queue" "{name}" {{ delay_seconds = 5 }}'

    assert "jobs-queue" in draft({"base/main.tf": queue("mail"), "env/dev/main.tf": queue("jobs")}).systems
    assert "jobs-queue" not in draft({"env/prod/main.tf": queue("orders")}).systems


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("(var.n + 1) * 2", "8 seconds"),
        ("var.n > 2 && !var.off ? 30 : 10", "30 seconds"),
        ("var.none != null ? var.none : 7", "7 seconds"),
        ('lookup(var.sizes, "large", 1)', "9 seconds"),
        ("coalesce(var.none, var.n)", "3 seconds"),
        ("aws_sqs_queue.other.delay_seconds + 1", "13 seconds"),
        ("var.unset > 2 ? 30 : 10", "unresolved"),
        ("var.n / 0", "unresolved"),
        ("ceil(var.n)", "unresolved"),
        ("length(var.db_password)", "unresolved"),
    ],
)
def test_a_terraform_expression_is_worked_out_or_left_unresolved(draft, expression, shown):
    main = f"""
        variable "n" {{ default = 3 }}
        variable "off" {{ default = false }}
        variable "none" {{ default = null }}
        variable "unset" {{}}
        variable "db_password" {{ default = "hunter" }}
        variable "sizes" {{ default = {{ large = 9 }} }}
        resource "aws_sqs_queue" "other" {{ delay_seconds = 12 }}
        resource "aws_sqs_queue" "jobs" {{ delay_seconds = {expression} }}
    """
    assert draft({"main.tf": main}).of("jobs-queue")["delay"] == shown


def test_documents_within_terraform_are_read(draft):
    main = """
        variable "port" { default = 7070 }
        locals {
          stock_values = <<EOT
        replicaCount: 4
        auth: {password: "4711"}
        EOT
        }
        resource "aws_ecs_task_definition" "cart" {
          container_definitions = <<EOT
        [{"name": "cart", "portMappings": [{"containerPort": ${var.port}}]}, {"name": "proxy", "memory": 64}]
        EOT
        }
    """
    mailer = '[{"name": "mailer", "image": "${image}", "cpu": ${cpu}, "portMappings": [{"containerPort": 2525}]}]'
    drafted = draft({"main.tf": main, "tasks/mailer.json.tpl": mailer})
    assert [drafted.of(each) for each in ("stock", "cart", "proxy", "mailer")] == [
        {"replicas": "4"},
        {"port": "7070"},
        {"memory-limit": "64 MiB"},
        {"port": "2525"},
    ]


def test_a_published_stack_is_known_by_its_parameters(draft):
    template = """
        Resources:
          CartService:
            Type: AWS::CloudFormation::Stack
            Properties:
              TemplateURL: ./node_modules/@shop/fargate-service/module.yml
              Parameters: {Cpu: "0.5", Memory: "2", DesiredCount: "3", Greeting: hunter}
    """
    assert draft({"main.yaml": template}).of("cart") == {"cpu": "0.5 cores", "memory": "2 GiB", "replicas": "3"}


def test_each_of_a_list_of_options_is_a_setting_unless_it_is_a_secret(draft):
    compose = "services: {cart: {environment: {DB_OPTIONS: 'pool=50&password=4711&connect_timeout=10'}}}"
    assert draft({"compose.yaml": compose}).of("cart") == {"db-pool": "50", "db-connect-timeout": "10 seconds"}


def test_where_deployments_differ_a_sentence_may_name_one_and_what_fits_none_has_drifted(draft):
    files = {f"{side}/compose.yaml": f"services: {{cart: {{scale: {n}}}}}" for side, n in (("east", 2), ("west", 3))}
    drafted = draft(files)
    said = {
        "Cart runs two replicas.": "inconclusive",
        "Cart runs five replicas.": "drifted",
        "Cart runs two replicas in the east.": "supported",
        "Cart runs two replicas in the west.": "drifted",
    }
    assert {each: drafted.check(each, REMEMBERING.read) for each in said} == {
        each: [f"cart.replicas {verdict}"] for each, verdict in said.items()
    }


def test_a_sample_is_read_from_a_folder_that_is_not_the_current_one(draft):
    assert draft({".env.example": "REDIS_PORT=6380", "mailer.yaml": "retries: 2"}).of("redis") == {"port": "6380"}


def test_a_flux_release_is_read_as_helm_values(draft):
    release = "{kind: HelmRelease, metadata: {name: cart}, spec: {values: {replicaCount: 3}}}"
    assert draft({"apps/cart-values.yaml": release}).of("cart") == {"replicas": "3"}


def test_a_chart_with_services_is_no_compose_file(draft):
    values = "services: {cart: {image: shop/cart, replicas: 2, memoryLimit: 1Gi}}"
    assert draft({"shop/values.yaml": values}).of("cart") == {"replicas": "2", "memory-limit": "1 GiB"}
