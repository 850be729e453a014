"""Made-up files, folders and archives."""

import io
import json
import tarfile
import warnings
import zipfile
from random import Random

import openpyxl

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.submission import find_work

HANOI = """\
from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n > 0:
            self.hanoi(n - 1, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n - 1, hilfe, ziel, quelle)
"""
OTHER_HANOI = HANOI.replace("n > 0", "n >= 1")
ELEMENT = "class Element:\n    def gib_wert(self):\n        return self._wert\n"
ZUGZAHL = "def zugzahl(n):\n    return n\n"


def work(submission, task="hanoi"):
    return find_work(submission, task, BUILT_IN)


def flag_ids(holder):
    return [flag.id for flag in holder.flags]


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def write_folder(root, files):
    """A path that ends in a slash makes a folder."""
    root.mkdir(exist_ok=True)
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (root / name).mkdir(exist_ok=True)
        else:
            (root / name).write_bytes(as_bytes(content))
    return root


def zipped(files, method=zipfile.ZIP_DEFLATED, encoding=None):
    """With an `encoding`, the names are stored in it and without the UTF-8 flag."""

    class Info(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            if encoding:
                return self.filename.encode(encoding), 0
            return super()._encodeFilenameFlags()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Duplicate name")
        for name, content in files.items() if isinstance(files, dict) else files:
            info = name if isinstance(name, zipfile.ZipInfo) else Info(name)
            archive.writestr(info, content, method)
    return packed.getvalue()


def tarred(files, packing=""):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{packing}") as archive:
        for name, content in files.items():
            info = name if isinstance(name, tarfile.TarInfo) else tarfile.TarInfo(name)
            info.size = len(as_bytes(content))
            archive.addfile(info, io.BytesIO(as_bytes(content)))
    return packed.getvalue()


def notebook(*sources):
    cells = [{"cell_type": "code", "source": text.splitlines(keepends=True)} for text in sources]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "class Turm:"}, *cells]})


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def typos(text, alphabet, count):
    """Copies of a text with two slips each, and the same ones in every run."""
    random = Random(0)
    for _ in range(count):
        copy = text
        for at in random.sample(range(len(text)), 2):
            copy = copy[:at] + random.choice(["", *alphabet]) + copy[at + random.randrange(3) :]
        yield copy
