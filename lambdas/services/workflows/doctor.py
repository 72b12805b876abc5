"""A row for each capability, each from really using it, and a remedy for each that fails."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Literal

from domain.clock import ClockCheck
from domain.consent.labels import is_nobody
from domain.drift.claims import Topic
from domain.drift.settle import disagreement, show
from domain.errors import Unavailable
from domain.frozen import Frozen
from domain.speech.reader import SPEAKER, Answer, Query, Turn, Who
from lambdas.services.core.access import Caller
from lambdas.services.core.engine import Engine
from lambdas.services.core.errors import plainly
from lambdas.services.core.jobs import Due
from lambdas.services.core.ports import ClockWrong
from lambdas.services.drift.settling import read_afresh

SECONDS = 22  # an API call ends at 30
State = Literal["ok", "warning", "failed", "off"]
Probe = Callable[[], tuple[State, str]]

RETRY = "Check BEE_API_URL and your network. Bee's own errors usually pass."
STORE_FIRST = "Nothing else can be tried until that is mended."


class Check(Frozen):
    capability: str
    state: State
    detail: str
    remedy: str | None = None


class Checkup(Frozen):
    checks: list[Check]


def doctor(engine: Engine, caller: Caller) -> Checkup:
    caller.must_be_wearer()
    try:
        engine.moment()
    except Unavailable as problem:  # every row would fail with it, under a remedy for something else
        return Checkup(checks=[Check(capability="Store", state="failed", detail=str(problem), remedy=STORE_FIRST)])
    probes: list[tuple[str, Probe, str]] = [
        ("Bee token", partial(_token, engine), "Run `bee login`, then `earwitness connect`."),
        ("Clock", partial(_clock, engine), "Set this machine's date and time, and turn on automatic time."),
        ("Change feed", partial(_changes, engine), RETRY),
        ("Keyword search", partial(_search, engine, False), f"{RETRY} Receipts go on to the neural search."),
        ("Neural search", partial(_search, engine, True), RETRY),
        ("Stream", partial(_stream, engine), "Without it, news arrives with the next pass, within a minute."),
        (
            "Speaker labels",
            partial(_labels, engine),
            'Say who was there with `earwitness consent roster`, or "that was me".',
        ),
        *_sources(engine),
        (
            "Bedrock",
            partial(_bedrock, engine),
            "Set EARWITNESS_BEDROCK_MODEL to a model that your AWS account may invoke.",
        ),
        ("Local models", partial(_models, engine), "Run `earwitness models` while online."),
        ("Queues", partial(_queues, engine), "`earwitness once` retries every job. On AWS, see the runbook."),
    ]
    pool = ThreadPoolExecutor(4)  # as many calls as Bee's own client makes at once
    running = [pool.submit(probe) for _, probe, _ in probes]
    wait(running, SECONDS)
    checks = [_check(name, future, remedy) for (name, _, remedy), future in zip(probes, running, strict=True)]
    pool.shutdown(wait=False, cancel_futures=True)
    return Checkup(checks=checks)


def _check(capability: str, future: Future[tuple[State, str]], remedy: str) -> Check:
    try:
        state, detail = future.result(0)
    except TimeoutError:
        state, detail = "failed", f"No answer in {SECONDS} seconds."
    except Exception as error:
        state, detail = "failed", str(plainly(error))
    if future.done() and isinstance(future.exception(), ClockWrong):
        detail, remedy = "It was not tried.", "Set the clock first."
    return Check(capability=capability, state=state, detail=detail, remedy=None if state == "ok" else remedy)


def _token(engine: Engine) -> tuple[State, str]:
    with suppress(ClockWrong):  # which has a row of its own
        engine.verify_account()
    return "ok", f"Signed in as {engine.account().wearer.full_name}."


def _clock(engine: Engine) -> tuple[State, str]:
    try:
        bees_time = engine.unverified_bee.greeting().time
    except Unavailable:
        bees_time = None
    now = engine.machine_clock()
    if bees_time is None:
        return "warning", f"It reads {now:%Y-%m-%d %H:%M} UTC. Bee did not give its time, so nothing expires for good."
    problem = ClockCheck().after(now, bees_time).problem(now)
    return ("failed", problem) if problem else ("ok", "It agrees with Bee's.")


def _changes(engine: Engine) -> tuple[State, str]:
    feed = engine.bee.changes(None)
    return "ok", f"{len(feed.facts)} facts and {len(feed.conversations)} conversations changed in the last day."


def _search(engine: Engine, neural: bool) -> tuple[State, str]:
    now = engine.clock()
    hits = engine.bee.search("today time think", now - timedelta(days=30), now, 3, neural=neural)
    if hits.unplaced:
        return "warning", f"{hits.unplaced} results name no conversation."
    return "ok", f"It answered, with {len(hits.conversations)} results."


def _stream(engine: Engine) -> tuple[State, str]:
    first = next(engine.bee.stream(), None)
    if first in (None, "message"):
        return "warning", "It opened, but sent no frame with an event name."
    return "ok", f"It opened with the event `{first}`."


def _labels(engine: Engine) -> tuple[State, str]:
    newest = [conversation.id for conversation in engine.bee.conversations(None).items[:20]]
    lines = [line for found in engine.bee.fetch(newest).conversations.values() for line in found.lines]
    if not lines:
        return "warning", "There are no lines yet."
    share = sum(not is_nobody(line.label) for line in lines) / len(lines)
    return "ok" if share >= 0.1 else "warning", f"{share:.0%} of the latest {len(lines)} lines have a speaker."


def _sources(engine: Engine) -> list[tuple[str, Probe, str]]:
    registry, sources = engine.registry, engine.sources
    broken: list[tuple[str, Probe, str]] = []
    if problem := engine.registry_problem:
        broken.append(("Registry", lambda: ("failed", problem), "`earwitness registry check` lists what is wrong."))
    if registry is None or sources is None:
        return broken or [
            ("Sources", lambda: ("off", "There is no registry, so drift is off."), "See `earwitness registry draft`.")
        ]

    def read(topic: Topic) -> tuple[State, str]:
        prop = registry.property(topic)
        readings = read_afresh(engine, prop, topic)
        if not prop.scopes and (differ := disagreement(prop, readings)):
            return "warning", differ
        found = (f"{r.source}: {r.problem if r.value is None else show(prop, r.value)}" for r in readings)
        return "ok" if readings and not any(r.problem for r in readings) else "failed", "; ".join(
            found
        ) or "It has no source."

    remedy = "`earwitness registry check` shows where it is read. Until it can be, claims about it are inconclusive."
    first = {(topic.system, topic.property): topic for topic in reversed(registry.topics())}
    return broken + [
        (f"Source {topic.system}/{topic.property}", partial(read, topic), remedy) for topic in reversed(first.values())
    ]


def _bedrock(engine: Engine) -> tuple[State, str]:
    if engine.bedrock is None:
        return "off", "Nothing is sent to Bedrock."
    engine.bedrock.ping()
    return "ok", "The model answered."


def _models(engine: Engine) -> tuple[State, str]:
    [odds] = engine.models.read([Query((Turn(Who.SAME, "I have a dog."),), f"{SPEAKER} has a pet")])
    if odds[Answer.ASSERTS] < 0.5 or not engine.models.names(["I met Maria Garcia today."])[0]:
        raise Unavailable("The models load, but give wrong answers.")
    return "ok", "They load and answer correctly."


def _queues(engine: Engine) -> tuple[State, str]:
    due, dead = list(engine.records.all(Due)), engine.queues.dead_letters()
    failing = [each for each in due if each.failures]
    detail = f"{len(due)} jobs waiting, {len(failing)} failing, {dead} dead letters."
    if failing:
        return "failed", f"{detail} {failing[0].job.kind} {failing[0].job.id}: {failing[0].problem}"
    return "warning" if dead else "ok", detail
