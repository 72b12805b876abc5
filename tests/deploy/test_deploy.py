"""The life of one stack, in order: each test begins where the one before it ended."""

import json
from collections import Counter
from pathlib import Path

import pytest

from lambdas.services.workflows.settings import MCP_FLOOR
from tests.deploy.conftest import TOKEN
from tests.deploy.deployment import NAME
from tests.deploy.emulator import eventually
from tests.log_query import Query

pytestmark = pytest.mark.deploy

MODULES = ("reconcile", "sweep", "listen", "worker", "api", "mcp")
ON_TELEVISION = [
    ("Unknown", "Previously on Night Shift."),
    ("Unknown", "I'm a heart surgeon. I don't have time for this."),
    ("Unknown", "Stay tuned, we'll be right back after the break."),
]


def receipts(earwitness):
    return {receipt["fact"]: receipt for receipt in earwitness("receipts", "--json")["receipts"]}


def status(stack):
    return stack.http("GET", "api/status", stack.secret("WearerSecret")).raise_for_status().json()


def made(stack):
    """Emulators can skip what they do not know, so the stack's word is checked against each service's own list."""
    assert {id: each["ResourceStatus"][-8:] for id, each in stack.resources.items()} == dict.fromkeys(
        stack.template["Resources"], "COMPLETE"
    )
    client = stack.emulator.client
    listed = {
        "Lambda::Function": client("lambda").list_functions()["Functions"],
        "Lambda::EventSourceMapping": client("lambda").list_event_source_mappings()["EventSourceMappings"],
        "Events::Rule": client("events").list_rules()["Rules"],
        "SQS::Queue": client("sqs").list_queues()["QueueUrls"],
        "DynamoDB::Table": client("dynamodb").list_tables()["TableNames"],
        "SecretsManager::Secret": client("secretsmanager").list_secrets()["SecretList"],
        "ApiGatewayV2::Api": client("apigatewayv2").get_apis()["Items"],
        "CloudWatch::Alarm": client("cloudwatch").describe_alarms()["MetricAlarms"],
        "CloudWatch::Dashboard": client("cloudwatch").list_dashboards()["DashboardEntries"],
        "SNS::Topic": client("sns").list_topics()["Topics"],
    }
    wanted = Counter(each["Type"].removeprefix("AWS::") for each in stack.template["Resources"].values())
    counts = {kind: len(found) for kind, found in listed.items()}
    assert counts == {kind: wanted[kind] for kind in listed}
    return counts


def test_every_resource_is_made(stack):
    assert stack.description["StackStatus"] == "CREATE_COMPLETE"
    assert made(stack)["Lambda::Function"] == 6  # five handlers, and the lookup of AppConfig's ids


def test_it_idles_until_it_has_a_token(stack, bee):
    assert (stack.run("reconcile"), stack.run("sweep")) == (None, None)
    assert (status(stack)["problem"], bee.requests, stack.secret("TokensSecret")) == (None, [], "{}")
    assert stack.entries(stack.log_group("reconcile")) == []


def test_the_page_is_open_and_the_data_is_not(stack):
    page = stack.http("GET", "")
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert "<title>" in page.text
    for path in ("api/receipts", "mcp"):
        assert [stack.http("POST", path, token).status_code for token in (None, "wrong")] == [401, 401]


def test_one_command_connects_it(stack, earwitness):
    printed = earwitness("connect", "--stack", NAME, "--sentry", "--github", "--no-browser")
    assert f"{stack.outputs['Url']}#token={stack.secret('WearerSecret')}" in printed
    assert json.loads(stack.secret("TokensSecret")) == dict.fromkeys(("bee", "sentry", "github"), TOKEN)


def test_the_schedule_alone_starts_a_pass(stack):
    stack.restart("reconcile")
    eventually(lambda: status(stack)["last_pass"], seconds=200, pause=2)


