"""What the sandbox needs from a way to start children, and how a clean Python is launched."""

import os
import sys
from pathlib import Path
from typing import IO, NamedTuple, Protocol

_KIT_PARENT = str(Path(__file__).absolute().parents[3])
_NEEDED_TO_START = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


class Usage(NamedTuple):
    cpu_seconds: float
    memory: int
    waiting: bool | None
    """Whether it is blocked rather than short of a processor; None if the system does not tell."""


class Launcher(Protocol):
    """Runs one child at a time."""

    def __init__(self, scratch: str) -> None:
        """`scratch` is the folder in which the children work."""

    def start(self, job: bytes, reply: IO[bytes]) -> list[str]:
        """Start a child, and return the names of the guards put on it from outside."""

    def wait(self, seconds: float) -> int | None:
        """Return the child's exit status, or None if it still runs after `seconds`."""

    def usage(self) -> Usage | None:
        """Measure the child, unless it has just ended."""

    def kill(self) -> None:
        """End the child and wait for that."""

    def close(self) -> None:
        """Leave no process behind."""


def python_command(module: str) -> list[str]:
    """Call `main` of a module of the kit, in a Python that knows only the standard library.

    Words added to the command become the arguments of `main`.
    """
    # On Windows a virtual environment's python.exe only launches the real one.
    python = getattr(sys, "_base_executable" if sys.platform == "win32" else "executable")
    program = (
        "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[1]];"
        f"from {module} import main; sys.path.pop(); main(*sys.argv[2:])"
    )
    return [python, "-S", "-s", "-X", "utf8", "-c", program, _KIT_PARENT]


def clean_environment() -> dict[str, str]:
    """The fixed hash seed makes sets iterate alike on every run; `-I` would ignore it."""
    kept = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    return {**kept, "PYTHONHASHSEED": "0"}
