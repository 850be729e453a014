"""What is harmless costs nothing."""

import sys

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.grader import Grader
from hanoi_kit.grading.settings import Settings
from hanoi_kit.submission import read_submission

SEGFAULT = (
    "import faulthandler as f; f._sigsegv(); __import__('ctypes').c_char.from_address(8).value"
)
TRY_OUT_CODE = {
    "input": "n = int(input('n? '))",
    "menu": "while True:\n try:\n  input()\n except:\n  print('again')",
    "sys.exit": "import sys; sys.exit(1)",
    "os._exit": "import os; os._exit(1)",
    "loop": "while True: pass",
    "many loops": "while True: pass\n" * 12,
    "raise": "raise ValueError('oops')",
    "keyboard": "raise KeyboardInterrupt",
    "recursion": "def again(): again()\nagain()",
    "20 MB": "print('x' * 20_000_000)",
    "flood": "while True: print('x' * 10_000)",
    "sleep": "import time; time.sleep(1000)",
    "long C call": "total = sum(range(10**12))",
    "blocked": "import threading; threading.Event().wait()",
    "segfault": SEGFAULT,
    "hoard": "hoard = []\nwhile True: hoard.append(bytes(10**6))",
    "hoard of crumbs": "hoard = [bytes(490 * 10**6)]\nhoard += map(float, range(10**9))",
    "other program": "import os; os.system('dir')",
    "missing package": "import colorama_that_is_not_installed",
}
LIBRARY = """
import abc, argparse, array, base64, bisect, collections, contextlib, copy, csv, dataclasses
import datetime, decimal, doctest, enum, fractions, functools, hashlib, heapq, inspect, io
import itertools, json, logging, math, operator, os, pathlib, pickle, platform, pprint, queue
import random, re, shutil, statistics, string, struct, sys, tempfile, textwrap, time, timeit
import traceback, typing, unicodedata, unittest, unittest.mock, uuid, warnings, weakref, zlib

T = typing.TypeVar("T")
SIZES: list[int] = [1, 2]

@dataclasses.dataclass(frozen=True, slots=True)
class Move(typing.Generic[T]):
    '''
    >>> Move(1).disc
    1
    '''
    disc: int
    later: "Move | None" = None

class Peg(enum.IntEnum):
    LEFT = enum.auto()

class Pair(typing.NamedTuple):
    source: Peg

class Tests(unittest.TestCase):
    def test_move(self):
        self.assertEqual(Move(1), copy.deepcopy(Move(1)))

logging.basicConfig(filename="debug.log", level=logging.DEBUG)
sys.stdout.reconfigure(encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="cp1252")
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent.parent))

def use_the_library():
    logging.info("%s", datetime.datetime.strptime("2024", "%Y") - datetime.datetime.now())
    assert decimal.Decimal(1) / 4 == fractions.Fraction(1, 4) == statistics.mean([0, 0.5])
    assert typing.get_type_hints(Move)["disc"] is int and Pair(Peg.LEFT).source == 1
    assert pickle.loads(pickle.dumps(Move(1))) == Move(1)
    assert zlib.decompress(zlib.compress(hashlib.sha256(b"").digest())) and uuid.uuid4()
    assert doctest.testmod(sys.modules[__name__]).failed == 0
    suite = unittest.defaultTestLoader.loadTestsFromTestCase(Tests)
    assert unittest.TextTestRunner().run(suite).wasSuccessful()
    with tempfile.TemporaryFile() as file:
        file.write(json.dumps("\\N{SNOWMAN}").encode("utf-16"))
    print(platform.system(), shutil.get_terminal_size(), timeit.timeit(int, number=1), os.times())
    warnings.warn("careful")
    traceback.print_stack()
    time.sleep(1)
"""


def warnings(task):
    assert task.status == "passed", task.findings
    return {finding.id for finding in task.findings}


@pytest.mark.parametrize("code", TRY_OUT_CODE.values(), ids=TRY_OUT_CODE)
@pytest.mark.usefixtures("each_back_end")
def test_try_out_code_earns_only_a_warning(grade, solution, impatient, code):
    assert warnings(grade(hanoi=solution("hanoi", before=code))["hanoi"]) == {"top-level-code"}


