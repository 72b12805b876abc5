"""What a draft makes of each kind of file."""

import pytest

from domain.errors import BadInput
from lambdas.adapters.registry_file import draft_registry

BASKET = """
    kind: Deployment
    metadata: {name: basketservice}
    spec:
      selector: {}
      template:
        metadata: {labels: {app: basket}}
        spec:
          containers:
            - name: server
              image: registry.example:5000/basket:v1.10@sha256:0123abcd
              args: [--retention=7d, --workers, "4"]
              ports: [{containerPort: 8080}]
              resources: {limits: {cpu: 300m, memory: 128Mi}}
              env:
                - {name: DISABLE_PROFILER, value: "1"}
                - {name: DB_PASSWORD, value: "4711"}
                - {name: TIMEOUT_MS, valueFrom: {configMapKeyRef: {name: x, key: y}}}
    ---
    kind: Service
    metadata: {name: outside}
    spec: {selector: {app: basket}, ports: [{port: 80}]}
    ---
    kind: Secret
    metadata: {name: basketservice}
    stringData: {RETRIES: "4711"}
"""


def test_kubernetes(draft):
    drafted = draft({"k8s/basket.yaml": BASKET})
    assert drafted.of("basket") == {
        "replicas": "1",
        "version": "1.10",
        "cpu-limit": "0.3 cores",
        "memory-limit": "128 MiB",
        "container-port": "8080",
        "port": "8080 or 80",
        "profiler": "off",
        "timeout": "unresolved",
        "retention": "7 days",
        "workers": "4",
        "service-type": "ClusterIP",
    }
    assert {"basket", "basket service"} <= set(drafted.systems["basket"].aliases)
    assert [drafted.verdict("basket", "port", said) for said in (80, 8080, 81)] == ["supported", "supported", "drifted"]


def test_an_autoscaled_workload_has_a_maximum_and_no_assumed_count(draft):
    scaler = "{kind: HorizontalPodAutoscaler, metadata: {name: h}, spec: {scaleTargetRef: {name: basketservice}, "
    found = draft({"a.yaml": BASKET, "b.yaml": scaler + "maxReplicas: 9}}"}).of("basket")
    assert found["maximum-replicas"] == "9"
    assert "replicas" not in found


def test_files_that_differ_are_inconclusive_and_pointed_out(draft):
    drafted = draft({"a.yaml": BASKET, "chart/values.yaml": "basketService: {resources: {limits: {memory: 1Gi}}}"})
    assert drafted.verdict("basket", "memory-limit", 128) == "inconclusive"
    assert "Basket service memory limit" in drafted.notices[-1]


def test_helm_takes_production_over_the_base_and_keeps_the_rest_as_variants(draft):
    drafted = draft(
        {
            "till/Chart.yaml": "name: till\nappVersion: 2.10",
            "till/values.yaml": "replicaCount: 1\nimage: {tag: ''}\nredis: {enabled: false, image: {tag: 7.2}}",
            "till/values-prod.yaml": "replicaCount: 6",
            "till/values-dev.yaml": "replicaCount: 2",
            "till/templates/deployment.yaml": "replicas: {{ .Values.replicaCount }}",
        }
    )
    assert drafted.of("till") == {
        "replicas": "6",
        "default-replicas": "1",
        "dev-replicas": "2",
        "version": "2.10",
        "redis": "off",
    }


def test_a_port_that_is_the_same_on_both_sides_is_one_property(draft):
    drafted = draft({"compose.yaml": 'services: {db: {ports: ["5432:5432"]}}'})
    assert drafted.of("db") == {"port": "5432"}
    assert {"published on", "container port"} <= set(drafted.systems["db"].properties["port"].words)


def test_a_service_publishes_a_port_as_compose_does(draft):
    drafted = draft({"compose.yaml": 'services: {basket: {ports: ["9000:8080"]}}', "k8s/basket.yaml": BASKET})
    assert drafted.of("basket")["published-port"] == "80 or 9000"


