"""From an unedited draft to a verdict. A reader that believes everything shows what the rules alone hold."""

import pytest

from domain.drift.claims import Topic
from domain.speech.reader import Answer
from tests.models import Scripted
from tests.world import REMEMBERING

FILES = {
    "k8s/till.yaml": """
        kind: Deployment
        metadata: {name: tillservice}
        spec:
          replicas: 2
          template:
            metadata: {labels: {app: till}}
            spec:
              containers:
                - name: server
                  image: shop/till:3.1.0
                  ports: [{containerPort: 7070}]
                  resources: {limits: {cpu: 300m, memory: 128Mi}, requests: {cpu: 100m, memory: 64Mi}}
                  securityContext: {readOnlyRootFilesystem: true}
                  livenessProbe: {httpGet: {path: /alive}, periodSeconds: 15}
                  readinessProbe: {periodSeconds: 5}
                  env:
                    - {name: STOCK_ADDR, value: "stock:9090"}
                    - {name: LOCKOUT_WINDOW, value: "300"}
                    - {name: DISABLE_PROFILER, value: "1"}
                    - {name: BACKOFF, value: 30s}
        ---
        kind: Service
        metadata: {name: tillservice}
        spec: {selector: {app: till}, type: NodePort, ports: [{port: 7070}]}
    """,
    "compose.yaml": """
        services:
          till: {mem_limit: 256m}
          till-redis: {image: "redis:7.2-alpine", mem_limit: 512m, scale: 1}
          stock: {image: "shop/stock:nightly", scale: 2}
          sandbox: {image: "shop/sandbox:7.1.2-0013", mem_limit: 64m}
    """,
    "infra/main.tf": """
        provider "aws" { region = "eu-west-1" }
        resource "aws_dynamodb_table" "receipts" {
          point_in_time_recovery { enabled = true }
        }
        resource "aws_db_instance" "ledger" {
          engine                  = "postgres"
          instance_class          = "db.t3.medium"
          backup_retention_period = 14
        }
        resource "aws_sqs_queue" "refunds_in" { delay_seconds = 10 }
        resource "aws_sqs_queue" "refunds_out" { delay_seconds = 20 }
    """,
}


@pytest.fixture
def shop(draft):
    return draft(FILES)


UNDERSTOOD = {
    "Kubernetes runs the till liveness probe every 15 seconds.": "till.liveness-probe-period supported",
    "The readiness probe on tillservice fires every ten seconds.": "till.readiness-probe-period drifted",
    "Each till pod requests 64Mi of memory.": "till.memory-request supported",
    "Till is capped at half a core.": "till.cpu-limit drifted",
    "readOnlyRootFilesystem is true on till.": "till.read-only-root-filesystem supported",
    "The till Service is of type LoadBalancer.": "till.service-type drifted",
    "The tillservice liveness probe hits /health.": "till.liveness-probe-path drifted",
    "STOCK_ADDR on till is set to stock:9090.": "till.stock-addr supported",
    "Till's Redis has a memory limit of 512M.": "till-redis.memory-limit supported",
    "Till's Redis runs the 7.2-bookworm image.": "till-redis.version drifted",
    "Stock runs the nightly image tag.": "stock.image-tag supported",
    "The ledger database is a db.r5.large.": "ledger-database.instance-type drifted",
    "We keep database backups for two weeks.": "ledger-database.backup-retention supported",
    "PITR is enabled on the receipts table.": "receipts-table.point-in-time-recovery supported",
    "Production runs in us-east-1.": "infrastructure.region drifted",
    "This change assumes that till has two replicas.": "till.replicas supported",
    "DISABLE_PROFILER is set to 1 on till.": "till.profiler supported",
    "Till has DISABLE_PROFILER=false.": "till.profiler drifted",
    "The ledger database keeps backups for up to 14 days.": "ledger-database.backup-retention supported",
    "backoff: 30s": "till.backoff supported",
    # By what it runs, and by a word that would otherwise tell of another environment.
    "Postgres backups are kept for 14 days.": "ledger-database.backup-retention supported",
    "The sandbox has a memory limit of 64M.": "sandbox.memory-limit supported",
    "The sandbox is on version 7.1.2-0014.": "sandbox.version drifted",
    # As it is said.
    "the profiler's disabled on tillservice": "till.profiler supported",
    "tillservice is listening on seventy seventy-one": "till.port drifted",
    "tillservice listens on port four four three": "till.port drifted",
    "the ledger databases are t3 mediums": "ledger-database.instance-type supported",
    "The ledger database is a cache.t3.medium.": "ledger-database.instance-type drifted",
    "The ledger database's BackupRetentionDays is 14.": "ledger-database.backup-retention supported",
    # A bare number may be in any unit, and has drifted only if none fits.
    "Till's lockout window is five minutes.": "till.lockout-window supported",
    "The tillservice lockout window is ten minutes.": "till.lockout-window drifted",
    # The manifests say 128, and Compose 256.
    "Till's memory limit is 256Mi.": "till.memory-limit inconclusive",
    "In Compose, till's memory limit is 256Mi.": "till.memory-limit supported",
    "In Compose, till's memory limit is 128Mi.": "till.memory-limit drifted",
    "In Terraform, stock has two replicas.": "stock.replicas inconclusive",
    # Either queue could be meant.
    "The refunds queue has a delay of ten seconds.": "refunds-in-queue.delay inconclusive",
    "The refunds queue has a delay of forty seconds.": "refunds-out-queue.delay drifted",
}