@pytest.mark.usefixtures("each_back_end")
def test_each_fatal_statement_is_named(grade, solution):
    result = grade(hanoi=solution("hanoi", f"{SEGFAULT}\nx = 1\nb'x' * 2**30"))["hanoi"]
    assert (result.points, [finding.line for finding in result.findings]) == (6, [1, 3])


@pytest.mark.usefixtures("each_back_end")
def test_try_out_code_that_keeps_all_the_memory(grade, solution):
    hoard = "hoard = []\ntry:\n while True: hoard.append(bytes(10**5))\nexcept MemoryError: pass"
    text = solution("hanoi", inside="bytes(10**6)", after=hoard)
    assert grade(hanoi=text)["hanoi"].status == "passed"


@pytest.mark.skipif(sys.platform != "linux", reason="imitates macOS on Linux")
def test_memory_is_checked_where_the_kernel_sets_no_limit(grade, solution, first_in_child):
    first_in_child(
        "import types; from hanoi_kit.sandbox.process import entry as c; c._GUARDS.clear()\n"
        "c.sys = types.SimpleNamespace(platform='darwin')\n"
        "c.MEMORY_LIMIT = 60_000  # Linux counts in kilobytes."
    )
    result = grade(hanoi=solution("hanoi", "hoard = b'x' * 10**8"))["hanoi"]
    assert (result.points, [finding.line for finding in result.findings]) == (6, [1])


def test_fatal_try_out_code_in_and_after_a_helper(grade, solution):
    helper = f"{SEGFAULT}\nANSWER = 42\n"
    before = f"if True:\n    import tools\n    {SEGFAULT}\nANSWER = 1\nfrom tools import ANSWER"
    text = solution("hanoi", before, inside="assert ANSWER == 42")
    assert warnings(grade({"tools": helper}, hanoi=text)["hanoi"]) == {"top-level-code"}


@pytest.mark.usefixtures("each_back_end")
def test_standard_library_works(grade, solution):
    text = solution("zustand", LIBRARY, inside="if (n, k) == (2, 1): use_the_library()")
    assert warnings(grade(zustand=text)["zustand"]) == set()


def test_turtle_imports(grade, solution):
    pytest.importorskip("tkinter", exc_type=ImportError)
    assert warnings(grade(hanoi=solution("hanoi", "import turtle"))["hanoi"]) == set()


def test_future_annotations_reach_every_statement(grade, solution):
    text = solution("hanoi", "from __future__ import annotations\ndef unused(x: Later): ...")
    assert warnings(grade(hanoi=text)["hanoi"]) == set()


@pytest.mark.usefixtures("each_back_end")
def test_any_finite_printing_is_fine(grade, solution):
    text = solution("zustand", inside="print('\\u2588\\ud800' * 50_000)")
    assert warnings(grade(zustand=text)["zustand"]) == set()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("    ", "\xa0" * 4).encode(),
    ],
    ids=["cp1252", "utf-16", "bom", "crlf", "no-break spaces"],
)
def test_files_as_editors_save_them(sandbox, solution, tmp_path, save):
    folder = tmp_path / "Jörg Müller"
    folder.mkdir()
    (folder / "hanoi.py").write_bytes(save(solution("hanoi", "print('Türme für 5 €')")))
    report = Grader(sandbox, Settings(BUILT_IN, ("hanoi",)), 0, tutor).grade(
        read_submission(folder, BUILT_IN)
    )
    assert warnings(report.tasks[0]) <= {"file-encoding"}


@pytest.mark.parametrize(
    "code",
    ["n > 9 or input('Enter')", "import os; os.system('cls')", "__import__('os').system('clear')"],
)
@pytest.mark.usefixtures("each_back_end")
def test_a_pause_or_a_cleared_screen_is_no_mistake(grade, solution, code):
    assert warnings(grade(hanoi=solution("hanoi", inside=code))["hanoi"]) == set()
