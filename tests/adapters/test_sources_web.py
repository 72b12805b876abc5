from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from domain.errors import BadInput, Unavailable
from fixtures.github import SimulatedGitHub
from fixtures.loopback import Reply
from fixtures.sentry import SimulatedSentry
from tests.production import NOW, TOPIC, ago, moves, outcome, prop, sources

DOCUMENTS = {
    "docs/run book.md": "\ufeffCheckout retries three times.\r\n",
    "README.md": "Retries: 3",
    "x.md": "Pods: 3",
}
RETRIES = prop(
    source={"kind": "github", "repo": "o/r", "file": "c.yaml", "path": "$.retries"},
    documents=[{"kind": "github", "repo": "o/r", "file": file} for file in DOCUMENTS],
)
RELEASE = prop("version", source={"kind": "sentry", "organization": "sample", "project": "shop"})
WRITES = [("POST", "/git/refs"), ("PUT", "README"), ("POST", "/pulls")]


@pytest.fixture
def github():
    with SimulatedGitHub() as github:
        github.commit("o/r", "Begin", {"c.yaml": "retries: 3", **DOCUMENTS}, at=ago(9))
        yield github


@pytest.fixture
def sentry():
    with SimulatedSentry() as sentry:
        sentry.deploy("shop", "shop@1.0.0+7", at=ago(9))
        yield sentry


def pull(github, stated=3, branch="earwitness/retries"):
    door = sources(github=github)
    return door.open_pull_request(RETRIES, TOPIC, stated, 1, branch=branch, title="Correct retries", body="It is 1.")


@pytest.mark.parametrize("about", [RETRIES, RELEASE], ids=["github", "sentry"])
@pytest.mark.parametrize(
    ("failure", "problem"),
    [
        ("hang", "timed out"),
        (401, "token was refused"),
        (403, "access denied"),
        (404, "not found"),
        (429, "rate limited"),
        (503, "503"),
        ("drop", "could not be reached"),
        ("garble", "absent|malformed"),
    ],
)
def test_failures(github, sentry, about, failure, problem):
    door = sources(github=github.fail(failure), sentry=sentry.fail(failure), timeout=0.1 if failure == "hang" else 5)
    assert any(words in outcome(door, about) for words in problem.split("|"))
    with pytest.raises(Unavailable, match=problem):
        door.history(about, TOPIC)


def test_a_read_survives_one_dropped_connection(github):
    assert outcome(sources(github=github.fail("drop", times=1)), RETRIES) == 3


def test_tokens_are_sent_and_never_shown(github, sentry):
    assert outcome(sources(github=github, token="t0ken\n"), RETRIES) == 3
    assert github.requests[-1].headers["authorization"] == "Bearer t0ken"
    assert "t0" not in outcome(sources(github=github, token="t0\nken"), RETRIES)
    assert "no token is set" in outcome(sources(sentry=sentry, token=None), RELEASE)


def test_githubs_history_passes_through_broken_and_deleted_files(github):
    door = sources(github=github)
    for days, text, problem in [(8, "a: [", "malformed"), (7, "a: 1", "absent"), (6, None, "not found")]:
        github.commit("o/r", "Break", {"c.yaml": text}, at=ago(days))
        assert problem in outcome(door, RETRIES)
    last = github.commit("o/r", "Retry once", {"c.yaml": "retries: 1"}, at=ago(2))
    history = door.history(RETRIES, TOPIC)
    assert moves(history) == [(9, None, 3), (7, 3, None), (2, None, 1)]
    assert (history[-1].commit.message, history[-1].commit.link) == ("Retry once", last.link)


def test_a_history_that_is_cut_short_blames_no_commit_for_its_start(github):
    for number in range(100):
        github.commit("o/r", "Tidy", {"c.yaml": f"retries: 3 # {number}"}, at=ago(5))
    [change] = sources(github=github).history(RETRIES, TOPIC)
    assert (change.after, change.commit) == (3, None)


def test_the_deployed_release_is_not_the_newest(sentry):
    sentry.deploy("shop", "shop@1.1.0", at=ago(6))
    sentry.deploy("shop", "shop@1.0.0+7", at=ago(5))
    sentry.deploy("shop", "shop@1.1.0", at=ago(2), environment="staging")
    sentry.deploy("mail", "mail@9.0.0", at=ago(1))
    sentry.release("shop", "shop@2.0.0", at=ago(0))
    door = sources(sentry=sentry)
    assert outcome(door, RELEASE) == "1.0.0"
    # Sentry lists only a release's last deploy, so the rollback hides the first.
    assert moves(door.history(RELEASE, TOPIC)) == [(6, None, "1.1.0"), (5, "1.1.0", "1.0.0")]


@pytest.mark.parametrize("takes_slugs", [True, False])
def test_another_projects_rollback_to_a_shared_release_is_not_ours(sentry, takes_slugs):
    sentry.takes_slugs = takes_slugs
    for project, version, days in [
        ("shop", "2.0.0", 6),
        ("mail", "2.0.0", 6),
        ("shop", "2.1.0", 4),
        ("mail", "2.0.0", 1),
    ]:
        sentry.deploy(project, version, at=ago(days))
    door = sources(sentry=sentry)
    assert outcome(door, RELEASE) == "2.1.0"
    assert moves(door.history(RELEASE, TOPIC))[-1] == (4, "2.0.0", "2.1.0")
    assert outcome(door, prop("version", source=RELEASE.source.model_dump() | {"project": 4501})) == "2.1.0"


