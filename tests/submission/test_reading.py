import gzip
import io
import os
import re
import struct
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.submission import limits, read_submission
from hanoi_kit.submission.archives import list_archive
from hanoi_kit.submission.entries import Unreadable
from tests.submission.making import (
    HANOI,
    OTHER_HANOI,
    flag_ids,
    tarred,
    typos,
    work,
    write_folder,
    zipped,
)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
GOOD_ZIP = zipped({"hanoi.py": HANOI}, zipfile.ZIP_STORED)


def patched(archive, offset, form, value):
    """Change a field of the first entry in a zip's listing."""
    data = bytearray(archive)
    struct.pack_into(form, data, data.index(b"PK\1\2") + offset, value)
    return bytes(data)


def zip_link():
    info = zipfile.ZipInfo("hanoi.py")
    info.external_attr = 0o120777 << 16
    return zipped({info: "../secret.py"})


def tar_with(kind):
    info = tarfile.TarInfo("hanoi.py")
    info.type, info.linkname = kind, "../secret.py"
    return tarred({info: ""})


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth > 1 else GOOD_ZIP


UNGRADABLE = [
    ("a.zip", GOOD_ZIP[:100], "broken-archive", "damaged"),
    ("a.zip", b"", "broken-archive", "damaged"),
    ("a.zip", GOOD_ZIP.replace(b"quelle", b"QUELLE"), "broken-archive", "damaged"),
    ("a.tgz", tarred({"hanoi.py": HANOI}, "gz")[:60], "broken-archive", "damaged"),
    ("a.zip", patched(GOOD_ZIP, 8, "<H", 1), "encrypted", "password"),
    ("a.zip", patched(GOOD_ZIP, 10, "<H", 9), "unsupported-archive", "method"),
    ("a.zip", b"7z\xbc\xaf\x27\x1c\0", "unsupported-archive", "7z"),
    ("a.rar", b"Rar!\x1a\7\0", "unsupported-archive", "rar"),
    ("a.zip", zipped({"../hanoi.py": HANOI}), "unsafe-path", "leads out"),
    ("a.zip", zipped({"x/" * 600 + "hanoi.py": HANOI}), "unsafe-path", "1000 characters"),
    ("a.zip", zip_link(), "link", "not followed"),
    ("a.tar", tar_with(tarfile.SYMTYPE), "link", "not followed"),
    ("a.tar", tar_with(tarfile.FIFOTYPE), "unreadable", "ordinary"),
    ("a.zip", nested(limits.NESTING + 1), "too-deep", "limit of 4"),
    ("hanoi.py", b"#" * (limits.SOURCE_BYTES + 1), "too-large", "1 MB"),
    ("a.zip", patched(GOOD_ZIP, 24, "<I", 2**31), "too-large", "1 MB"),
    ("hanoi.pdf", b"%PDF", "not-python", "hanoi.pdf"),
    ("Hanoi.java", b"class Hanoi {}", "not-python", "Hanoi.java"),
    ("hanoi.docx", GOOD_ZIP, "not-python", "hanoi.docx"),
    ("film.mov", bytes(limits.SOURCE_BYTES + 1), "not-python", "film.mov"),
    ("a.zip", zipped({}), "empty", "no files"),
]


@pytest.mark.parametrize(("name", "data", "flag", "cause"), UNGRADABLE, ids=range(len(UNGRADABLE)))
def test_what_cannot_be_graded_is_flagged_with_the_cause(hand_in, name, data, flag, cause):
    submission = hand_in({name: data})
    assert (submission.sources, flag_ids(submission)) == ((), [flag])
    assert cause in submission.flags[0].message


@pytest.mark.parametrize(
    "packed", [GOOD_ZIP, tarred({"hanoi.py": HANOI}, "gz")], ids=["zip", "tar"]
)
def test_a_damaged_archive_is_read_or_flagged(hand_in, packed):
    for text in typos(packed.decode("latin-1"), "\0\1\xff", count=60):
        submission = hand_in({"a.zip": text.encode("latin-1")})
        assert submission.sources or submission.flags


def test_a_bad_file_does_not_hide_a_good_one(hand_in):
    submission = hand_in({"a.zip": b"PK\3\4", "hanoi.py": HANOI, "turm.pdf": "%PDF"})
    assert work(submission).file.text == HANOI
    assert flag_ids(submission) == ["broken-archive", "not-python"]


@pytest.mark.parametrize("content", [b"%PDF-1.7", b"{\\rtf1 class Hanoi:}", bytes(range(256))])
def test_a_renamed_document_counts_as_the_file_and_is_flagged(hand_in, content):
    submission = hand_in({"hanoi.py": content})
    assert (work(submission).file.path, flag_ids(submission)) == ("hanoi.py", ["not-python"])


@pytest.mark.parametrize(("body", "flags"), [("raise NotImplementedError", 1), ("return", 0)])
def test_a_document_is_flagged_only_beside_unwritten_code(hand_in, body, flags):
    code = (
        f'class Hanoi:\n  def hanoi():\n    {body}\nprint("Replace `raise NotImplementedError`.")\n'
    )
    assert flag_ids(hand_in({"hanoi.py": code, "scan.jpg": "…"})) == ["not-python"] * flags


