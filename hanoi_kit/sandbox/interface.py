"""The sandbox as the grader sees it, and the temporary folder that each back end gives a child."""

import os
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from hanoi_kit.messages import Text
from hanoi_kit.sandbox.child.protocol import Job, Observation
from hanoi_kit.sandbox.limits import FILE_LIMIT
from hanoi_kit.sandbox.reply import Reply, Run, SandboxError, Seen

BROKEN = Text(
    "The code could not be run ({reason}). This is a fault of hanoi-kit or of this computer, not "
    "of the submission. Try again, or run `hanoi-kit doctor`."
)

MOST_RESTARTS = 6
IDLE_JOB = Job("idle", "idle.py", [""])

NO_TEMPORARY_FILE = Text(
    "no temporary file can be written: the disk is full or read-only, or `ulimit -f` is 0"
)
_DISK_BLOCK_BYTES = 4096


class Sandbox(ABC):
    """A back end lets a child do each job in a safe place, and ends the child if it runs away."""

    is_used = False
    """Whether the next job would run in a Python that an earlier job has used."""
    is_audited = True
    """`doctor` switches the audit hook off, to try the guards behind it."""
    has_newest_python = False
    """Whether it can run all that the workbench can, whichever Python the kit runs on."""
    is_shallow = False
    """Whether it ends a recursion sooner than the others do."""
    _may_share = False
    _is_cancelled = False

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def reply_to(self, job: Job) -> Reply:
        """Return a reply that is done or has a `crash`, or raise `SandboxError`."""

    @abstractmethod
    def missing_guards(self) -> list[str]:
        """A sentence for each thing that this sandbox cannot keep a student's code from."""

    def close(self) -> None:  # noqa: B027 (a back end may hold nothing)
        """Leave no process and no folder behind. A later job starts anew."""

    def cancel(self) -> None:
        """From another thread, make the running job and all later ones raise `SandboxError`."""
        self._is_cancelled = True

    def renew(self) -> None:  # noqa: B027 (a back end may have only one Python)
        """Give the next job a new Python."""

    @contextmanager
    def for_one_student(self) -> Iterator[None]:
        """Let the jobs in this block share a Python, as starting one takes longer than most."""
        self._may_share = True
        try:
            yield
        finally:
            self._may_share = False
            self.renew()

    def run(self, job: Job) -> list[Run]:
        """Return a `Run` for each of the job's sources, as far as the child got.

        If the child does not survive a call or a top-level statement, the job starts over and
        that one attempt counts as crashed, so that it costs nothing else. A `hasty` job does not
        start over after a fatal call: its last observation holds the crash.
        """
        for _ in range(1 + MOST_RESTARTS):
            reply = self._fair_reply(job)
            if reply.crash is None:
                return reply.runs
            if job.hasty and reply.runs:
                break
            # Skipping an import also skips the attempts inside it, so later numbers shift.
            earlier = [entry for entry in job.fatal if entry[0] < reply.attempt]
            job = job._replace(fatal=[*earlier, (reply.attempt, reply.crash)])

        runs = reply.runs or [Run()]
        if len(runs[-1].observations) < len(job.scripts):
            runs[-1].observations.append(Seen([Observation(crash=reply.crash)]))
        return runs

    def _fair_reply(self, job: Job) -> Reply:
        if self.is_used:
            with suppress(SandboxError):  # An earlier job may have spoilt that Python.
                return self.reply_to(job)
        return self.reply_to(job)


@contextmanager
def new_folder() -> Iterator[str]:
    try:
        home = tempfile.gettempdir()
    except FileNotFoundError:  # Python has tried to write in each of the usual places.
        raise OSError(0, NO_TEMPORARY_FILE()) from None
    with tempfile.TemporaryDirectory("", "hanoi-kit-", home, ignore_cleanup_errors=True) as folder:
        yield os.path.realpath(folder)


def folder_size(folder: str) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # A file may be removed at any moment.
                # Windows keeps the size of an open file out of its folder's listing.
                size += max(os.lstat(f"{parent}/{name}").st_size, _DISK_BLOCK_BYTES)
    return size


def require_room() -> None:
    """Raise the system's `OSError` if a file cannot be as large as a child's may be."""
    with tempfile.TemporaryFile() as file:
        file.write(bytes(FILE_LIMIT))
