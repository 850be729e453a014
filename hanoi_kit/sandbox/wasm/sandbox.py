"""The sandbox that hands each job to a `machine`, and watches its files meanwhile."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import ExitStack, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import IO, Any

from platformdirs import user_cache_path

from hanoi_kit.messages import Text
from hanoi_kit.sandbox.child.protocol import Crash, Job
from hanoi_kit.sandbox.interface import Sandbox, folder_size, new_folder, require_room
from hanoi_kit.sandbox.limits import FOLDER_LIMIT, MOST_POLLS, POLL_SECONDS
from hanoi_kit.sandbox.process import launching
from hanoi_kit.sandbox.reply import Reply, SandboxError, read_reply
from hanoi_kit.terminal import cause_of

PREPARING = Text("Preparing the sandbox. This happens once, and takes about a minute")
NOT_INSTALLED = Text("{package} is not installed, or does not exist for this kind of computer")

CALL_FUEL = 30 * 10**9
"""One call or top-level statement may burn this much. A unit is about one instruction."""
SCREENING_FUEL = 25 * 10**8
JOB_FUEL = 300 * 10**9

_PACKAGES = ("wasmtime", "componentize_py")
_POLLS_PER_DOT = 20
_first_start, _is_built = Lock(), Event()


class WasmSandbox(Sandbox):
    """It runs one job at a time. Each thread needs its own, and others may only call `cancel`."""

    has_newest_python = True

    def __init__(self) -> None:
        self._machine: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()

    def close(self) -> None:
        self._machine, self.is_used = None, False
        self._cleanup.close()

    def renew(self) -> None:
        self.is_used = False

    def missing_guards(self) -> list[str]:
        return []

    def reply_to(self, job: Job) -> Reply:
        try:
            return self._ask(job)
        except BaseException as error:
            self.close()
            if isinstance(error, OSError):
                raise SandboxError(cause_of(error)) from None
            raise

    def byte_code(self, sources: Mapping[str, str]) -> dict[str, bytes]:
        """Have the guest's Python make a .pyc file of each source. Nothing of them is run."""
        try:
            self._order("byte_code", sources)
        except OSError as error:
            raise SandboxError(cause_of(error)) from None
        compiled = self._next_message(lambda _: None)
        return {path: bytes.fromhex(digits) for path, digits in compiled.items()}

    def _order(self, method: str, *arguments: object) -> IO[bytes]:
        orders = (self._machine or self._start()).stdin
        assert orders
        orders.write(f"{json.dumps([method, *arguments])}\n".encode())
        orders.flush()
        return orders

    def _ask(self, job: Job) -> Reply:
        fuel = SCREENING_FUEL if job.screening else int(CALL_FUEL * job.patience)
        is_new = not self.is_used
        orders = self._order("run", job.to_json(), is_new, self.is_audited, fuel, JOB_FUEL)

        def watch_files(_: int) -> None:
            if folder_size(self._scratch) > FOLDER_LIMIT:
                orders.close()

        ending, lines = self._next_message(watch_files)
        if orders.closed:
            ending = "output"
            self.close()
        reply = read_reply(lines.split("\n") if lines else [])
        if '"OSError"' in lines:  # If the student's code failed to write, the disk may be full.
            require_room()
        self.is_used = self._may_share and ending == "done" and reply.done
        if not (reply.crash or (reply.done and reply.runs)):
            if not reply.attempt:
                raise SandboxError(f"the guest did not start: {ending}")
            reply.crash = Crash("tampered" if ending == "done" else ending)
        return reply

    def _start(self) -> "subprocess.Popen[bytes]":
        # Until a guest is in the cache, one machine starts at a time, or each would build one.
        with nullcontext() if _is_built.is_set() else _first_start:
            machine = self._launch()
            if self._next_message(lambda _: None) == "building":
                print(PREPARING(), end=" ", file=sys.stderr, flush=True)
                try:
                    self._next_message(_show_progress)
                finally:
                    print(file=sys.stderr)
            _is_built.set()
        return machine

    def _launch(self) -> "subprocess.Popen[bytes]":
        self._scratch = self._cleanup.enter_context(new_folder())
        command = launching.python_command("hanoi_kit.sandbox.wasm.machine", _libraries())
        # The build's own temporary files then go away with the folder, however it ends.
        temporary = dict.fromkeys(("TMPDIR", "TMP"), self._scratch)
        self._machine = machine = subprocess.Popen(
            [*command, self._scratch, *map(str, cache_homes()), self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, **temporary, "PYTHONPATH": ""},
            creationflags=launching.DETACHED,
            start_new_session=True,  # Ctrl-C reaches only the grader, which then tidies up.
        )
        self._messages: SimpleQueue[bytes] = SimpleQueue()
        # A thread reads, as Windows cannot wait for a pipe with a time limit.
        reader = Thread(target=_forward, args=(machine.stdout, self._messages), daemon=True)
        reader.start()
        self._cleanup.callback(_end, machine, reader)
        return machine

    def _next_message(self, meanwhile: Callable[[int], None]) -> Any:
        assert self._machine
        assert self._machine.stderr
        for polls in range(MOST_POLLS):
            if self._is_cancelled:
                raise SandboxError("cancelled")
            try:
                line = self._messages.get(timeout=POLL_SECONDS)
            except Empty:
                meanwhile(polls)
                continue
            if line.endswith(b"\n"):
                return json.loads(line)
            said = self._machine.stderr.read().decode(errors="replace").strip()
            raise SandboxError(said.rpartition("\n")[2] or f"exit status {self._machine.wait()}")
        raise SandboxError("no progress")


def cache_homes() -> list[Path]:
    """The user's cache, and a folder to use if that is read-only."""
    user = "own" if sys.platform == "win32" else os.getuid()
    spare = Path(tempfile.gettempdir(), f"hanoi-cache-{user}")
    return [user_cache_path("hanoi-kit", appauthor=False), spare]


def _libraries() -> list[str]:
    """The machine's Python starts bare, so it has to be told where its packages are."""
    folders = []
    for package in _PACKAGES:
        if not ((found := find_spec(package)) and found.origin):
            raise SandboxError(NOT_INSTALLED(package=package))
        folders.append(str(Path(found.origin).parents[1]))
    return folders


def _forward(output: IO[bytes], messages: "SimpleQueue[bytes]") -> None:
    for line in output:
        messages.put(line)
    messages.put(b"")


def _end(machine: "subprocess.Popen[bytes]", reader: Thread) -> None:
    with suppress(OSError), machine:  # That closes its pipes and waits for it.
        machine.kill()
        reader.join()


def _show_progress(polls: int) -> None:
    if polls % _POLLS_PER_DOT == 0:
        print(".", end="", file=sys.stderr, flush=True)