def test_compose(draft):
    compose = """
        services:
          db:
            image: postgres:${PG:-15}-alpine
            mem_limit: 512m
          web:
            image: ${REGISTRY}/web:3.1
            ports: ["127.0.0.1:8000:80/tcp"]
            environment: [RETRIES=$RETRIES, WORKERS]
            env_file: web.env
    """
    drafted = draft({"compose.yaml": compose, ".env": "RETRIES=3", "web.env": "RETRIES=9\nBATCH_SIZE=50"})
    assert drafted.of("db") == {"version": "15-alpine", "engine": "postgres", "memory-limit": "512 MiB"}
    assert drafted.of("web") == {
        "version": "3.1",
        "container-port": "80",
        "published-port": "8000",
        "port": "8000 or 80",
        "retries": "3",
        "workers": "unresolved",
        "batch-size": "50",
    }
    assert [drafted.verdict("db", "version", v) for v in ("15", "15.4", "16")] == [
        "supported",
        "inconclusive",
        "drifted",
    ]


def test_terraform(draft):
    main = """
        resource "aws_db_instance" "orders" {
          engine                  = "postgres"
          instance_class          = var.size
          allocated_storage       = var.disk
          backup_retention_period = local.days
          port                    = var.hidden
          password                = "4711"
        }
        resource "aws_sqs_queue" "orders" { message_retention_seconds = 2 * 86400 }
        resource "aws_sqs_queue" "unused" { count = 0 }
        module "resizer" {
          source  = "./modules/fn"
          seconds = 20
        }
    """
    variables = """
        variable "size" { default = "db.t3.micro" }
        variable "disk" {}
        variable "hidden" {
          default   = 4711
          sensitive = true
        }
        locals { days = var.size == "db.t3.micro" ? 1 : 14 }
    """
    module = 'variable "seconds" { default = 5 }\nresource "aws_lambda_function" "thumbs" { timeout = var.seconds }'
    files = {
        "main.tf": main,
        "vars.tf": variables,
        "terraform.tfvars": 'size = "db.r6g.large"',
        "modules/fn/main.tf": module,
    }
    drafted = draft(files)
    assert drafted.of("orders-database") == {
        "engine": "postgres",
        "instance-type": "db.r6g.large",
        "storage": "unresolved",
        "backup-retention": "14 days",
        "port": "unresolved",
    }
    assert drafted.verdict("orders-database", "instance-type", "r6g large") == "supported"
    assert drafted.of("orders-queue") == {"retention": "2 days", "visibility-timeout": "30 seconds"}
    assert drafted.of("thumbs") == {"timeout": "20 seconds", "memory": "128 MiB"}
    assert "unused-queue" not in drafted.systems
    assert "orders" not in drafted.systems["orders-queue"].aliases


def test_sam(draft):
    template = """
        Parameters: {Days: {Default: 14}, Size: {Type: Number}}
        Globals:
          Function: {Timeout: 10, Runtime: nodejs20.x, Environment: {Variables: {LOG_LEVEL: info}}}
        Resources:
          MailerFunction:
            Type: AWS::Serverless::Function
            Properties: {Timeout: 29, MemorySize: !Ref Size}
          Logs:
            Type: AWS::Logs::LogGroup
            Properties: {LogGroupName: !Sub "/aws/lambda/${MailerFunction}", RetentionInDays: !Ref Days}
    """
    assert draft({"template.yaml": template}).of("mailer") == {
        "timeout": "29 seconds",
        "runtime": "20",
        "language": "nodejs",
        "memory": "unresolved",
        "log-level": "info",
        "log-retention": "14 days",
    }


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("rate_limit_per_minute: 600", {"rate-limit-per-minute": "600"}),
        ("pool_min: 5", {"pool-min": "5"}),
        ("timeout_min: 5", {"timeout": "5 minutes"}),
        ("ttl: 300m", {"ttl": "5 hours"}),
        ("cpu: 300m", {"cpu": "0.3 cores"}),
        ("heap: 300m", {"heap": "300 MiB"}),
        ("timeout: 30", {"timeout": "30 seconds"}),
        ("timeout: 5000", {"timeout": "5000"}),
        ("token_ttl_hours: 2", {"token-ttl": "2 hours"}),
        ("retry: {attempts: 3}", {"retry-attempts": "3"}),
        ("window_size: PT5M", {"window-size": "5 minutes"}),
        ("distance: 300m", {}),
        ("account_id: 123456", {}),
        ("api_key: 123456", {}),
        ("dbpass: 123456", {}),
        ("greeting: hello", {}),
    ],
)
def test_a_value_is_typed_by_what_it_is(draft, line, expected):
    assert draft({"mailer.yaml": f"n: 1\n{line}"}).of("mailer") == {"n": "1"} | expected


