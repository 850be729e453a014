"""A process that has the kit loaded, and forks the children. It never sees a student's code.

Over the socket on its stdin it gets two descriptors, for the jobs and the reply. It answers with
the child's process id and later with its exit status. Anything that arrives in between, or the end
of the socket, kills the child. As it outlives even a grader that is killed, it has to tidy up.
"""

import importlib
import os
import select
import signal
import socket
import struct
import sys
from contextlib import suppress
from os import _exit

from hanoi_kit.sandbox.process.entry import prepare, work

assert sys.platform != "win32"

NUMBER = struct.Struct("i")


def main(scratch: str) -> None:
    """Serve in the folder `scratch`, and remove it at the end."""
    os.chdir(scratch)
    prepare()
    with suppress(OSError):
        _serve(socket.socket(fileno=0))
    try:
        os.rmdir(scratch)  # noqa: PTH106 (pathlib and shutil are slow to import)
    except OSError:
        importlib.import_module("shutil").rmtree(scratch, ignore_errors=True)
    _exit(0)


def _serve(grader: socket.socket) -> None:
    wakeup, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
    while True:
        message, descriptors, _, _ = socket.recv_fds(grader, 1, 2)
        if not message:
            return
        if not descriptors:  # This was the order to kill the last child, which has ended.
            continue
        if (child := os.fork()) == 0:
            signal.set_wakeup_fd(-1)
            os.close(wakeup)
            os.close(alarm)
            os.setpgid(0, 0)
            channel, reply = descriptors
            work(channel, reply, bell=channel)
        for descriptor in descriptors:
            os.close(descriptor)
        grader.sendall(NUMBER.pack(_supervise(child, grader, wakeup)))


def _supervise(child: int, grader: socket.socket, wakeup: int) -> int:
    """Wait until the child has ended, and return its exit status."""
    ended = status = 0
    try:
        grader.sendall(NUMBER.pack(child))
        while not ended and select.select([grader.fileno(), wakeup], [], [])[0] == [wakeup]:
            os.read(wakeup, 4096)
            ended, status = os.waitpid(child, os.WNOHANG)
    finally:
        with suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        if not ended:
            os.kill(child, signal.SIGKILL)
            _, status = os.waitpid(child, 0)
    return os.waitstatus_to_exitcode(status)
