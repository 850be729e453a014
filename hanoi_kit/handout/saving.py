"""Write files so that none is left half written, and none of a user's is lost."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from hanoi_kit.errors import input_error
from hanoi_kit.messages import tr
from hanoi_kit.terminal import say


def save_output(path: Path, data: bytes, marker: bytes) -> None:
    """Write a command's page or zip. Every output of that kind has `marker` in it.

    An earlier output is replaced, or set aside if it was edited. Any other file is refused.
    """
    if path.exists() and not path.is_file():
        path.write_bytes(data + seal(data))  # A device or a pipe holds nothing to lose.
        return
    old = path.read_bytes() if path.exists() else b""
    if old and marker not in old:
        raise input_error(
            "{path} is there already, and this command did not write it. Rename it, or write "
            "elsewhere.",
            path=path,
        )
    if path.is_symlink():
        path = path.resolve()
    with writing({path: data + seal(data)}):
        if old and not is_sealed(old):
            set_aside(path)


@contextmanager
def writing(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Write drafts, run the block, and only then put them in place: a full disk changes nothing."""
    drafts = {path: path.with_name(f".hanoi-kit-{os.urandom(8).hex()}") for path in files}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(files[path])
            except OSError as error:
                error.filename = str(path)  # The draft's name would tell the user nothing.
                raise
        yield
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def set_aside(path: Path) -> None:
    """Rename a user's file, and say so. With the ending .bak, nothing takes it for the original."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    kept = path.rename(next(name for name in names if not os.path.lexists(name)))
    with suppress(OSError):  # The new file must take its place even if nothing can be printed.
        say(tr("Your old file is now {file}.", file=kept))


def zipped(
    files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED, is_dated: bool = False
) -> bytes:
    """Without today's date, the same files give the same zip. One for a user to unpack has it."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name if is_dated else zipfile.ZipInfo(name), data, compression)
    return packed.getvalue()


def seal(data: bytes) -> bytes:
    """A last line for `data`, which no longer fits once the file is edited."""
    return f"<!-- {checksum(data)} -->\n".encode()


def is_sealed(data: bytes) -> bool:
    rest = data[: -len(seal(b""))]
    return data == rest + seal(rest)


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
