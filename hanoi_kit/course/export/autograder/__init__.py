"""Pack the zip that Gradescope takes as an autograder. Its scripts lie in this folder."""

import io
import stat
import time
import zipfile
from pathlib import Path

import chardet

from hanoi_kit.config import SETTINGS_FILE, settings_to_json
from hanoi_kit.errors import InputError
from hanoi_kit.grader.settings import Settings
from hanoi_kit.handout.kit_copy import modules_for
from hanoi_kit.messages import Text

IN_THE_WAY = Text(
    "{path} is there already, and is no autograder from hanoi-kit. Choose another --out.",
    "{path} gibt es schon, und es ist kein Autograder von hanoi-kit. Wähle ein anderes --out.",
)

SCRIPTS = ("setup.sh", "run_autograder", "autograde.py")

_ENTRIES = ("handout.check", "views.gradescope")
_UNIX = 3


def write_autograder(path: Path, settings: Settings, seed: int) -> None:
    if path.exists() and not _is_autograder(path):
        raise InputError(IN_THE_WAY(path=path))
    packed = _pack(settings, seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packed)


def _is_autograder(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return {*SCRIPTS, SETTINGS_FILE}.issubset(archive.namelist())
    except zipfile.BadZipFile:
        return path.stat().st_size == 0


def _pack(settings: Settings, seed: int) -> bytes:
    """The kit and the library that it reads files with go in, so the server needs only Python."""
    library = Path(chardet.__file__).parent
    files = {
        **{name: Path(__file__).with_name(name).read_text("utf-8").encode() for name in SCRIPTS},
        SETTINGS_FILE: settings_to_json(settings).encode(),
        "seed.txt": f"{seed}\n".encode(),
        **{name: text.encode() for name, text in modules_for(_ENTRIES, {}).items()},
        **{
            path.relative_to(library.parent).as_posix(): path.read_bytes()
            for path in sorted(library.rglob("*"))
            if path.suffix in (".py", ".bin")  # What was compiled fits this computer only.
        },
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.create_system = _UNIX  # Also on Windows, or the mode would be ignored.
            entry.external_attr = (stat.S_IFREG | (0o755 if name in SCRIPTS else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
