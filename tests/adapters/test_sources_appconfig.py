import json
from datetime import timedelta

import pytest

from domain.errors import Unavailable
from fixtures.appconfig import SimulatedAppConfig
from fixtures.github import SimulatedGitHub
from fixtures.sample_production import SAMPLE_REGISTRY, sample_production
from lambdas.adapters.registry_file import load_registry
from tests.production import NOW, TOPIC, ago, moves, outcome, prop, sources

SOURCE = {"kind": "appconfig", "application": "shop", "environment": "production", "profile": "main"}
RETRIES = prop(source=SOURCE | {"path": "$.retries"})
TRACED = prop(source=SOURCE | {"path": "$.retries"}, history={"kind": "github", "repo": "o/r", "file": "c.json"})
ROLE = "arn:aws:iam::111122223333:role/reader"


@pytest.fixture
def aws():
    with SimulatedAppConfig() as aws:
        deploy(aws, 3, 90)
        yield aws


def deploy(aws, retries, days, **options):
    return aws.deploy("shop", "main", {"retries": retries, "pods": 2}, at=ago(days), **options)


def test_a_session_is_kept_and_renewed(aws):
    door = sources(appconfig=aws)
    assert [outcome(door, RETRIES) for _ in range(3)] == [3, 3, 3]
    assert aws.configurations_sent == 1
    deploy(aws, 1, 1)
    assert outcome(door, RETRIES) == 1
    aws.tokens.clear()
    assert outcome(door, RETRIES) == 1
    deploy(aws, 2, 0)
    aws.fail("lose", "/configuration", times=1)
    assert outcome(door, RETRIES) == 2


@pytest.mark.parametrize(
    ("failure", "problem"),
    [("hang", "timed out"), (403, "403: access denied"), (500, "500"), ("drop", "could not be reached")],
)
def test_failures_are_problems_and_never_a_stale_value(aws, failure, problem, monkeypatch):
    monkeypatch.setattr("botocore.endpoint.time.sleep", lambda seconds: None)
    door = sources(appconfig=aws, timeout=0.3 if failure == "hang" else 5)
    door.read(RETRIES, TOPIC)
    aws.fail(failure, "/configuration")
    assert problem in outcome(door, RETRIES)
    with pytest.raises(Unavailable, match=problem):
        door.history(RETRIES, TOPIC)
    aws.faults.clear()
    assert outcome(door, RETRIES) == 3


def test_documents_that_give_no_value(aws):
    door = sources(appconfig=aws)
    for document, problem in [("{", "malformed JSON"), ({}, "absent"), ({"retries": "many"}, "wrong type")]:
        aws.deploy("shop", "main", document, at=ago(1))
        assert problem in outcome(door, RETRIES)
    aws.deploy("shop", "main", "retries: 7", at=ago(0), content_type="application/x-yaml")
    assert outcome(door, RETRIES) == 7
    assert "no environment prod" in outcome(door, prop(source=SOURCE | {"path": "$.a", "environment": "prod"}))


@pytest.mark.parametrize("like_ministack", [False, True])
def test_a_rollout_is_inconclusive_only_for_what_it_changes(aws, like_ministack):
    aws.like_ministack = like_ministack
    door, rollout = sources(appconfig=aws), deploy(aws, 1, 0, state="DEPLOYING")
    assert outcome(door, RETRIES) == "a rollout is in progress (deployment 2)"
    assert outcome(door, prop(source=SOURCE | {"path": "$.pods"})) == 2
    rollout.state = "BAKING"
    assert outcome(door, RETRIES) == 1


def test_feature_flags(aws):
    aws.deploy("shop", "flags", {"beta": {"enabled": True, "seats": 5}}, at=ago(9), flags=True)
    door, flag = sources(appconfig=aws), SOURCE | {"profile": "flags", "flag": "beta"}
    switch, seats = prop("boolean", source=flag), prop(source=flag | {"attribute": "seats"})
    assert (outcome(door, switch), outcome(door, seats)) == (True, 5)
    aws.deploy("shop", "flags", {"beta": {"enabled": False, "seats": 5}}, at=ago(4), flags=True)
    assert outcome(door, switch) is False
    assert "the flag is off" in outcome(door, seats)
    assert "no such flag" in outcome(door, prop("boolean", source=flag | {"flag": "gamma"}))
    assert moves(door.history(switch, TOPIC)) == [(9, None, True), (4, True, False)]
    assert moves(door.history(seats, TOPIC)) == [(9, None, 5), (4, 5, None)]


