"""The sandbox: one confined child for each job, watched until it ends."""

import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Crash, Job
from hanoi_kit.sandbox.interface import BROKEN, Sandbox
from hanoi_kit.sandbox.process.launching import Launcher
from hanoi_kit.sandbox.process.limits import EXIT_DISK_FAULT, EXIT_NO_MEMORY, FILE_LIMIT
from hanoi_kit.sandbox.process.watchdog import POLL_SECONDS, Watchdog
from hanoi_kit.sandbox.reply import Reply, SandboxError, read_reply

if sys.platform == "win32":
    from hanoi_kit.sandbox.process.spawning import SpawningLauncher as DefaultLauncher
else:
    from hanoi_kit.sandbox.process.forking import ForkingLauncher as DefaultLauncher

NO_GUARD = Text(
    "This system has no guard for {what}: accidents are caught, but not deliberate attempts.",
    "Dieses System hat keinen Schutz für {what}: Versehen werden abgefangen, aber kein Code, der "
    "es darauf anlegt.",
)
_GUARDED = {
    "landlock": Text("files", "Dateien"),
    "seccomp": Text("processes and the network", "Prozesse und Netzwerk"),
}
if sys.platform == "win32":
    _GUARDED |= {
        "seccomp": Text("the network", "das Netzwerk"),
        "job-object": Text("processes", "Prozesse"),
    }

_POLLS_TO_GET_READY = 1200
_MOST_POLLS = 12_000
"""Only a child that is stopped, or gets next to no processor, lasts these twenty minutes."""
_KILLED_FROM_OUTSIDE = (1, 0xC000013A) if sys.platform == "win32" else (-1, -2, -9, -15)


class ProcessSandbox(Sandbox):
    """Runs jobs one after another. Each thread needs its own; only `cancel` is for others."""

    def __init__(self, patience: float | None = None, audited: bool = True) -> None:
        """`doctor` waits less, and leaves out the audit hook to try the system's own guards."""
        self._patience = patience
        self._audited = audited
        self._launcher: Launcher | None = None
        self._cleanup = ExitStack()
        self._cancelled = False
        self._guards: list[str] = []

    def __enter__(self) -> "ProcessSandbox":
        with suppress(OSError):  # The first job reports it.
            self._open()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the child and remove its folder. A later job gets a new launcher."""
        self._launcher = None
        self._cleanup.close()

    def cancel(self) -> None:
        """Make the running job and all later ones raise `SandboxError`."""
        self._cancelled = True

    def missing_guards(self) -> list[str]:
        """Start an idle child, and see which guards it really gets."""
        try:
            self.run(Job("idle", "idle.py", [""]))
        except SandboxError as error:
            return [BROKEN(reason=error)]
        return [NO_GUARD(what=_GUARDED[name]()) for name in _GUARDED if name not in self._guards]

    def reply_to(self, job: Job) -> Reply:
        token = os.urandom(8).hex().encode()
        order = b"%b %d\n%b" % (token, self._audited, job.to_json().encode())
        try:
            with tempfile.TemporaryFile(buffering=0) as answer:
                status, verdict = self._supervise(order, answer, job.screening)
                size = answer.seek(0, os.SEEK_END)
                answer.seek(0)
                lines = _own_lines(answer.read(min(size, FILE_LIMIT)), token)
        except OSError as error:
            raise SandboxError(repr(error)) from error
        self._guards += next(lines, b"").decode(errors="replace").split()
        reply = read_reply(lines)
        if reply.crash or (reply.done and reply.runs):
            return reply
        if status in (*_KILLED_FROM_OUTSIDE, EXIT_DISK_FAULT) or not reply.attempt:
            raise SandboxError(f"child process, exit status {status}")
        reply.crash = Crash(verdict or ("memory" if status == EXIT_NO_MEMORY else "died"))
        return reply

    def _open(self) -> Launcher:
        if self._launcher is None:
            folder = tempfile.TemporaryDirectory("", "hanoi-kit-", ignore_cleanup_errors=True)
            self._scratch = os.path.realpath(self._cleanup.enter_context(folder))
            self._launcher = DefaultLauncher(self._scratch)
            self._cleanup.callback(self._launcher.close)
        return self._launcher

    def _supervise(
        self, job: bytes, answer: IO[bytes], screening: bool
    ) -> tuple[int | None, str | None]:
        """Return the child's exit status, or else the reason why it had to be killed."""
        reusable = False
        try:
            launcher = self._open()
            self._guards = launcher.start(job, answer)
            ending = self._watch(
                launcher, answer, Watchdog(self._scratch, self._patience, screening)
            )
            reusable = _is_empty(self._scratch)
            return ending
        finally:
            if not reusable:
                self.close()

    def _watch(
        self, launcher: Launcher, answer: IO[bytes], watchdog: Watchdog
    ) -> tuple[int | None, str | None]:
        for polls in range(_MOST_POLLS):
            if self._cancelled:
                raise SandboxError("cancelled")
            if (status := launcher.wait(POLL_SECONDS)) is not None:
                return status, None
            size = os.fstat(answer.fileno()).st_size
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
    """The lines without their token. One that lacks it comes as an empty one, which is no JSON."""
    for line in io.BytesIO(data):
        if not line.endswith(b"\n") and token.startswith(line[: len(token)]):
            return  # The child was killed in the middle of a line.
        yield line[len(token) : -1] if line.startswith(token) else b""
