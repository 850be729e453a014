"""The launcher for systems that cannot fork: a new Python for each child."""

import subprocess
import sys
from contextlib import ExitStack, suppress
from typing import IO

from hanoi_kit.sandbox.process import launching

if sys.platform == "win32":
    from hanoi_kit.sandbox.process.windows import JobObject

    # Even a hidden console would be a second process, which the job object forbids.
    _FLAGS = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    from hanoi_kit.sandbox.process.launching import measure

    _FLAGS = 0


class SpawningLauncher:
    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._cleanup = ExitStack()

    def start(self, job: bytes, reply: IO[bytes]) -> list[str]:
        self.close()
        self._child = subprocess.Popen(
            launching.python_command("hanoi_kit.sandbox.process.child"),
            stdin=subprocess.PIPE,
            stdout=reply,
            stderr=subprocess.DEVNULL,
            cwd=self._scratch,
            env=launching.clean_environment(),
            creationflags=_FLAGS,
            start_new_session=True,
        )
        self._cleanup.callback(self.kill)
        guards: list[str] = []
        if sys.platform == "win32":
            self._job = JobObject(self._child.pid)
            self._cleanup.callback(self._job.close)
            guards += ["job-object"] if self._job.holds else []
        # Only now does the child get its job, so no student code runs outside the job object.
        assert self._child.stdin is not None
        with self._child.stdin as pipe:
            pipe.write(job)
        return guards

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._child.wait(seconds)
        return None

    def usage(self) -> launching.Usage | None:
        if sys.platform == "win32":
            return self._job.measure()
        else:  # noqa: RET505 (mypy needs the branch)
            return measure(self._child.pid)

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()

    def close(self) -> None:
        self._cleanup.close()