def test_the_queue_gives_every_fact_a_receipt(stack, bee, earwitness):
    stack.passes_until(lambda: not (now := status(stack))["waiting_jobs"] and not now["reading_account"])
    found = receipts(earwitness)
    bees_own = {fact["text"] for fact in bee.facts.values() if "Verified by Earwitness" not in fact["text"]}
    assert {fact for fact, receipt in found.items() if receipt["verdict"]} == bees_own
    assert found["Robin is a criminal lawyer"]["verdict"] == "likely-tv"
    assert found["Robin is a cellist"]["evidence"]["quote"].endswith("playing the cello since I was nine.")


def test_a_tick_on_the_wrist_forgets_a_fact(stack, bee, earwitness):
    bee.converse(ON_TELEVISION)
    fact = bee.learn("Robin is a heart surgeon")
    [todo] = stack.passes_until(lambda: [id for id, todo in list(bee.todos.items()) if "surgeon" in todo["text"]])
    assert fact in bee.facts
    bee.tick(todo)
    stack.passes_until(lambda: receipts(earwitness)["Robin is a heart surgeon"]["decision"] == "forgotten")
    assert fact not in bee.facts


def test_a_claim_is_settled_against_appconfig(earwitness):
    [card] = [card for card in earwitness("drift", "--json")["cards"] if card["property"] == "retries"]
    assert (card["verdict"], card["value"], card["actual"]) == ("drifted", 3, 1)
    earwitness("check", "Search runs on six replicas.", exits=0)


def test_an_agent_reads_through_mcp_and_cannot_decide(stack, earwitness):
    token = earwitness("token", "create", "reviewer").strip()

    def call(tool, **arguments):
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": MCP_FLOOR}
        result = stack.http("POST", "mcp", token, headers, json=request).raise_for_status().json()["result"]
        assert not result.get("isError"), result
        return result["structuredContent"]

    facts = {receipt["fact"] for receipt in call("list_receipts")["receipts"]}
    assert "Robin drinks oat milk" in facts
    assert "Robin is a criminal lawyer" not in facts  # an unknown voice
    [claim] = call("check_assumption", sentence="Checkout retries three times.")["claims"]
    assert (claim["verdict"], claim["actual"]) == ("drifted", 1)
    assert stack.http("POST", "api/receipts/1/forget", token).status_code == 403


def test_a_role_is_denied_what_it_was_not_given(stack):
    def read_secret(module, output):
        return stack.call_as(module, "secretsmanager", "get_secret_value", SecretId=stack.outputs[output])

    ids = {each["Name"]: each["Id"] for each in stack.emulator.client("appconfig").list_applications()["Items"]}

    def read_application(name):
        return stack.call_as("worker", "appconfig", "list_environments", ApplicationId=ids[name])

    assert read_secret("worker", "TokensSecret") == read_application("checkout") == "allowed"
    assert read_secret("worker", "WearerSecret") == read_application("payroll") == "AccessDeniedException"


def test_an_update_keeps_the_data_the_tokens_and_the_address(stack, earwitness):
    def kept():
        return receipts(earwitness), stack.secret("TokensSecret"), stack.secret("WearerSecret"), stack.outputs

    before, code = kept(), stack.function("worker")["CodeSha256"]
    with Path(stack.context["registry"]).open("a") as registry:
        registry.write("# Edited, so that every function gets a new bundle.\n")
    stack.deploy(listener="true", alarmEmail="robin@example.com", bedrockModel="us.anthropic.claude-haiku-5-5")

    assert stack.description["StackStatus"] == "UPDATE_COMPLETE"
    assert stack.function("worker")["CodeSha256"] != code
    assert made(stack)["SNS::Topic"] == 1
    assert kept() == before


def test_the_doctor_reaches_everything_from_inside_the_stack(stack, bedrock):
    bedrock.answers["summary"] = {"summary": "A test."}
    checks = stack.http("GET", "api/doctor", stack.secret("WearerSecret")).raise_for_status().json()["checks"]
    unwell = {check["capability"]: check["detail"] for check in checks if check["state"] != "ok"}
    assert set(unwell) == {"Source gift-cards/rollout"}, unwell  # AppConfig was given no flags


