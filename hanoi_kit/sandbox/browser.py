"""The back end for a browser's worker, where the child shares one Python with the grader.

Only the page can end a worker that hangs or crashes. It then starts a new one and repeats its
request, with a `Death` for each earlier worker. The same jobs run again, and skip those places.
"""

import hashlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi_kit.messages import tr
from hanoi_kit.sandbox.child.job import observe
from hanoi_kit.sandbox.child.protocol import RECURSION_LIMIT, Crash, Host, Job
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import Reply, read_reply

_RECURSION_LIMITS = (RECURSION_LIMIT, 460, 200, 100)
"""Recursion through C can overflow JavaScript's stack. Each overflow lowers Python's limit."""

Pulse = Callable[[str, int], None]
"""It tells the page which job and attempt run now. The job is "" when none runs."""
resting = [True]
"""The audit hook is paused unless this list is empty, which it is while a student's code runs."""


class Death(NamedTuple):
    """Where and why an earlier worker ended."""

    job: str
    attempt: int
    cause: str
    """"stack", or the kind of a `Crash`."""


def depth_after(deaths: Sequence[Death]) -> int:
    overflows = sum(death.cause == "stack" for death in deaths)
    return _RECURSION_LIMITS[min(overflows, len(_RECURSION_LIMITS) - 1)]


class _BrowserHost(Host):
    def __init__(self, job: str, pulse: Pulse) -> None:
        self.lines: list[str] = []
        self._job, self._pulse = job, pulse

    def write(self, line: str) -> None:
        self.lines.append(line)

    def announce(self, attempt: int) -> None:
        super().announce(attempt)
        self._pulse(self._job, attempt)


class BrowserSandbox(Sandbox):
    def __init__(self, pulse: Pulse, deaths: Sequence[Death]) -> None:
        self._pulse, self._depth = pulse, depth_after(deaths)
        self.is_shallow = self._depth < RECURSION_LIMIT
        self._deaths = {death.job: death for death in deaths if death.cause != "stack"}

    def missing_guards(self) -> list[str]:
        return [tr("In a browser, the code can reach the expected answers.")]

    def reply_to(self, job: Job) -> Reply:
        text = job._replace(depth=min(job.depth, self._depth)).to_json()
        name = hashlib.sha256(text.encode()).hexdigest()[:16]
        if death := self._deaths.get(name):
            return Reply(attempt=death.attempt, crash=Crash(death.cause))
        host = _BrowserHost(name, self._pulse)
        resting.clear()
        try:
            observe(Job.from_json(text), host)
        except MemoryError:
            host.end("spent", Crash("memory"))
        finally:
            resting.append(True)
            self._pulse("", 0)
        return read_reply(host.lines)