def test_env_and_ini_files_name_their_systems(draft):
    drafted = draft({".env": "REDIS_PORT=6380\nMAX_RETRIES=3", "app.ini": "[mailer]\nretries = 2 ; twice"})
    assert [drafted.of(each) for each in ("redis", "shop", "mailer")] == [
        {"port": "6380"},
        {"max-retries": "3"},
        {"retries": "2"},
    ]


def test_a_broken_file_in_a_folder_is_named_and_stops_nothing(draft, tmp_path):
    drafted = draft({"a.json": "{", "b.json": '{"n": 1}', "package.json": '{"version": "1.0.0"}'})
    assert list(drafted.systems) == ["b"]
    assert "a.json (malformed JSON at line 1)" in drafted.notices[0]
    with pytest.raises(BadInput, match="malformed JSON"):
        draft_registry(tmp_path / "shop/a.json")
    with pytest.raises(BadInput, match="no such file or folder"):
        draft_registry(tmp_path / "none")


def test_a_pod_has_its_probes_its_user_and_the_ports_that_it_calls(draft):
    pod = """
        kind: Deployment
        metadata: {name: till}
        spec:
          template:
            spec:
              securityContext: {runAsUser: 1000, fsGroup: 2000}
              containers:
                - name: till
                  image: till:nightly
                  securityContext: {runAsUser: 1001, readOnlyRootFilesystem: true}
                  livenessProbe: {httpGet: {path: /alive}, periodSeconds: 5}
                  env: [{name: STOCK_ADDR, value: "stock:7070"}]
    """
    assert draft({"till.yaml": pod}).of("till") == {
        "image-tag": "nightly",
        "run-as-user": "1001",
        "fs-group": "2000",
        "read-only-root-filesystem": "on",
        "liveness-probe-path": "/alive",
        "liveness-probe-period": "5 seconds",
        "liveness-probe-initial-delay": "0 seconds",
        "liveness-probe-timeout": "1 second",
        "liveness-probe-failure-threshold": "3",
        "stock-addr": "stock:7070",
        "stock-port": "7070",
    }


def test_a_block_that_is_repeated_goes_by_its_name(draft):
    template = """
        Resources:
          Door:
            Type: AWS::ElasticLoadBalancingV2::LoadBalancer
            Properties:
              LoadBalancerAttributes:
                - {Key: idle_timeout.timeout_seconds, Value: "90"}
                - {Key: deletion_protection.enabled, Value: "true"}
    """
    jobs = "scrape_configs: [{job_name: till, interval: 5s}, {job_name: stock, interval: 1m}]"
    drafted = draft({"door.yaml": template, "watcher.yaml": jobs})
    assert drafted.of("door-load-balancer") == {"idle-timeout": "90 seconds", "deletion-protection": "on"}
    assert drafted.of("scrape-configs") == {"till-interval": "5 seconds", "stock-interval": "1 minute"}


def test_services_go_without_the_projects_name_and_a_database_by_its_role(draft):
    services = {"mail-shop": "postfix:3.9", "web-shop": "nginx:1.27", "sql-shop": "mariadb:10.11"}
    drafted = draft(
        {"compose.yaml": "services:\n" + "".join(f"  {a}: {{image: '{b}'}}\n" for a, b in services.items())}
    )
    assert list(drafted.systems) == ["mail", "web", "sql"]
    assert "database" in drafted.systems["sql"].aliases


def test_a_chart_that_goes_by_aspect_first_has_a_system_for_each_part(draft):
    values = """
        image: {gate: {repository: shop/gate, tag: 2.1.0}, till: {repository: shop/till, tag: 3.0.1}}
        deployment: {gate: {replicaCount: 2}, till: {enabled: false, replicaCount: 1}}
        environment: {gate: {LOG_LEVEL: warn}, till: [{name: RETRIES, value: "4"}]}
    """
    drafted = draft({"values.yaml": values})
    assert drafted.of("gate") == {"version": "2.1.0", "replicas": "2", "log-level": "warn"}
    assert drafted.of("till") == {"version": "3.0.1", "replicas": "1", "retries": "4"}
    assert drafted.of("shop") == {"till": "off"}
