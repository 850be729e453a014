"""The process that runs guests, so that nothing which happens to one can reach the grader.

It reads a line for each job and writes a line for each reply, in JSON. Before the first reply it
writes "ready", and before that "building" if no guest is in the cache. When its input ends, it
writes what the running guest has reported so far, and exits.
"""

import json
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NoReturn

from wasmtime import Config, Engine, Store, WasiConfig, WasmtimeError, _ffi
from wasmtime.component import Component, Linker

from hanoi_kit.sandbox.child.protocol import MEGABYTE
from hanoi_kit.sandbox.limits import FILE_LIMIT, MEMORY_LIMIT
from hanoi_kit.sandbox.wasm import LIBRARY, SCRATCH, building
from hanoi_kit.sandbox.wasm.building import keep, whole_builds

_STACK_BYTES = 64 * MEGABYTE
"""Python frees a linked list by recursion, and the guest cannot tell how much stack is left."""
_FUEL_TO_START, _FUEL_TO_COMPILE = 10**9, 10**12
_FUEL_OF_A_REPORT = 200_000
"""The guest burns next to none while this process works for it."""
_WASI = "0.2.12"
"""Only under the version that wasmtime itself defines can single functions be replaced."""


class Machine:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._lines: list[str] = []
        self._last_guest = ExitStack()
        config = Config()
        config.consume_fuel = True
        # wasmtime wants this to be the larger one, even where nothing is asynchronous.
        _ffi.wasmtime_config_async_stack_size_set(config.ptr(), 2 * _STACK_BYTES)
        config.max_wasm_stack = _STACK_BYTES
        self._engine = Engine(config)
        self._linker = self._new_linker()

    def load(self, homes: Sequence[Path]) -> None:
        self._library = self._load_or_build(homes) / building.LIBRARY_FOLDER
        _say("ready")

    def _load_or_build(self, homes: Sequence[Path]) -> Path:
        fingerprint = building.fingerprint()
        for build in whole_builds(homes, fingerprint):
            with suppress(WasmtimeError):  # Another computer may have built it for its processor.
                self._load(build / building.MACHINE_CODE)
                return build
        _say("building")
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            machine_code, library = building.build(self._engine, Path(folder))
            self._load(machine_code)
            return keep([machine_code, library], homes, fingerprint)

    def _load(self, machine_code: Path) -> None:
        # Mapping the file would be quicker, but a school's disks often allow no code to run.
        self._component = Component.deserialize(self._engine, machine_code.read_bytes())

    def run(self, job: str, is_new: bool, is_audited: bool, call_fuel: int, job_fuel: int) -> None:
        """Each attempt may burn `call_fuel`, and all of them together `job_fuel`."""
        self._lines, self._size, self._ending = [], 0, "died"
        if is_new or any(self._work.iterdir()):
            self._start_guest(is_audited)
        self._call_fuel, self._job_fuel, self._fuel_granted = call_fuel, job_fuel, job_fuel
        self._store.set_fuel(job_fuel)
        try:
            self._call("observe", job)
            self._ending = "done"
        except WasmtimeError as trap:
            # Without threads, waiting for a lock could never end, so the C library traps.
            if self._store.get_fuel() == 0 or "pthread_cond_" in str(trap):
                self._ending = "clock"
        self.reply(self._ending)

    def byte_code(self, sources: dict[str, str]) -> None:
        self._start_guest(is_audited=False)
        self._store.set_fuel(_FUEL_TO_COMPILE)
        _say({path: self._call("byte-code", path, text) for path, text in sources.items()})

    def _start_guest(self, is_audited: bool) -> None:
        self._last_guest.close()
        folder = tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True)
        self._work = Path(self._last_guest.enter_context(folder), "work")
        self._work.mkdir()
        wasi = WasiConfig()  # It starts with no environment, no streams and no network.
        wasi.preopen_dir(str(self._library), LIBRARY, fs_mutable=False)
        wasi.preopen_dir(str(self._work), SCRATCH)
        self._store: Store = self._last_guest.enter_context(Store(self._engine))
        self._store.set_wasi(wasi)
        self._store.set_limits(memory_size=MEMORY_LIMIT)
        self._store.set_fuel(_FUEL_TO_START)
        self._guest = self._linker.instantiate(self._store, self._component)
        self._call("start", is_audited)

    def _call(self, name: str, *arguments: object) -> object:
        function = self._guest.get_func(self._store, name)
        assert function
        return function(self._store, *arguments)

    def reply(self, ending: str) -> None:
        """`ending` is "done" if the guest can take another job, and else the kind of crash."""
        _say([ending, "\n".join(self._lines)])

    def _new_linker(self) -> Linker:
        linker = Linker(self._engine)
        linker.add_wasip2()
        linker.allow_shadowing = True
        with linker.root() as root:
            root.add_func("report", self._report)
            # Waiting burns no fuel.
            with root.add_instance(f"wasi:clocks/monotonic-clock@{_WASI}") as clock:
                for name in ("subscribe-duration", "subscribe-instant"):
                    clock.add_func(name, lambda *_: self._stop("clock"))
            # A file that has lost its name could still grow, and nobody would see it.
            with root.add_instance(f"wasi:filesystem/types@{_WASI}") as files:
                files.add_func("[method]descriptor.unlink-file-at", self._put_aside)
                for name in ("rename-at", "link-at", "symlink-at", "create-directory-at"):
                    files.add_func(f"[method]descriptor.{name}", lambda *_: self._stop("tampered"))
        return linker

    def _report(self, _: object, lines: str) -> None:
        self._size += len(lines) + 1
        if self._size >= FILE_LIMIT:
            self._stop("tampered")
        self._lines.append(lines)
        self._job_fuel -= self._fuel_granted - self._store.get_fuel() + _FUEL_OF_A_REPORT
        self._fuel_granted = max(0, min(self._call_fuel, self._job_fuel))
        self._store.set_fuel(self._fuel_granted)

    def _put_aside(self, store: Any, folder: Any, name: str) -> str | None:
        """Move a file out of the guest's sight. Return WASI's name for an error, if any."""
        folder.drop(store)
        files = {file.name: file for file in self._work.iterdir()}
        if name not in files:
            return "no-entry"
        with suppress(PermissionError):  # Windows moves no open file, so that one stays in sight.
            files[name].replace(self._work.with_name(os.urandom(8).hex()))
        return None

    def _stop(self, ending: str) -> NoReturn:
        self._ending = ending
        raise WasmtimeError(ending)


def main(scratch: str, *homes: str) -> NoReturn:
    """Work in the folder `scratch`, and remove it at the end. `homes` are those of the cache."""
    machine = Machine(Path(scratch))
    threading.stack_size(2 * _STACK_BYTES)
    thread = ThreadPoolExecutor(max_workers=1)
    thread.submit(_or_exit, machine.load, [*map(Path, homes)])
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        thread.submit(_or_exit, getattr(machine, method), *arguments)
    with suppress(OSError):  # The grader may have been killed.
        machine.reply("died")
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)  # The guest may still be running.


def _or_exit(action: Callable[..., None], *arguments: object) -> None:
    try:
        action(*arguments)
    except BaseException as error:  # A panic in a Rust library is no `Exception`.
        print(" ".join(str(error).split()), file=sys.stderr, flush=True)
        os._exit(1)


def _say(message: object) -> None:
    print(f"{json.dumps(message)}\n", end="", flush=True)