def test_a_role_in_another_account_is_assumed_and_renewed(aws):
    aws.roles["shop"], now = ROLE, [NOW]
    door, source = sources(appconfig=aws, clock=lambda: now[0]), SOURCE | {"path": "$.retries"}
    assert "no application shop" in outcome(door, RETRIES)
    assert "STS answered 403" in outcome(door, prop(source=source | {"role_arn": ROLE + "2"}))
    assumed = []
    for _ in range(3):
        aws.requests.clear()
        assert outcome(door, prop(source=source | {"role_arn": ROLE})) == 3
        assumed.append(any(request.path == "/" for request in aws.requests))
        now[0] += timedelta(minutes=30)
    assert assumed == [True, False, True]


def test_a_stand_in_gets_none_of_the_users_aws_settings(aws, monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "not-on-this-machine")
    assert outcome(sources(appconfig=aws), RETRIES) == 3
    assert all("Credential=sample/" in request.headers["authorization"] for request in aws.requests)


@pytest.mark.parametrize("like_ministack", [False, True])
def test_history_has_rollbacks_and_reverts(aws, like_ministack):
    aws.like_ministack = like_ministack
    for _ in range(55):  # more than a page
        aws.deploy("shop", "other", {"retries": 9}, at=ago(85))
    deploy(aws, 3, 80)
    deploy(aws, 5, 70, state="DEPLOYING").undo(ago(69))
    deploy(aws, 8, 65, environment="staging")
    deploy(aws, 2, 60).undo(ago(58))
    deploy(aws, 1, 40)
    deploy(aws, 6, 0, state="DEPLOYING")
    history = sources(appconfig=aws).history(RETRIES, TOPIC)
    assert moves(history) == [(90, None, 3), (70, 3, 5), (69, 5, 3), (60, 3, 2), (58, 2, 3), (40, 3, 1)]
    assert (history[2].note, history[4].note) == ("deployment 58 was rolled back", "deployment 59 was reverted")


def test_a_deleted_version_is_a_gap(aws):
    deploy(aws, 2, 60).version_deleted = True
    deploy(aws, 1, 40)
    assert moves(sources(appconfig=aws).history(RETRIES, TOPIC)) == [(90, None, 3), (60, 3, None), (40, None, 1)]


def test_scopes_have_a_shared_history_only_while_they_agree(aws):
    for days, eu, us in [(30, 3, 3), (20, 1, 3), (10, 1, 1), (5, 2, 2)]:
        aws.deploy("shop", "main", {"eu": eu, "us": us}, at=ago(days))
    about = prop(scopes={"region": {"eu": [], "us": []}}, source=SOURCE | {"path": "$.${region}"})
    history = sources(appconfig=aws).history(about, TOPIC)
    assert moves(history) == [(30, None, 3), (20, 3, None), (10, None, 1), (5, 1, 2)]


def test_only_the_commit_behind_a_change_is_named(aws):
    with SimulatedGitHub() as github:
        for days, retries, message in [
            (91, 3, "Begin"),
            (42, 1, "Retry once\n\nWhy."),
            (41, 1, "Tidy"),
            (1, 2, "Next"),
        ]:
            github.commit("o/r", message, {"c.json": json.dumps({"retries": retries})}, at=ago(days))
        deploy(aws, 1, 40).undo(ago(39))
        deploy(aws, 1, 38)
        deploy(aws, 2, 30)  # in the console, and then back
        deploy(aws, 1, 20)
        door = sources(appconfig=aws, github=github)
        named = door.history(TRACED, TOPIC)
        messages = [change.commit and change.commit.message for change in named]
        assert messages == ["Begin", "Retry once", None, "Retry once", None, None]
        github.fail(403)
        assert moves(door.history(TRACED, TOPIC)) == moves(named)
        github.faults.clear()
        aws.not_hosted.add("main")
        from_git = sources(appconfig=aws, github=github).history(TRACED, TOPIC)
        assert moves(from_git) == [(91, None, 3), (42, 3, 1), (1, 1, 2)]


def test_the_sample_production_tells_the_retry_story():
    registry = load_registry(SAMPLE_REGISTRY)
    with sample_production(NOW) as live:
        door, retries = (
            sources(appconfig=live.appconfig, github=live.github, sentry=live.sentry),
            registry.property(TOPIC),
        )
        found = [outcome(door, registry.property(each), each) for each in registry.topics()]
        assert "403" in found.pop(6)
        assert found == [1, 30, True, False, 6, "4.13.0", True, False]
        history = door.history(retries, TOPIC)
        assert moves(history) == [(200, None, 3), (40, 3, 1)]
        assert history[1].commit.message == "Retry once, to stop double charges"
        [diff] = door.diffs(retries, TOPIC, 3, 1)
        assert diff.patch.count("\n+") == 2
        assert "+Checkout retries once before" in diff.patch