def test_the_listener_wakes_the_reconciler(stack, bee, earwitness):
    bee.cut_streams()  # the doctor's
    events = stack.emulator.client("events")
    for rule in events.list_rules()["Rules"]:
        events.disable_rule(Name=rule["Name"])
    stack.lambdas.invoke(FunctionName=stack.function("listen")["FunctionName"], InvocationType="Event")
    eventually(lambda: bee.listeners)
    conversation = bee.converse([("Robin", "The kettle has boiled.")])
    eventually(lambda: earwitness("conversations", "--json")["conversations"][0]["id"] == conversation, pause=2)
    bee.fail(401, "/stream").cut_streams()  # which ends the listener, so that later passes are the tests' own


def test_all_that_the_dashboard_asks_of_our_code_is_in_the_logs(stack, bee, earwitness):
    earwitness("dismiss", earwitness("drift", "--json")["cards"][0]["id"])
    earwitness("summarize", str(min(bee.conversations)), exits=3)  # Priya has not consented here
    bee.fail(500, f"/facts/{bee.learn('Robin has a fact that Bee cannot serve')}")
    stack.passes_until(lambda: status(stack)["failing_jobs"])
    bee.fail(401, "/changes")
    assert "token" in eventually(lambda: stack.run("reconcile"))  # a scheduled pass may hold the lease
    bee.faults.pop()

    body = stack.emulator.client("cloudwatch").get_dashboard(DashboardName=stack.outputs["DashboardName"])
    widgets = [widget["properties"] for widget in json.loads(body["DashboardBody"])["widgets"]]
    graphed = {tuple(row[:4]) for widget in widgets for row in widget.get("metrics", ()) if row[0] == "Earwitness"}
    emitted = {
        (each["Namespace"], each["Metrics"][0]["Name"], *each["Dimensions"][0], entry["service"])
        for module in ("reconcile", "worker")
        for entry in stack.entries(stack.log_group(module))
        for each in entry.get("_aws", {}).get("CloudWatchMetrics", ())
    }
    assert graphed == emitted
    queries = [Query.read(widget["query"]) for widget in widgets if "query" in widget]
    assert queries
    for query in queries:
        entries = (entry for group in query.groups for entry in stack.entries(group))
        assert any(entry.get("message") == query.event and query.fields <= entry.keys() for entry in entries), query


def test_the_logs_hold_no_speech_and_no_token(stack):
    logs = "\n".join(line for module in MODULES for line in stack.log(stack.log_group(module)))
    assert '"receipt"' in logs
    private = ("surgeon", "oat milk", "marathon", "three times", "cannot serve", TOKEN, stack.secret("WearerSecret"))
    assert [words for words in private if words in logs] == []


def test_a_new_wearer_token_shuts_out_the_old(stack):
    old = stack.secret("WearerSecret")
    stack.emulator.client("secretsmanager").put_secret_value(SecretId=stack.outputs["WearerSecret"], SecretString="new")
    stack.restart("api")
    assert [stack.http("GET", "api/status", token).status_code for token in (old, "new")] == [401, 200]


def test_a_restored_table_takes_over(stack, earwitness):
    before, dynamodb = receipts(earwitness), stack.emulator.client("dynamodb")
    dynamodb.restore_table_to_point_in_time(
        SourceTableName=stack.outputs["Table"], TargetTableName="restored", UseLatestRestorableTime=True
    )
    stack.deploy(existingTable="restored")
    assert earwitness("settings", "--json")["storage"]["Location"] == "restored"
    assert receipts(earwitness) == before


def test_destroying_it_leaves_the_data_and_no_token(stack):
    stack.emulator.cdk("destroy", "--force", **stack.context)
    assert not stack.lambdas.list_functions()["Functions"]
    assert not stack.emulator.client("secretsmanager").list_secrets()["SecretList"]
    assert len(stack.emulator.client("dynamodb").list_tables()["TableNames"]) == 2
