"""The zips for a server that grades by itself: Gradescope's autograder, and a judge's problem.

`autograder/` holds the first one's scripts. `judge/` holds all of the problem but its test data, in
the legacy version of the problem package format.
"""

import io
import stat
import zipfile
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from random import Random

from hanoi_kit.config import SETTINGS_FILE, settings_to_json, with_seed
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.kit_copy import chardet_files, modules_for, with_catalogue
from hanoi_kit.handout.saving import save_output, seal
from hanoi_kit.puzzle import state_after

_UNIX = 3

_AUTOGRADER = Path(__file__).with_name("autograder")
SCRIPTS = ("setup.sh", "run_autograder", "autograde.py")

_ENTRIES = ("handout.check", "views.servers")
_AUTOGRADER_MARKER = b"run_autograder"
"""Every autograder of the kit lists this file."""

_PACKAGE = Path(__file__).with_name("judge")
_PROBLEM_MARKER = b"A problem package from hanoi-kit"
_SAMPLES = ((3, 7), (31, 16543))


def _write_zip(
    path: Path, files: Mapping[str, str | bytes], marker: bytes, scripts: Container[str] = ()
) -> None:
    """The entries have no date, so the same files give the same zip. `marker` is its comment."""
    packed, room = io.BytesIO(), len(seal(b""))
    with zipfile.ZipFile(packed, "w") as archive:
        # `save_output` appends a seal. A zip ends with its comment, so the seal goes in there.
        archive.comment = marker + b" " * room
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX  # Also on Windows, or the mode would be ignored.
            mode = 0o755 if name in scripts else 0o644
            entry.external_attr = (stat.S_IFREG | mode) << 16  # The upper 16 bits are for Unix.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    save_output(path, packed.getvalue()[:-room], marker)


def write_autograder(path: Path, settings: Settings, seed: int) -> None:
    _write_zip(path, _autograder_files(settings, seed), _AUTOGRADER_MARKER, SCRIPTS)


def _autograder_files(settings: Settings, seed: int) -> dict[str, str | bytes]:
    """The kit and the library that it reads files with go in, so the server needs only Python."""
    return {
        **{name: (_AUTOGRADER / name).read_text("utf-8") for name in SCRIPTS},
        SETTINGS_FILE: settings_to_json(with_seed(settings, seed), with_secrets=True),
        "seed.txt": f"{seed}\n",
        **with_catalogue(modules_for(_ENTRIES, {})),
        **chardet_files(),
    }


def write_problem(path: Path) -> None:
    _write_zip(path, dict(_problem_files()), _PROBLEM_MARKER)


def _problem_files() -> Iterator[tuple[str, str]]:
    for path in sorted(_PACKAGE.rglob("*.*")):
        if path.suffix in (".yaml", ".ini", ".tex", ".py"):  # pip leaves compiled files here.
            yield path.relative_to(_PACKAGE).as_posix(), path.read_text("utf-8")
    for group, cases in (("sample", _SAMPLES), ("secret", _secret_cases())):
        for n, k in cases:
            name = f"data/{group}/n{n:02}-k{k:010}"  # A judge runs them in the order of names.
            yield f"{name}.in", f"{n} {k}\n"
            yield f"{name}.ans", "".join(f"{peg}\n" for peg in state_after(n, k))


def _secret_cases() -> list[tuple[int, int]]:
    """The ends and the middle of the smallest and largest games, and one move for every n."""
    random = Random(0)
    cases = {(n, random.randrange(1, 2**n)) for n in range(2, 32)}
    for n in (2, 3, 30, 31):
        half = 2 ** (n - 1)
        cases |= {(n, k) for k in (1, half - 1, half, half + 1, 2**n // 3, 2**n - 2, 2**n - 1)}
    return sorted(cases.difference(_SAMPLES))