def test_the_property_is_found_among_those_like_it(shop):
    assert {each: shop.check(each, REMEMBERING.read) for each in UNDERSTOOD} == {
        sentence: [outcome] for sentence, outcome in UNDERSTOOD.items()
    }


@pytest.mark.parametrize(
    "sentence",
    [
        "The scheduler's backoff is 30s.",  # not in the registry
        "Billing has two replicas.",
        "Stock has a CPU limit of 300m.",  # another system has one
        "It is capped at 512Mi.",  # several have
        "Till is in rack m5.large-7070.",
        "Till has >= 2 replicas.",
        "Till runs at most two replicas.",
        "Till's memory limit is under 128Mi.",
        "In staging, till runs two replicas.",
        "Till runs Node 20.",
        "",
    ],
)
def test_no_reader_can_make_a_claim_of_another_systems_property_or_of_no_exact_value(shop, sentence):
    assert shop.check(sentence, Scripted().read) == []


def test_a_reading_that_is_not_sure_may_agree_but_never_drifts(shop):
    def unsure(queries):
        return [dict.fromkeys(Answer, 0) | {Answer.ASSERTS: 0.15, Answer.UNRELATED: 0.85} for _ in queries]

    sentence = "Till answers the card terminals on port %d."
    assert shop.check(sentence % 7070, unsure) == ["till.port supported"]
    assert shop.check(sentence % 7071, unsure) == ["till.port inconclusive"]
    assert shop.check(sentence % 7071, Scripted().read) == ["till.port drifted"]


@pytest.mark.parametrize("answer", [Answer.QUESTION, Answer.PLAN, Answer.PAST, Answer.OTHER_ENVIRONMENT])
def test_the_plainest_words_make_no_claim_of_what_is_not_stated(shop, answer):
    def reader(queries):
        return [dict.fromkeys(Answer, 0) | {Answer.ASSERTS: 0.3, answer: 0.7} for _ in queries]

    assert shop.check("Till replicas: 2", reader) == []


def test_what_is_left_names_the_nearest_property(shop):
    _, [left] = shop.claims("Till's sidecar has its liveness probe at /ping.", Scripted(Answer.UNRELATED).read)
    assert left.has_value and left.nearest == Topic(system="till", property="liveness-probe-path")


