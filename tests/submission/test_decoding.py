import hashlib
import struct
import sys
import zipfile
import zlib

import pytest

from tests.submission.making import HANOI, flag_ids, notebook, work, zipped

TEXT = "# Größe für Türme\n" + HANOI


@pytest.mark.parametrize(
    "data",
    [
        *map(TEXT.encode, ("cp1252", "mac-roman", "utf-8-sig", "utf-16", "utf-32")),
        *map(TEXT.encode, ("utf-16-le", "utf-16-be")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "\r\r\n")),
        TEXT.replace("    ", "\xa0 \xa0 ").encode(),
        TEXT.replace("    ", "\xa0 \xa0 ").encode("cp1252"),
        TEXT.replace("def", "d\u200bef").encode(),
    ],
    ids=range(13),
)
def test_every_way_of_saving_gives_the_same_text_and_one_warning(hand_in, data):
    file = work(hand_in({"hanoi.py": data})).file
    assert (file.text, file.sha256) == (TEXT, hashlib.sha256(data).hexdigest())
    assert [(found.id, found.severity) for found in file.warnings] == [("file-encoding", "warning")]


def test_the_warning_names_the_line_of_an_invisible_character(hand_in):
    assert work(hand_in({"hanoi.py": "a = 1\r\n\r\nb\xa0= 2\r\n"})).file.warnings[0].line == 3


@pytest.mark.parametrize(
    ("declared", "actual", "comment"),
    [
        ("latin-1", "utf-8", "Größe"),
        *(
            (name, "cp1252", "„Größe“ – für")
            for name in ("utf-8", "nonsense", "hex", "unicode_escape")
        ),
    ],
)
def test_a_coding_line_that_is_untrue_does_no_harm(hand_in, declared, actual, comment):
    text = f"#!python\n# -*- coding: {declared} -*-\n# {comment}\n"
    assert work(hand_in({"hanoi.py": text.encode(actual)})).file.text == text


def test_what_only_ipython_understands_becomes_comments(hand_in):
    cells = [
        "%pip install x\n!ls (\nfiles = !ls\nlen?\npip install hanoi-kit",
        "%%bash\nrm -r x",
        "%%time\n" + HANOI,
        'if x:\n    %time f()\nrest = (7\n    % 4)\ntext = """\n%s\n"""',
    ]
    text = work(hand_in({"hanoi.ipynb": notebook(*cells)})).file.text
    compile(text, "hanoi.ipynb", "exec")
    assert HANOI in text
    assert 'rest = (7\n    % 4)\ntext = """\n%s\n"""' in text


@pytest.mark.parametrize("content", ["", "{", "[]", '{"cells": [1]}', "[" * 100_000], ids=range(5))
def test_a_broken_notebook_is_flagged(hand_in, content):
    assert flag_ids(hand_in({"hanoi.ipynb": content})) == ["broken-notebook"]


@pytest.mark.parametrize("encoding", [None, "utf-8", "cp850"])
@pytest.mark.parametrize("name", ["Türme.py", "Größe.py", "Søren.py", "René.py", "Übung.py"])
def test_umlauts_survive_every_zip_encoding(hand_in, encoding, name):
    submission = hand_in({"a.zip": zipped({name: HANOI}, encoding=encoding)})
    assert work(submission).file.path == f"a.zip/{name}"


@pytest.mark.parametrize("name", ["Tu\u0308rme.py", "T├╝rme.py", "Tu╠êrme.py"])
def test_names_from_macos_and_from_careless_unpacking_are_repaired(hand_in, name):
    assert work(hand_in({name: HANOI})).file.path == "Türme.py"


@pytest.mark.skipif(sys.version_info < (3, 12), reason="zipfile reads the field from 3.12 on")
def test_a_zips_unicode_field_beats_its_mangled_name(hand_in):
    name = "Łoś.py".encode()
    info = zipfile.ZipInfo("_o_.py")
    timestamp = struct.pack("<HHB", 0x5455, 1, 0)
    info.extra = (
        timestamp + struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"_o_.py")) + name
    )
    assert work(hand_in({"a.zip": zipped({info: HANOI})})).file.path == "a.zip/Łoś.py"
