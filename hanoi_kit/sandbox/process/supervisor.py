"""The sandbox: jobs go to a confined child, which is watched while it works."""

import io
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO

from hanoi_kit.messages import Text
from hanoi_kit.sandbox.child.protocol import Crash, Job
from hanoi_kit.sandbox.interface import (
    BROKEN,
    IDLE_JOB,
    Sandbox,
    folder_size,
    new_folder,
    require_room,
)
from hanoi_kit.sandbox.limits import (
    EXIT_DISK_FAULT,
    EXIT_NO_MEMORY,
    FILE_LIMIT,
    FOLDER_LIMIT,
    MEMORY_LIMIT,
    MOST_POLLS,
    POLL_SECONDS,
    TOTAL_CPU_SECONDS,
)
from hanoi_kit.sandbox.process.launching import READY, Launcher, Status, Usage
from hanoi_kit.sandbox.reply import Reply, SandboxError, read_reply
from hanoi_kit.terminal import cause_of

if sys.platform == "win32":
    from hanoi_kit.sandbox.process.spawning import SpawningLauncher as DefaultLauncher
else:
    from hanoi_kit.sandbox.process.forking import ForkingLauncher as DefaultLauncher

NO_GUARD = Text(
    "This system has no guard for {what}: accidents are caught, but not deliberate attempts."
)
_GUARDED = {"landlock": Text("files"), "seccomp": Text("processes and the network")}
if sys.platform == "win32":
    _GUARDED |= {"seccomp": Text("the network"), "job-object": Text("processes")}

CPU_SECONDS = 6.0
"""The processor time that one call or top-level statement may take."""
SCREENING_SECONDS = 0.5
"""The tutor's edits get less time: they have few steps, but one may square a number in a loop."""
BLOCKED_SECONDS = 4.0
IDLE_SECONDS = 20.0
"""Where the system does not tell why a child is idle, it may only be short of a processor."""
_POLLS_TO_GET_READY = 1200  # These take two minutes.
_SHARED_SECONDS = 10
"""An older child gets no further job, since its processor time is limited in all."""
_KILLED_FROM_OUTSIDE = (1, 0xC000013A) if sys.platform == "win32" else (-1, -2, -9, -15)
_CRASH_BY_STATUS: dict[Status | None, str] = {EXIT_NO_MEMORY: "memory", READY: "tampered"}


class Watchdog:
    """It catches what no step counter sees: long C calls, blocking, memory and a full disk.

    It counts the child's own processor time and the time that it is blocked, never the time on
    the wall, so a busy or suspended computer does not count against a student.
    """

    def __init__(self, scratch: str, screening: bool = False, patience: float = 1) -> None:
        self._scratch = scratch
        self._cpu_seconds = SCREENING_SECONDS if screening else CPU_SECONDS * patience
        self._reply_size = 0
        self._cpu_at_progress = self._cpu_at_last_poll = self._blocked = self._idle = 0.0

    def verdict(self, usage: Usage | None, reply_size: int) -> str | None:
        """Take one poll, and return the kind of crash if the child must end."""
        usage = usage or Usage(self._cpu_at_last_poll, 0, None)
        if reply_size != self._reply_size:
            self._reply_size, self._cpu_at_progress = reply_size, usage.cpu_seconds
            self._idle = 0
        if usage.waiting:
            self._blocked += POLL_SECONDS
        elif usage.waiting is None and usage.cpu_seconds == self._cpu_at_last_poll:
            self._idle += POLL_SECONDS
        self._cpu_at_last_poll = usage.cpu_seconds

        if usage.memory > MEMORY_LIMIT:
            return "memory"
        if reply_size >= FILE_LIMIT:
            return "tampered"
        deleted = max(usage.deleted_bytes - reply_size, 0)  # The reply is such a file too.
        if folder_size(self._scratch) + deleted > FOLDER_LIMIT:
            return "output"
        spinning = usage.cpu_seconds - self._cpu_at_progress > self._cpu_seconds
        waiting = self._blocked > BLOCKED_SECONDS or self._idle > IDLE_SECONDS
        if spinning or waiting or usage.cpu_seconds > TOTAL_CPU_SECONDS:
            return "clock"
        return None


