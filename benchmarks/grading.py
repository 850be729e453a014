"""Grading, side by side with one plain pytest process for each submission.

Usage: grading.py [class] [check] [mixed] [large]    (by default all but `large`)

- class: 200 distinct correct submissions. The aim: at least 3 times as fast as pytest.
- check: one submission. The aim: at most 1.25 times one pytest run.
- mixed: 200 submissions, a third of them with a mistake from tests/samples, graded twice.
- large: 2,000 submissions. The aim: about 10 times as long as 200, in under 300 MB.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

from _samples import samples
from _timing import KIT, medians, seconds

ROOT = Path(__file__).parents[1]
CLASS_SIZE = 200
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
BASELINE = """
import pytest
from hanoi_kit import Element, UngueltigerZug

def test_element():
    import element
    first, second = element.Element(1), element.Element(2)
    first.setze_naechstes(second)
    assert (first.gib_wert(), first.gib_naechstes()) == (1, second)

def test_turm():
    from turm import Turm
    tower = Turm()
    tower.lege_drauf(Element(1))
    with pytest.raises(UngueltigerZug):
        tower.lege_drauf(Element(2))

def test_hanoi():
    from hanoi import Hanoi
    game = Hanoi(5)
    game.hanoi(5, game.turm1, game.turm3, game.turm2)
    assert game.turm3.hoehe() == 5

def test_zustand():
    from zustand import zustand
    assert list(zustand(3, 7)) == [2, 2, 2]

def test_vier():
    from vier import zugzahl
    assert zugzahl(8) == 33
"""


def write_class(folder: Path, size: int) -> list[Path]:
    """Mix the model answers and the passing samples, and make every file differ from all others."""
    answers = {file.name: [file] for file in sorted(ROOT.glob("solutions/*.py"))}
    for case in samples():
        name = case["task"] + ".py"
        # The baseline cannot import a file whose try-out code fails, and helpers are not copied.
        is_alone = len(list(case["folder"].iterdir())) == 1 and "share" not in case
        if case["verdict"] == "pass" and "warning" not in case and is_alone:
            answers[name].append(case["folder"] / name)
    students = [folder / f"student-{number:04}" for number in range(size)]
    for number, student in enumerate(students):
        student.mkdir(parents=True)
        for name, files in answers.items():
            code = files[number % len(files)].read_bytes()
            (student / name).write_bytes(b"%b\nSTUDENT = %d\n" % (code, number))
    return students


def pytest_command(student: Path) -> list[str]:
    test = student / "test_all.py"
    test.write_text(BASELINE)
    return [*PYTEST, str(test)]


def grade(folder: Path, perfect: int, watch_memory: bool = False) -> tuple[float, int]:
    """Return the seconds and peak bytes of `grade`, which must give `perfect` full marks."""
    out = folder.with_name(f"{folder.name}-out")
    started, peak = time.perf_counter(), 0
    command = [KIT, "grade", str(folder), "--out", str(out), "--seed", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.05)
    elapsed = time.perf_counter() - started
    students = json.loads((out / "results.json").read_text("utf-8"))["students"]
    marks = Counter(student["points"] for student in students)
    if None in marks or marks[20] != perfect:
        sys.exit(f"Expected {perfect} full marks and no fault, got {marks}.")
    return elapsed, peak


def resident_bytes(pid: int) -> int:
    """The sum over a Linux process and its descendants. Shared pages count for each of them."""
    total = 0
    with suppress(OSError):
        process = Path(f"/proc/{pid}")
        total = int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        for listing in process.glob("task/*/children"):
            total += sum(resident_bytes(int(child)) for child in listing.read_text().split())
    return total


def whole_class(folder: Path) -> str:
    students = write_class(folder, CLASS_SIZE)
    (ours, _), (again, _) = grade(folder, CLASS_SIZE), grade(folder, CLASS_SIZE)
    commands = [pytest_command(student) for student in students]
    started = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(seconds, commands))
    theirs = time.perf_counter() - started
    ratio = f"{theirs / ours:.1f} times as fast"
    return f"grade {ours:.2f} s, pytest {theirs:.2f} s: {ratio}; regrade {again:.2f} s"


def one_check(folder: Path) -> str:
    ours, theirs = write_class(folder, 2)
    times = medians({"check": [KIT, "check", str(ours)], "pytest": pytest_command(theirs)}, 15)
    figures = ", ".join(f"{name} {median * 1000:.0f} ms" for name, median in times.items())
    return f"{figures}: {times['check'] / times['pytest']:.2f} times as long"


def mixed_class(folder: Path) -> str:
    wrong = write_class(folder, CLASS_SIZE)[::3]
    failing = (case for case in samples() if case["verdict"] != "pass")
    mistakes = [
        case["folder"] for case in failing if (case["folder"] / f"{case['task']}.py").exists()
    ]
    for student, mistake in zip(wrong, Random(0).sample(mistakes, len(wrong)), strict=True):
        shutil.copytree(mistake, student, dirs_exist_ok=True)
    elapsed, _ = grade(folder, CLASS_SIZE - len(wrong))
    again, _ = grade(folder, CLASS_SIZE - len(wrong))
    return f"grade {elapsed:.2f} s, with {len(wrong)} of {CLASS_SIZE} wrong; regrade {again:.2f} s"


def large_class(folder: Path) -> str:
    figures = []
    for size in (CLASS_SIZE, 10 * CLASS_SIZE):
        write_class(folder / str(size), size)
        figures.append(grade(folder / str(size), size, watch_memory=True))
    (small, _), (large, peak) = figures
    memory = f"peak {peak / 10**6:.0f} MB in all processes" if peak else "memory not measured"
    return f"grade {large:.1f} s: {large / small:.1f} times as long as {CLASS_SIZE}; {memory}"


MEASUREMENTS = {
    "class": whole_class,
    "check": one_check,
    "mixed": mixed_class,
    "large": large_class,
}


def main() -> None:
    chosen = sys.argv[1:] or ["class", "check", "mixed"]
    if not MEASUREMENTS.keys() >= set(chosen):
        sys.exit(__doc__)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    print(f"Python {sys.version.split()[0]}, {CORES} cores")
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            print(f"{name:6}", MEASUREMENTS[name](Path(folder, name)), flush=True)


if __name__ == "__main__":
    main()
