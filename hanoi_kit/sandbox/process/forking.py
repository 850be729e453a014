"""The fast launcher: a warm server forks each child."""

import os
import signal
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, suppress
from typing import IO

from hanoi_kit.sandbox.process import launching
from hanoi_kit.sandbox.process.launching import measure

assert sys.platform != "win32"

_PATIENCE_SECONDS = 120


class ForkingLauncher:
    def __init__(self, scratch: str) -> None:
        self._socket, theirs = socket.socketpair()
        self._child = 0
        with theirs, ExitStack() as on_failure:
            on_failure.enter_context(self._socket)
            self._server = subprocess.Popen(
                [*launching.python_command("hanoi_kit.sandbox.process.fork_server"), scratch],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env=launching.clean_environment(),
                start_new_session=True,  # Ctrl-C reaches only the grader, which then tidies up.
            )
            on_failure.pop_all()

    def start(self, job: bytes, reply: IO[bytes]) -> list[str]:
        reading, writing = os.pipe()
        with os.fdopen(writing, "wb") as pipe:
            try:
                socket.send_fds(self._socket, [b"+"], [reading, reply.fileno()])
            finally:
                os.close(reading)
            pipe.write(job)
        self._child = self._receive(_PATIENCE_SECONDS)
        return []

    def wait(self, seconds: float) -> int | None:
        with suppress(TimeoutError):
            status, self._child = self._receive(seconds), 0
            return status
        return None

    def usage(self) -> launching.Usage | None:
        return measure(self._child)

    def kill(self) -> None:
        self._socket.sendall(b"-")
        self._receive(_PATIENCE_SECONDS)
        self._child = 0

    def close(self) -> None:
        try:
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.settimeout(_PATIENCE_SECONDS)
            while self._socket.recv(8):  # It ends when the fork server does.
                pass
        except OSError:
            self._server.kill()
        finally:
            self._socket.close()
        if self._server.wait() and self._child:
            with suppress(OSError):  # Only Linux ends the child along with the fork server.
                os.kill(self._child, signal.SIGKILL)

    def _receive(self, seconds: float) -> int:
        self._socket.settimeout(seconds)
        if not (data := self._socket.recv(4)):
            raise ConnectionError("the fork server has ended")
        number: int = struct.unpack("i", data)[0]
        return number
