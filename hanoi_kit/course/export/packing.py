"""Write a zip for a Linux server, and never over a file from elsewhere."""

import stat
import zipfile
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from pathlib import Path

from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text

IN_THE_WAY = Text(
    "{path} is there already, and is no earlier export of this kind. Choose another --out.",
    "{path} gibt es schon, und es ist kein früherer Export dieser Art. Wähle ein anderes --out.",
)

_UNIX = 3


def protect(path: Path, is_earlier_export: Callable[[zipfile.ZipFile], bool]) -> None:
    """Refuse a path at which something would be lost."""
    if not path.exists() or path.stat().st_size == 0:
        return
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if is_earlier_export(archive):
            return
    raise InputError(IN_THE_WAY(path=path))


def write_zip(
    path: Path, files: Mapping[str, str | bytes], scripts: Container[str] = (), comment: bytes = b""
) -> None:
    """The entries have no date, so the same files give the same zip."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = comment
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX  # Also on Windows, or the mode would be ignored.
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
