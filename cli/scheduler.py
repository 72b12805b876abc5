"""Keeping a laptop host going: the minute's pass, the two lanes and the listener, each on a thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cli.host import Host
from lambdas.handlers import listen, reconcile
from lambdas.services.core import jobs
from lambdas.services.core.back_off import BackOff
from lambdas.services.core.errors import plainly
from lambdas.services.core.ports import BeeFailing, ClockWrong, Job
from lambdas.services.workflows.work import WITHOUT_BEE

MINUTE = 60.0


@contextmanager
def running(host: Host) -> Iterator[None]:
    woken = host.queues.woken
    # The last process may have died with these in its queue.
    host.queues.send("live", [due.job for due in jobs.in_working_order(jobs.waiting(host.engine, "live"))])
    host.queues.send("backlog", [due.job for due in jobs.waiting(host.engine, "backlog")])
    steps: list[Callable[[], object]] = [
        partial(_pass, host, woken, BackOff()),
        partial(_work_live, host, []),
        partial(_work_backlog, host),
        partial(_listen, host),
    ]
    threads = [threading.Thread(target=_repeat, args=(host, step), daemon=True) for step in steps]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        host.stop.set()
        woken.set()
        for thread in threads[:-1]:  # the listener may be waiting for Bee's next ping
            thread.join(5)


def _repeat(host: Host, step: Callable[[], object]) -> None:
    while not host.stop.is_set():
        try:
            step()
        except Exception as error:
            host.engine.telemetry.log("step failed", problem=str(plainly(error)))
            host.stop.wait(1)


def _pass(host: Host, woken: threading.Event, back_off: BackOff) -> None:
    """Passes have a back-off of their own, since Bee may serve its feed and nothing else."""
    was_woken = woken.is_set()
    woken.clear()
    try:
        if not back_off.resting(host.engine.machine_clock()):
            try:
                reconcile.handler({"woken": was_woken}, host.context())
            finally:
                host.sweep_if_due()
            back_off.reset()
    except (BeeFailing, ClockWrong) as problem:
        back_off.failed(problem, host.engine.machine_clock())
        raise
    finally:
        woken.wait(MINUTE)


def _resting(host: Host) -> bool:
    return host.engine.back_off.resting(host.engine.machine_clock())


def _work_live(host: Host, held: list[Job]) -> None:
    """While Bee is left alone, the jobs that need it are `held`, and erasures go on."""
    if held and not _resting(host):
        host.queues.send("live", held)
        held.clear()
    if job := host.queues.receive("live", wait=0.2):
        if _resting(host) and job.kind not in WITHOUT_BEE:
            held.append(job)
        else:
            host.work(job)


def _work_backlog(host: Host) -> None:
    """On a laptop extra work costs no money, so the backlog is refilled as soon as it is empty."""
    worked = False
    while not (host.stop.is_set() or _resting(host)) and (job := host.queues.receive("backlog", wait=0.2)):
        worked |= host.work(job)
    if _resting(host):
        host.stop.wait(0.2)
    if worked and not host.engine.settings().paused:
        jobs.dispatch(host.engine)


def _listen(host: Host) -> None:
    listen.handler({}, host.context())
    host.stop.wait(MINUTE / 4)  # it returns during a pause, and without a token
