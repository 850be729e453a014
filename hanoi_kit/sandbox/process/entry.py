"""The main program of a child: it confines itself, and then does one job after another.

It reads a line with a token and whether to use the audit hook, and then a line for each job. For
each job it writes the names of its guards and its reply, and then sends `BELL`. Each of its lines
starts with the token, which tells them apart from what the student's code may write there.
"""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from errno import EDQUOT, EIO, ENOSPC
from os import _exit, write
from typing import NoReturn

from hanoi_kit.sandbox import audit
from hanoi_kit.sandbox.child.job import OBJECTS_BETWEEN_COLLECTIONS, observe
from hanoi_kit.sandbox.child.protocol import Host, Job
from hanoi_kit.sandbox.limits import (
    BELL,
    EXIT_DISK_FAULT,
    EXIT_NO_MEMORY,
    FILE_LIMIT,
    MEMORY_LIMIT,
    TOTAL_CPU_SECONDS,
)

_MOST_OPEN_FILES = 32
_GUARDS: dict[str, Callable[[], None]] = {}


if sys.platform != "win32":
    import resource

    def _limit_resources() -> None:
        backstop = 2 * TOTAL_CPU_SECONDS
        for which, soft, hard in (
            (resource.RLIMIT_CORE, 0, 0),
            (resource.RLIMIT_FSIZE, FILE_LIMIT, FILE_LIMIT),
            (resource.RLIMIT_CPU, backstop, backstop + 1),
            (resource.RLIMIT_NPROC, 0, 0),
            (resource.RLIMIT_NOFILE, _MOST_OPEN_FILES, _MOST_OPEN_FILES),
            (resource.RLIMIT_AS, MEMORY_LIMIT, MEMORY_LIMIT),
        ):
            # The system refuses if a stricter limit holds already, and macOS does for memory.
            with suppress(ValueError):
                resource.setrlimit(which, (soft, hard))

    _GUARDS["limits"] = _limit_resources

if sys.platform == "linux":
    with suppress(ImportError):  # Python can be built without ctypes.
        from hanoi_kit.sandbox.process import linux

        _GUARDS["orphan"] = linux.die_with_parent
        _GUARDS["landlock"] = linux.restrict_files
        _GUARDS["seccomp"] = linux.restrict_system_calls


def prepare() -> None:
    """Make `confine` quick in the forks of this process, which must keep its current folder."""
    if sys.platform == "linux" and "landlock" in _GUARDS:
        linux.prepare()


def check_memory() -> None:
    """Stand in for the limit that macOS ignores. The watchdog may come too late to tell why."""
    if (
        sys.platform == "darwin"
        and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY_LIMIT
    ):
        raise MemoryError


def confine() -> list[str]:
    """Switch on every guard that this system has, and return their names. It cannot be undone."""
    active = []
    for name, guard in _GUARDS.items():
        with suppress(OSError):
            guard()
            active.append(name)
    return active


class _ProcessHost(Host):
    def __init__(self, descriptor: int, token: bytes) -> None:
        self._descriptor = descriptor
        self._token = token

    def write(self, line: str) -> None:
        data = b"%b%b\n" % (self._token, line.encode())
        try:
            while data:
                data = data[write(self._descriptor, data) :]
        except OSError as error:
            # The student's code may have closed the descriptor, but a full disk is not its fault.
            _exit(EXIT_DISK_FAULT if error.errno in (ENOSPC, EDQUOT, EIO) else 0)

    def end(self, tag: str, content: object = None) -> None:
        super().end(tag, content)
        if tag != "done":
            _exit(0)

    def check_memory(self) -> None:
        check_memory()


def main() -> NoReturn:
    """Take jobs from stdin, reply on stdout and send `BELL` on stderr."""
    work(os.dup(0), os.dup(1), os.dup(2))


def work(orders: int, reply: int, bell: int) -> NoReturn:
    """Work in the current folder, which is the only one that it may change."""
    try:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in range(3):
            os.dup2(nowhere, standard)
        os.close(nowhere)
        for name in os.environ.keys() - {"SYSTEMROOT"}:  # Windows needs it to load libraries.
            del os.environ[name]
        sys.dont_write_bytecode = True
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        with open(orders, "rb") as lines:
            token, audited = lines.readline().split()
            host, guards = _ProcessHost(reply, token), " ".join(confine())
            if int(audited):
                audit.refuse_side_effects()
            for line in lines:
                host.write(guards)
                observe(Job.from_json(line), host)
                write(bell, BELL)
    except MemoryError:
        _exit(EXIT_NO_MEMORY)
    finally:
        _exit(0)  # The student's exit handlers do not run.
