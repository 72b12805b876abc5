"""What a Terraform or CloudFormation stack states outside its resources' plain arguments."""

from lambdas.adapters.registry_inputs import WORTH_A_POOL

TEMPLATE = """
    Parameters:
      Stage: {Type: String, AllowedValues: [Staging, Production]}
      Guard: {Type: String, Default: "OFF", AllowedValues: ["OFF", AUDIT, ENFORCED]}
    Mappings:
      SizesMap: {large: {Workers: 8}}
    Conditions:
      IsLive: !Equals [!Ref Stage, Production]
    Globals:
      Function: {Timeout: 15}
    Resources:
      Mailer:
        Type: AWS::Serverless::Function
        Properties: {Timeout: 60, MemorySize: !If [IsLive, 1024, 128], Tracing: Active}
      PageSize:
        Type: AWS::SSM::Parameter
        Properties: {Type: String, Value: 25}
"""


def test_a_template_gives_its_globals_tables_and_choices_and_is_taken_for_production(draft):
    drafted = draft({"template.yaml": TEMPLATE})
    assert drafted.of("mailer") == {"timeout": "1 minute", "memory": "1 GiB", "tracing": "on", "tracing-mode": "Active"}
    assert drafted.of("shop-global") == {"timeout": "15 seconds"}
    assert drafted.of("shop-stack") == {
        "page-size": "25",
        "stage": "Production",
        "guard": "OFF",
        "sizes-large-workers": "8",
    }
    assert drafted.verdict("shop-stack", "guard", "AUDIT") == "drifted"


def test_a_dynamic_block_gives_what_it_states_outright(draft):
    main = """
        resource "aws_rds_cluster" "ledger" {
          dynamic "scaling" {
            for_each = var.tiers
            content {
              seconds_until_auto_pause = 3600
              timeout                  = scaling.value.timeout
            }
          }
        }
    """
    assert draft({"main.tf": main}).of("ledger-database") == {"scaling-auto-pause": "1 hour"}


def test_a_bare_time_out_in_round_thousands_gets_no_unit(draft):
    main = 'resource "edge_backend" "docs" {\n first_byte_timeout = 120000\n idle_timeout = 3600\n}'
    assert draft({"main.tf": main}).of("docs-backend") == {"first-byte-timeout": "120000", "idle-timeout": "1 hour"}


def test_productions_variables_are_read_where_their_module_is_elsewhere(draft):
    files = {"live/prod/cart/terraform.tfvars": "max_servers = 6", "live/qa/cart/terraform.tfvars": "n = 1"}
    drafted = draft(files)
    assert [drafted.of(each) for each in drafted.systems] == [{"max-servers": "6"}]


def test_a_library_is_drafted_with_its_examples_which_leave_its_defaults_alone(draft):
    library = {
        "main.tf": 'variable "wait" { default = 30 }\nresource "aws_sqs_queue" "jobs" { delay_seconds = var.wait }',
        "examples/slow/main.tf": 'provider "aws" {}\nmodule "refunds" {\n source = "../.."\n wait = 90\n}',
    }
    drafted = draft(library)
    assert (drafted.of("jobs-queue")["delay"], drafted.of("refunds")) == ("30 seconds", {"wait": "90"})
    assert "refunds" not in draft({"provider.tf": 'provider "aws" {}'}).systems


def test_a_key_that_looks_like_a_scope_does_not_spoil_the_draft(draft):
    main = "locals {\n workers = 3\n queues = { (aws_sqs_queue.jobs.id) = { batch = 5 } }\n}"
    assert draft({"main.tf": main}).of("shop-stack") == {"workers": "3"}


def test_many_files_are_parsed_together_and_a_broken_one_is_named(draft):
    queue = 'resource "aws_sqs_queue" "jobs%d" { delay_seconds = %d }'
    drafted = draft({f"jobs{n}.tf": queue % (n, n) for n in range(WORTH_A_POOL)} | {"broken.tf": "resource {{"})
    assert len(drafted.systems) == WORTH_A_POOL and drafted.of("jobs7-queue")["delay"] == "7 seconds"
    assert "broken.tf (malformed HCL" in drafted.notices[0]


def test_a_module_takes_the_production_variables_that_are_named_for_it(draft):
    module = 'variable "wait" { default = 30 }\nresource "aws_sqs_queue" "jobs" { delay_seconds = var.wait }'
    files = {"stacks/queues/main.tf": module, "vars/production/queues.tfvars": "wait = 90"}
    assert draft(files | {"vars/production/mail.tfvars": "wait = 5"}).of("jobs-queue")["delay"] == "90 seconds"


def test_a_local_module_is_known_by_its_name_and_its_containers_by_their_keys(draft):
    main = """
        module "cart_ecs_service" {
          source = "./modules/service"
          cpu    = 512
          container_definitions = {
            shop  = { image = "shop/cart:3.1" }
            proxy = { image = "envoy:1.30", memory = 64 }
          }
        }
    """
    drafted = draft({"main.tf": main})
    assert drafted.of("cart") == {"cpu": "0.5 cores"}
    assert drafted.of("proxy") == {"version": "1.30", "memory-limit": "64 MiB"}


def test_an_object_gains_the_defaults_of_its_optional_attributes(draft):
    main = """
        variable "jobs" {
          type = object({
            wait  = optional(number, 30) # seconds
            fifo  = optional(bool, true)
            name  = optional(string)
            retry = optional(object({ attempts = optional(number, 4) }), {})
          })
          default = { fifo = false, wait = null }
        }
        resource "aws_sqs_queue" "jobs" { delay_seconds = var.jobs.wait }
    """
    drafted = draft({"main.tf": main})
    assert drafted.of("jobs-queue")["delay"] == "30 seconds"
    assert drafted.of("shop-stack") == {"jobs-wait": "30", "jobs-fifo": "off", "jobs-retry-attempts": "4"}


def test_each_step_of_a_state_machine_is_a_system(draft):
    charge = '"ChargeCard": {"Type": "Task", "TimeoutSeconds": 5, "Retry": [{"MaxAttempts": 6}]}'
    each = f'"EachOrder": {{"Type": "Map", "MaxConcurrency": 2, "Iterator": {{"States": {{{charge}}}}}}}'
    drafted = draft({"flows/pay.asl.json": f'{{"StartAt": "EachOrder", "States": {{{each}}}}}'})
    assert drafted.of("charge-card-step") == {"timeout": "5 seconds", "retries": "6"}
    assert drafted.of("each-order-step") == {"max-concurrency": "2"}


def test_a_suffix_in_capitals_is_read_the_same(draft):
    main = 'variable "wait" { default = 30 }\nresource "aws_sqs_queue" "jobs" { delay_seconds = var.wait }'
    assert draft({"MAIN.TF": main}).of("jobs-queue")["delay"] == "30 seconds"
