"""The life of one child: confine itself, have the probe do one job, end.

It reads a line with a token and whether to use the audit hook, and then the job. It writes the
names of its guards, and then the probe's reply. The token starts every line that it writes, which
tells them from what the student's code may write there.
"""

import os
import sys
from errno import EDQUOT, EIO, ENOSPC
from os import _exit, write
from typing import NoReturn

from hanoi_kit.probe.job import observe
from hanoi_kit.probe.protocol import Host, Job
from hanoi_kit.sandbox import audit
from hanoi_kit.sandbox.process import confinement
from hanoi_kit.sandbox.process.limits import EXIT_DISK_FAULT, EXIT_NO_MEMORY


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

    def end(self, tag: str, content: object = None) -> NoReturn:
        """Leave without running the student's exit handlers."""
        super().end(tag, content)
        _exit(0)

    def check_memory(self) -> None:
        confinement.check_memory()


def main() -> NoReturn:
    """Serve the job on stdin, and reply on stdout."""
    work(os.dup(0), os.dup(1))


def work(job_descriptor: int, reply_descriptor: int) -> NoReturn:
    """Do the job in the current folder, which is the only one that it may change."""
    try:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in range(3):
            os.dup2(nowhere, standard)
        os.close(nowhere)
        with open(job_descriptor, "rb") as source:
            token, audited = source.readline().split()
            job = Job.from_json(source.read())
        for name in os.environ.keys() - {"SYSTEMROOT"}:  # Windows needs it to load libraries.
            del os.environ[name]
        sys.dont_write_bytecode = True
        host = _ProcessHost(reply_descriptor, token)
        host.write(" ".join(confinement.confine()))
        if int(audited):
            audit.refuse_side_effects()
        observe(job, host)
    except MemoryError:
        _exit(EXIT_NO_MEMORY)
    finally:
        _exit(0)
