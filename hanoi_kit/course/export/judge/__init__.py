"""Pack the state after k moves as a problem for DOMjudge or Kattis.

`package/` holds all but the test data, in the legacy version of the problem package format.
"""

import stat
import zipfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from hanoi_kit.errors import InputError
from hanoi_kit.messages import Text
from hanoi_kit.puzzle import state_after

IN_THE_WAY = Text(
    "{path} is there already, and is no problem package from hanoi-kit. Choose another --out.",
    "{path} gibt es schon, und es ist kein Problem-Paket von hanoi-kit. Wähle ein anderes --out.",
)

_PACKAGE = Path(__file__).with_name("package")
_SIGNATURE = b"A problem package from hanoi-kit"
_SAMPLES = ((3, 7), (31, 16543))
_UNIX = 3


def write_problem(path: Path) -> None:
    if path.exists() and not _is_ours(path):
        raise InputError(IN_THE_WAY(path=path))
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = _SIGNATURE
        for name, text in _files():
            entry = zipfile.ZipInfo(name)  # Without a date, so that each export is the same.
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)


def _is_ours(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _SIGNATURE
    except zipfile.BadZipFile:
        return False


def _files() -> Iterator[tuple[str, str]]:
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
