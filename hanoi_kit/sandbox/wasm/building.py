"""Build the guest, which is CPython for WebAssembly with the kit's child in it, and keep it.

Each build gets a folder of its own, which is never changed once its checksum is in it. So runs need
no lock: one that finds no whole build makes its own.
"""

import hashlib
import os
import shutil
import stat
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from wasmtime import Engine, wat2wasm
from wasmtime.component import Component

MACHINE_CODE, LIBRARY_FOLDER = "guest.cwasm", "library"
"""What a build leaves in its folder."""

_KIT = Path(__file__).parents[2]
_SOURCES = (
    "*.py",
    "locale/*.mo",
    "sandbox/__init__.py",
    "sandbox/audit.py",
    "sandbox/child/*.py",
    "sandbox/wasm/__init__.py",
    "sandbox/wasm/building.py",
    "sandbox/wasm/guest.py",
)
_INTERFACE = """
package hanoi:kit;

world child {
    import report: func(lines: string);
    export start: func(is-audited: bool);
    export observe: func(job: string);
    export byte-code: func(path: string, source: string) -> string;
}
"""
# componentize-py has no option for Python's hash seed, so each build would order sets in its own
# way. It does load extension modules before Python starts, and this one sets PYTHONHASHSEED to 0.
_FIXED_HASH_SEED = r"""
(module
    (@dylink.0 (mem-info (memory 17 0)) (needed "libc.so"))
    (import "env" "memory" (memory 0))
    (import "env" "__memory_base" (global $texts i32))
    (import "env" "setenv" (func $setenv (param i32 i32 i32) (result i32)))
    (data (global.get $texts) "0\00PYTHONHASHSEED\00")
    (func (export "__wasm_call_ctors")
        (drop (call $setenv
            (i32.add (global.get $texts) (i32.const 2)) (global.get $texts) (i32.const 1)))))
"""

_CHECKSUM = "checksum"
_KEPT_UNUSED_SECONDS = 7 * 24 * 60 * 60


def fingerprint() -> str:
    """It changes with the code that goes into the guest, and with the tools that build it."""
    tools = f"{version('wasmtime')} {version('componentize-py')}".encode()
    return hashlib.sha256(b"\0".join([tools, *_sources().values()])).hexdigest()[:16]


def build(engine: Engine, folder: Path) -> tuple[Path, Path]:
    """Work in an empty folder, and return the machine code and the library."""
    app = folder / "app"
    files = {
        **{f"hanoi_kit/{path}": content for path, content in _sources().items()},
        "seed.cpython-314-wasm32-wasi.so": bytes(wat2wasm(_FIXED_HASH_SEED)),
        "child.wit": _INTERFACE.encode(),
    }
    for path, content in files.items():
        (app / path).parent.mkdir(parents=True, exist_ok=True)
        (app / path).write_bytes(content)
    import_module("componentize_py").componentize(
        wit_path=[app / "child.wit"],
        worlds=["child"],
        python_path=[str(app)],
        app_name="hanoi_kit.sandbox.wasm.guest",
        output_path=folder / "guest.wasm",
        features=[],
        all_features=False,
        world_module=None,
        module_worlds=[],
        stub_wasi=False,
        import_interface_names=[],
        export_interface_names=[],
        full_names=False,
        intersect_world=None,
    )
    (app / MACHINE_CODE).write_bytes(Component.from_file(engine, folder / "guest.wasm").serialize())
    return app / MACHINE_CODE, app / LIBRARY_FOLDER


def _sources() -> dict[str, bytes]:
    paths = sorted(path for pattern in _SOURCES for path in _KIT.glob(pattern))
    return {path.relative_to(_KIT).as_posix(): path.read_bytes() for path in paths}


def whole_builds(homes: Sequence[Path], fingerprint: str) -> Iterator[Path]:
    """A build holds machine code, so one that is damaged or not the user's own is never run."""
    for home in filter(_is_private, homes):
        for build in sorted(home.glob(f"{fingerprint}-*")):
            if _is_whole(build):
                with suppress(OSError):
                    os.utime(build)
                yield build


def keep(parts: Sequence[Path], homes: Sequence[Path], fingerprint: str) -> Path:
    """Store a build in the first home that takes it."""
    for home in homes[:-1]:
        with suppress(OSError):
            return _store(parts, home, fingerprint)
    return _store(parts, homes[-1], fingerprint)


def _store(parts: Sequence[Path], home: Path, fingerprint: str) -> Path:
    home.mkdir(0o700, parents=True, exist_ok=True)
    if not _is_private(home):
        raise PermissionError(home)
    for old in home.glob("*-*"):
        with suppress(OSError):
            is_damaged = (old / _CHECKSUM).exists() and not _is_whole(old)
            if is_damaged or old.stat().st_mtime < time.time() - _KEPT_UNUSED_SECONDS:
                shutil.rmtree(old)
    build = Path(tempfile.mkdtemp(prefix=f"{fingerprint}-", dir=home))
    try:
        for part in parts:
            (shutil.copytree if part.is_dir() else shutil.copyfile)(part, build / part.name)
        # By way of another name, so that no other run can take half a checksum for damage.
        (unfinished := build / f"{_CHECKSUM}.new").write_bytes(_checksum(build))
        unfinished.replace(build / _CHECKSUM)
    except OSError:
        shutil.rmtree(build, ignore_errors=True)
        raise
    return build


def _is_whole(build: Path) -> bool:
    with suppress(OSError):
        return (build / _CHECKSUM).read_bytes() == _checksum(build)
    return False


def _checksum(build: Path) -> bytes:
    files = (path for path in sorted(build.rglob("*")) if path.is_file() and path.stem != _CHECKSUM)
    return b" ".join(b"%d" % zlib.crc32(path.read_bytes()) for path in files)


def _is_private(home: Path) -> bool:
    """On Windows, the cache and the temporary folder lie in the user's own profile."""
    with suppress(OSError):
        status = home.lstat()
        is_shared = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
        return sys.platform == "win32" or (status.st_uid == os.getuid() and not is_shared)
    return False
