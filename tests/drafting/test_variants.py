"""A value that does not stand for production is checked only where a sentence asks for it."""

from domain.drift.hearing import Ear
from tests.models import Scripted
from tests.talk import talk
from tests.world import REMEMBERING

CHART = {
    "shop/Chart.yaml": "name: shop",
    "shop/values.yaml": "cart: {replicaCount: 2, image: {tag: 3.1.0}}",
    "shop/values-prod.yaml": "cart: {replicaCount: 6}",
    "shop/values-openshift.yaml": "cart: {image: {tag: 3.1.0-ubi}}",
}


def outcomes(drafted, said):
    return {each: " ".join(drafted.check(each, REMEMBERING.read)) for each in said}


def test_a_default_or_a_variant_counts_only_where_it_is_named(draft):
    said = {
        "Cart runs two replicas.": "cart.replicas drifted",
        "Cart runs two replicas by default.": "cart.default-replicas supported",
        "Out of the box, cart runs six replicas.": "cart.default-replicas drifted",
        "Cart is on version 3.1.0-ubi.": "cart.version drifted",
        "On OpenShift, cart is on version 3.1.0-ubi.": "cart.openshift-version supported",
    }
    assert outcomes(draft(CHART), said) == said


def test_a_variable_keeps_its_default_whatever_its_callers_pass(draft):
    call = 'provider "aws" {}\nmodule "jobs" {\n source = "./jobs"\n batch_size = data.sizes.jobs.batch\n}'
    drafted = draft({"main.tf": call, "jobs/variables.tf": 'variable "batch_size" { default = 50 }'})
    said = {"The batch size defaults to 50.": "jobs-stack.default-batch-size supported", "The batch size is 50.": ""}
    assert outcomes(drafted, said) == said


def test_speech_is_never_taken_for_a_variant(draft):
    heard = Ear(draft(CHART).registry, Scripted().read).hear(talk("the cart default replicas is two"))
    assert [claim.topic.property for each in heard for claim in each.claims] == ["replicas"]


def test_staging_and_dev_are_checked_against_their_own_files(draft):
    files = {
        "main.tf": 'provider "aws" {}\nvariable "batch_size" { default = 50 }',
        "envs/staging.tfvars": "batch_size = 5",
        "compose.yaml": "services: {cart: {image: 'cart:3', mem_limit: 1g}}",
        "compose.override.yaml": "services: {cart: {mem_limit: 256m}, mail-db: {image: 'postgres:16'}}",
    }
    said = {
        "The batch size is 5.": "shop-stack.batch-size drifted",
        "In staging, the batch size is 5.": "shop-stack.staging-batch-size supported",
        "Locally, cart has a memory limit of 1 GB.": "cart.dev-memory-limit drifted",
        "In staging, cart has a memory limit of 1 GB.": "",
    }
    drafted = draft(files)
    assert outcomes(drafted, said) == said
    assert set(drafted.systems) == {"shop-stack", "cart"}


def test_a_variants_word_must_be_said_of_the_value(draft):
    drafted = draft(CHART | {"shop/values-staging.yaml": "cart: {replicaCount: 3}"})
    for sentence in (
        "Outside staging, cart runs three replicas.",
        "Cart runs 3 replicas in production and 6 in staging.",
    ):
        assert "cart.staging-replicas supported" not in drafted.check(sentence, Scripted().read)
    assert drafted.check("Unlike staging, cart runs six replicas.", Scripted().read) == ["cart.replicas supported"]
    _, left = drafted.claims("Cart runs six replicas in every environment.", Scripted().read)
    assert [each.text for each in left] == ["environment"]


def test_a_resource_whose_default_is_overridden_settles_no_sentence_about_the_default(draft):
    main = """
        variable "n" { default = 7 }
        resource "aws_db_instance" "ledger" {
          backup_retention_period = var.n
          allocated_storage       = 20
        }
    """
    said = {
        "The ledger database keeps backups for 30 days.": "ledger-database.backup-retention supported",
        "The ledger database keeps backups for 30 days by default.": "ledger-database.backup-retention inconclusive",
        "The ledger database keeps backups for 7 days by default.": "ledger-database.backup-retention inconclusive",
        "The ledger database has 20 GB of storage by default.": "ledger-database.storage supported",
    }
    assert outcomes(draft({"main.tf": main, "prod.tfvars": "n = 30"}), said) == said


def test_what_productions_values_remove_is_only_a_default(draft):
    base = "cart: {resources: {limits: {cpu: 500m, memory: 1Gi}}, env: [{name: RETRIES, value: 3}]}"
    files = {"shop/values.yaml": base, "shop/values-prod.yaml": "cart: {resources: {limits: {cpu: null}}, env: []}"}
    assert draft(files).of("cart") == {
        "memory-limit": "1 GiB",
        "default-cpu-limit": "0.5 cores",
        "default-retries": "3",
    }


def test_an_override_adds_to_the_ports_of_compose(draft):
    files = {"compose.yaml": "services: {cart: {image: cart, expose: [80]}}"}
    files["compose.override.yaml"] = "services: {cart: {expose: [9229], restart: always}}"
    assert draft(files).of("cart")["dev-port"] == "9229 or 80"