def test_two_entries_with_one_path_are_flagged(hand_in):
    submission = hand_in({"a.zip": zipped([("hanoi.py", HANOI), ("hanoi.py", OTHER_HANOI)])})
    assert (work(submission).file.text, flag_ids(submission)) == (OTHER_HANOI, ["several-files"])


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_rare_zip_methods_are_read(hand_in, method):
    assert work(hand_in({"a.zip": zipped({"hanoi.py": HANOI}, method)})).file.text == HANOI


def test_a_single_packed_file_is_read(hand_in):
    assert work(hand_in({"hanoi.py.gz": gzip.compress(HANOI.encode())})).file.text == HANOI


def test_a_zip_that_lies_about_its_size_is_not_unpacked(hand_in):
    bomb = patched(zipped({"hanoi.py": bytes(5 * limits.MB)}, zipfile.ZIP_BZIP2), 24, "<I", 100)
    assert flag_ids(hand_in({"a.zip": bomb})) == ["broken-archive"]


@pytest.mark.parametrize(
    ("limit", "value", "extra", "flag"),
    [
        ("FILES", 5, {f"a{n}.py": "" for n in range(9)}, "too-many-files"),
        ("ENTRIES", 5, {"a.zip": zipped({f".git/{n}": "" for n in range(9)})}, "too-many-files"),
        ("ENTRIES", 5, {"a.tar": tarred({f".git/{n}": "" for n in range(9)})}, "too-many-files"),
        ("CODE_BYTES", 1000, {f"a{n}.py": "#" * 300 for n in range(9)}, "too-large"),
        ("READ_BYTES", 1000, {f"a{n}.txt": "#" * 300 for n in range(9)}, "too-large"),
        ("ARCHIVE_BYTES", 5000, {"a.tgz": tarred({"a": bytes(9000)}, "gz")}, "too-large"),
    ],
)
def test_a_limit_stops_the_reading_after_the_likeliest_file(
    hand_in, monkeypatch, limit, value, extra, flag
):
    monkeypatch.setattr(limits, limit, value)
    submission = hand_in(extra | {"hanoi.py": HANOI})
    assert (work(submission).file.text, flag_ids(submission)) == (HANOI, [flag])


def test_many_flags_of_a_kind_are_condensed(hand_in):
    flags = hand_in({f"{number}.zip": "" for number in range(50)}).flags
    assert len(flags) == 3
    assert "47 more" in flags[-1].message


@posix_only
def test_links_are_not_followed_and_pipes_not_opened(tmp_path):
    write_folder(tmp_path, {"secret/hanoi.py": HANOI, "abgabe/": ""})
    (tmp_path / "abgabe/hanoi.py").symlink_to(tmp_path / "secret/hanoi.py")
    (tmp_path / "abgabe/more").symlink_to(tmp_path / "secret")
    os.mkfifo(tmp_path / "abgabe/turm.py")
    submission = read_submission(tmp_path / "abgabe", BUILT_IN)
    assert (submission.sources, flag_ids(submission)) == ((), ["link", "link", "unreadable"])
    with pytest.raises(InputError, match="not an ordinary file"):
        read_submission(tmp_path / "abgabe/turm.py", BUILT_IN)


def test_a_file_that_the_system_refuses_is_flagged(hand_in, monkeypatch):
    real_open = Path.open

    def refusing(path, mode="r", *rest, **options):
        if mode == "rb":
            raise PermissionError(13, "Permission denied")
        return real_open(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", refusing)
    assert "Permission denied" in hand_in({"hanoi.py": HANOI}).flags[0].message


def test_an_archive_can_be_the_submission(tmp_path):
    write_folder(tmp_path, {"a.zip": GOOD_ZIP})
    assert work(read_submission(tmp_path / "a.zip", BUILT_IN)).file.path == "hanoi.py"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("nowhere", "does not exist"), ("empty", "is empty"), ("a.zip", "damaged"), ("x" * 999, "x")],
    ids=range(4),
)
def test_a_path_without_anything_to_read_is_an_input_error(tmp_path, name, cause):
    write_folder(tmp_path, {"empty/": "", "a.zip": GOOD_ZIP[:50]})
    with pytest.raises(InputError, match=cause):
        read_submission(tmp_path / name, BUILT_IN)


def test_the_manual_names_every_flag():
    root = Path(__file__).parents[2]
    rooms = [root / "hanoi_kit/submission", root / "hanoi_kit/course"]
    code = "".join(file.read_text("utf-8") for room in rooms for file in room.rglob("*.py"))
    ids = set(re.findall(r'(?:Flag|Unreadable|_Exhausted|cls)\(\s*"([a-z-]+)"', code))
    manual = (root / "docs/platforms.md").read_text("utf-8")
    assert "late" in ids
    assert {flag for flag in ids if f"`{flag}`" not in manual} == set()


def test_a_zip_with_a_huge_listing_is_refused_before_that_is_parsed(monkeypatch):
    packed = zipped({f"{n}{'x' * 900}": "" for n in range(1200)})
    monkeypatch.setattr("zipfile.ZipInfo", None)
    with pytest.raises(Unreadable, match="limit of 10"):
        list_archive(io.BytesIO(packed), "a.zip", 10)