def test_a_rollback_to_a_release_on_a_later_page_takes_few_requests(sentry):
    for number in range(1, 120):
        sentry.deploy("shop", f"shop@1.{number}.0", at=ago(8 - number / 100))
    sentry.deploy("shop", "shop@1.0.0+7", at=ago(1))
    assert outcome(sources(sentry=sentry), RELEASE) == "1.0.0"
    assert len(sentry.requests) == 3


def test_releases_that_give_no_version(sentry):
    door = sources(sentry=sentry)
    assert "absent" in outcome(door, prop("version", source=RELEASE.source.model_dump() | {"environment": "eu"}))
    sentry.deploy("shop", "9c1f3ab27e", at=ago(1))
    assert "wrong type" in outcome(door, RELEASE)


def assert_one_right_pull_request(github, link):
    assert [each["html_url"] for each in github.pulls] == [link]
    log = github.branches["o/r"]["earwitness/retries"]
    assert [commit.touched for commit in log[1:]] == [{"docs/run book.md"}, {"README.md"}]
    assert log[-1].files["docs/run book.md"] == "\ufeffCheckout retries once.\r\n".encode()
    assert github.text("o/r", "README.md") == "Retries: 3"


def test_asking_twice_gives_one_pull_request_even_once_closed(github):
    link = pull(github)
    github.pulls[0]["state"] = "closed"
    assert pull(github) == link
    assert_one_right_pull_request(github, link)


def test_runs_side_by_side_give_one_pull_request(github):
    with ThreadPoolExecutor(3) as pool:
        [link] = set(pool.map(pull, [github] * 3))
    assert_one_right_pull_request(github, link)


@pytest.mark.parametrize(("method", "path"), WRITES)
def test_a_lost_reply_is_looked_up_and_not_repeated(github, method, path):
    assert_one_right_pull_request(github, pull(github.fail("lose", path, method=method)))
    assert sum(request.method == method and path in request.path for request in github.requests) == 1


@pytest.mark.parametrize("failure", [403, "drop"])
@pytest.mark.parametrize(("method", "path"), WRITES)
def test_a_run_that_died_halfway_is_finished_by_the_next(github, method, path, failure):
    with pytest.raises(Unavailable, match="could not be opened"):
        pull(github.fail(failure, path, method=method, times=1))
    assert_one_right_pull_request(github, pull(github))


@pytest.mark.parametrize("request_", [{"stated": 7}, {"branch": "main"}])
def test_nothing_is_written_without_a_change_or_to_the_main_branch(github, request_):
    with pytest.raises(BadInput):
        pull(github, **request_)
    assert {request.method for request in github.requests} == {"GET"}


def test_diffs_need_every_document(github):
    door = sources(github=github)
    assert [diff.path for diff in door.diffs(RETRIES, TOPIC, 3, 1)] == ["docs/run book.md", "README.md"]
    github.fail(403, "README")
    with pytest.raises(Unavailable, match=r"README\.md"):
        door.diffs(RETRIES, TOPIC, 3, 1)


def test_a_repository_that_moved_gets_one_pull_request(github):
    github.branches["new/r"], github.moved["o/r"] = github.branches.pop("o/r"), "new/r"
    assert [pull(github), pull(github)] == [each["html_url"] for each in github.pulls] * 2


def test_a_write_is_not_redirected_to_another_host(github):
    with SimulatedGitHub() as other:
        serve, away = github.serve, Reply({}, 307, {"Location": other.url})
        github.serve = lambda request: serve(request) if request.method == "GET" else away
        with pytest.raises(Unavailable, match="another host"):
            pull(github)
    assert not other.requests


@pytest.mark.parametrize(
    ("limit", "seconds"),
    [
        (Reply({"message": "You have exceeded a secondary rate limit."}, 403, {"x-ratelimit-remaining": "4000"}), 60),
        (Reply({}, 403, {"Retry-After": "90"}), 90),
        (Reply({}, 429, {"Retry-After": "5"}), 5),
        (Reply({}, 403, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": f"{NOW.timestamp() + 600:.0f}"}), 600),
    ],
)
def test_a_rate_limit_is_named_and_waited_out(github, limit, seconds):
    now, serve = NOW, github.serve
    door, github.serve = sources(github=github, clock=lambda: now), lambda request: limit
    assert "rate limited" in outcome(door, RETRIES)
    now, github.serve = NOW + timedelta(seconds=seconds - 1), serve
    assert "rate limited" in outcome(door, RETRIES) and len(github.requests) == 1
    now += timedelta(seconds=1)
    assert outcome(door, RETRIES) == 3


def test_a_rate_limit_met_under_a_wrong_clock_is_not_waited_for(github):
    now, serve = NOW + timedelta(days=730), github.serve
    door, github.serve = sources(github=github, clock=lambda: now), lambda request: Reply({}, 429)
    assert "rate limited" in outcome(door, RETRIES)
    now, github.serve = NOW, serve
    assert outcome(door, RETRIES) == 3