class ProcessSandbox(Sandbox):
    """It runs one job at a time. Each thread needs its own, and others may only call `cancel`."""

    def __init__(self) -> None:
        self._launcher: Launcher | None = None
        self._cleanup = ExitStack()
        self._reply_file: IO[bytes] = io.BytesIO()
        self._guards: set[str] = set()

    def __enter__(self) -> "ProcessSandbox":
        with suppress(OSError):  # The first job reports it.
            self._open()
        return self

    def close(self) -> None:
        """End the child and remove its folder. A later job gets a new launcher."""
        self._launcher, self.is_used = None, False
        self._cleanup.close()
        self._reply_file.close()

    def renew(self) -> None:
        self.is_used = False
        with suppress(OSError):
            if self._launcher:
                self._launcher.kill()
                self._reply_file.close()
                if _is_empty(self._scratch):
                    return
        self.close()

    def missing_guards(self) -> list[str]:
        """Start an idle child, and see which guards it really gets."""
        try:
            self.run(IDLE_JOB)
        except SandboxError as error:
            return [BROKEN(reason=error)]
        return [NO_GUARD(what=_GUARDED[name]()) for name in _GUARDED if name not in self._guards]

    def reply_to(self, job: Job) -> Reply:
        try:
            status, verdict = self._supervise(job)
            size = self._reply_file.seek(0, os.SEEK_END)
            self._reply_file.seek(0)
            data = self._reply_file.read(min(size, FILE_LIMIT))
            lines = _own_lines(data, self._token)
            self._guards.update(next(lines, b"").decode(errors="replace").split())
            reply = read_reply(lines)
            # If the child or the student's code failed to write, this computer may be at fault.
            if not (reply.done or reply.crash or verdict) or b'"OSError"' in data:
                require_room()
        except BaseException as error:
            self.close()
            if isinstance(error, OSError):
                raise SandboxError(cause_of(error)) from None
            raise
        is_young = time.monotonic() < self._started_at + _SHARED_SECONDS
        self.is_used = self._may_share and status == READY and reply.done and is_young
        if not (self.is_used and _is_empty(self._scratch)):
            self.renew()

        if reply.crash or (reply.done and reply.runs):
            return reply
        if status in (*_KILLED_FROM_OUTSIDE, EXIT_DISK_FAULT) or not reply.attempt:
            raise SandboxError(f"child process, exit status {status}")
        reply.crash = Crash(verdict or _CRASH_BY_STATUS.get(status, "died"))
        return reply

    def _open(self) -> Launcher:
        if self._launcher is None:
            self._scratch = self._cleanup.enter_context(new_folder())
            self._launcher = DefaultLauncher(self._scratch)
            self._cleanup.callback(self._launcher.close)
        return self._launcher

    def _supervise(self, job: Job) -> tuple[Status | None, str | None]:
        """Return the child's status, or else the reason why it had to be killed."""
        launcher, order = self._open(), job.to_json().encode() + b"\n"
        if self.is_used:
            self._reply_file.seek(0)
            self._reply_file.truncate()
        else:
            self._reply_file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (`renew` closes it)
            self._token, self._started_at = os.urandom(8).hex().encode(), time.monotonic()
            self._guards = set(launcher.start(self._reply_file))
            order = b"%b %d\n%b" % (self._token, self.is_audited, order)
        launcher.send(order)
        return self._watch(launcher, Watchdog(self._scratch, job.screening, job.patience))

    def _watch(self, launcher: Launcher, watchdog: Watchdog) -> tuple[Status | None, str | None]:
        for polls in range(MOST_POLLS):
            if self._is_cancelled:
                raise SandboxError("cancelled")
            if (status := launcher.wait(POLL_SECONDS)) is not None:
                return status, None
            size = os.fstat(self._reply_file.fileno()).st_size
            started = size or polls > _POLLS_TO_GET_READY
            if started and (verdict := watchdog.verdict(launcher.usage(), size)):
                launcher.kill()
                return None, verdict
        raise SandboxError("child process, no progress")


def _is_empty(folder: str) -> bool:
    with suppress(OSError):
        return not os.listdir(folder)  # noqa: PTH208
    return False


def _own_lines(data: bytes, token: bytes) -> Iterator[bytes]:
    """Yield the lines without their token. A line that lacks it becomes empty, and so invalid."""
    for line in io.BytesIO(data):
        if not line.endswith(b"\n") and token.startswith(line[: len(token)]):
            return  # The child was killed in the middle of a line.
        yield line[len(token) : -1] if line.startswith(token) else b""