@pytest.mark.parametrize(
    ("sentence", "left"),
    [
        ("Till runs two replicas.", []),
        ("Till listens on port 7070.", []),
        ("Till and billing run two replicas.", ["billing"]),
        ("Till listens on UDP port 7070.", ["UDP"]),
        ("The till sidecar has a CPU limit of 300m.", ["sidecar"]),
        ("Till has a combined CPU limit of 300m.", ["combined"]),
        ("Till runs two replicas with autoscaling.", ["autoscaling"]),
        ("Till's lockout window is five minutes.", ["five minutes"]),  # the registry has no unit for it
    ],
)
def test_a_word_that_changes_a_true_claim_is_left_unchecked(shop, sentence, left):
    claims, unchecked = shop.claims(sentence, Scripted().read)
    assert len(claims) == 1
    assert [each.text for each in unchecked] == left


@pytest.mark.parametrize(
    "sentence",
    [
        "Till supports a read-only root filesystem.",
        "When the read-only root filesystem is enabled on till, uploads fail.",
        "Grafana is of service type LoadBalancer.",
        "On OpenShift, tillservice has a CPU limit of 500m.",
    ],
)
def test_no_reader_can_make_drift_of_a_mention_a_condition_or_what_the_registry_lacks(draft, sentence):
    files = {name: text.replace("Filesystem: true", "Filesystem: false") for name, text in FILES.items()}
    assert not any(each.endswith("drifted") for each in draft(files).check(sentence, Scripted().read))


def test_the_port_of_a_system_that_is_called_is_no_drift_of_the_caller(shop):
    assert "till.port drifted" not in shop.check("Till talks to the ledger database on port 5432.", Scripted().read)


def test_a_source_that_cannot_be_read_does_not_pass_its_claim_to_another_property(shop, tmp_path):
    manifest = tmp_path / "shop/k8s/till.yaml"
    manifest.write_text(manifest.read_text().replace("cpu: 300m", "cpu: '${CPU}'"))
    assert shop.check("Tillservice has a CPU limit of 100m.", REMEMBERING.read) == ["till.cpu-limit inconclusive"]


def test_a_claim_that_rests_on_agreement_gets_no_all_clear(shop):
    def doubting(queries):
        return [dict.fromkeys(Answer, 0) | {Answer.ASSERTS: 0.02, Answer.UNRELATED: 0.98} for _ in queries]

    [claim], left = shop.claims("Till answers on 7070.", doubting)
    assert claim.settlement.verdict == "supported" and [each.nearest for each in left] == [claim.topic]


@pytest.mark.parametrize(("answer", "state"), [(Answer.ASSERTS, "disabled"), (Answer.DENIES, "enabled")])
def test_a_plain_word_for_a_switch_overrules_the_reader(shop, answer, state):
    [claim], _ = shop.claims(f"The profiler is {state} on tillservice.", Scripted(answer).read)
    assert claim.value is (state == "enabled")


def test_a_negated_word_for_a_switch_is_left_to_the_reader(shop):
    [claim], _ = shop.claims("The profiler isn't enabled on tillservice.", Scripted(Answer.DENIES).read)
    assert claim.value is False


def test_a_system_that_is_named_in_full_is_not_taken_for_one_with_a_shorter_name(draft):
    files = {"cart-batch/values.yaml": "worker: {replicaCount: 3}", "cart/values.yaml": "worker: {replicaCount: 1}"}
    files |= {"cart-batch/Chart.yaml": "name: cart-batch", "cart/Chart.yaml": "name: cart"}
    said = "The cart-batch worker runs three replicas."
    assert draft(files).check(said, REMEMBERING.read) == ["cart-batch-worker.replicas supported"]


def test_a_switch_of_a_system_that_is_known_only_by_its_kind_gets_no_all_clear(draft):
    rules = draft({"main.tf": 'resource "aws_cloudwatch_event_rule" "sweeper" { is_enabled = true }'})
    for sentence, is_left in (("The sweeper rule is enabled.", False), ("EventBridge is enabled.", True)):
        [claim], left = rules.claims(sentence, Scripted().read)
        assert claim.settlement.verdict == "supported" and bool(left) is is_left
