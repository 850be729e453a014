"""Grading, side by side with one plain pytest process for each right submission.

Usage: grading.py [messy] [right] [check] [wasm] [large]    (by default the first three)

- messy: 200 submissions, 40% of whose files are messy samples.
- right: 200 right submissions.
- check: one right submission.
- wasm: both classes in WebAssembly, as on Windows and macOS.
- large: 2,000 right submissions.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from _samples import samples
from _timing import KIT, medians, seconds

from hanoi_kit.exercises import BUILT_IN

ROOT = Path(__file__).parents[1]
CLASS_SIZE, MESSY_SHARE = 200, 0.4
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


class Answer(NamedTuple):
    file: Path
    is_right: bool = True


def answers() -> tuple[dict[str, list[Answer]], dict[str, list[Answer]]]:
    """For each task the model answer with the tidy samples that pass, and the messy samples."""
    tidy = {task: [Answer(ROOT / "solutions" / f"{task}.py")] for task in BUILT_IN}
    messy = defaultdict(list)
    for case in samples():
        task, folder = case["task"], case["folder"]
        answer = Answer(folder / f"{task}.py", case["verdict"] == "pass")
        if "share" in case:
            messy[task].append(answer)
        # The baseline cannot import a file whose try-out code or type hint fails.
        # Helpers are not copied.
        elif "warning" in case or case["case"].endswith("names-own-class"):
            continue
        elif answer.is_right and len([*folder.iterdir()]) == 1:
            tidy[task].append(answer)
    return tidy, messy


def write_class(folder: Path, size: int, messy_share: float = 0) -> int:
    """Make every file differ from all others, and return how many students have only right ones."""
    tidy, messy = answers()
    with_mistakes = set()
    for task in BUILT_IN:
        drawn = Random(task).sample(range(size), round(messy_share * size))
        instead = {number: messy[task][i % len(messy[task])] for i, number in enumerate(drawn)}
        for number in range(size):
            answer = instead.get(number) or tidy[task][number % len(tidy[task])]
            file = folder / f"student-{number:04}" / f"{task}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b"%b\nSTUDENT = %d\n" % (answer.file.read_bytes(), number))
            if not answer.is_right:
                with_mistakes.add(number)
    return size - len(with_mistakes)


def pytest_command(student: Path) -> list[str]:
    test = student / "test_all.py"
    test.write_text(BASELINE)
    return [*PYTEST, str(test)]


@cache
def pytest_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(CORES) as pool:
        write_class(Path(folder), CLASS_SIZE)
        commands = [*map(pytest_command, Path(folder).iterdir())]
        started = time.perf_counter()
        list(pool.map(seconds, commands))
        return time.perf_counter() - started


def grade(
    folder: Path, perfect: int, sandbox: str = "auto", watch_memory: bool = False
) -> tuple[float, int]:
    """Return the seconds and peak bytes of `grade`, which must give `perfect` full marks."""
    out = folder.with_name(f"{folder.name}-{sandbox}")
    started, peak = time.perf_counter(), 0
    command = [KIT, "grade", str(folder), "--out", str(out), "--seed", "0"]
    command += ["--sandbox", sandbox]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.05)
    elapsed = time.perf_counter() - started
    students = json.loads((out / "results.json").read_text("utf-8"))["students"]
    marks = [student["points"] for student in students]
    if None in marks or marks.count(20) != perfect:
        tasks = (task for student in students for task in student["tasks"])
        faults = [task["findings"] for task in tasks if task["points"] is None]
        sys.exit(f"Expected {perfect} full marks, got {marks.count(20)} and the faults {faults}.")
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


def whole_class(folder: Path, messy_share: float) -> str:
    perfect = write_class(folder, CLASS_SIZE, messy_share)
    (ours, _), (again, _) = grade(folder, perfect), grade(folder, perfect)
    theirs = pytest_seconds()
    ratio = f"{theirs / ours:.2f} times as fast"
    return f"grade {ours:.1f} s, pytest {theirs:.1f} s: {ratio}; regrade {again:.1f} s"


def in_webassembly(folder: Path) -> str:
    seconds([KIT, "doctor", "--sandbox", "wasm"])  # The first run builds the sandbox.
    figures = []
    for name, share in (("messy", MESSY_SHARE), ("right", 0)):
        perfect = write_class(folder / name, CLASS_SIZE, share)
        (native, _), (wasm, _) = (grade(folder / name, perfect, it) for it in ("native", "wasm"))
        figures.append(f"{name} {wasm:.1f} s, {wasm / native:.2f} times as long as natively")
    return "; ".join(figures)


def one_check(folder: Path) -> str:
    write_class(folder, 2)
    ours, theirs = sorted(folder.iterdir())
    times = medians({"check": [KIT, "check", str(ours)], "pytest": pytest_command(theirs)}, 15)
    figures = ", ".join(f"{name} {median * 1000:.0f} ms" for name, median in times.items())
    return f"{figures}: {times['check'] / times['pytest']:.2f} times as long"


def large_class(folder: Path) -> str:
    (small, small_peak), (large, peak) = (
        grade(folder / str(size), write_class(folder / str(size), size), watch_memory=True)
        for size in (CLASS_SIZE, 10 * CLASS_SIZE)
    )
    memory = f"peak {peak / 10**6:.0f} MB in all processes, against {small_peak / 10**6:.0f} MB"
    return f"grade {large:.1f} s: {large / small:.1f} times as long as {CLASS_SIZE}; {memory}"


MEASUREMENTS = {
    "messy": lambda folder: whole_class(folder, MESSY_SHARE),
    "right": lambda folder: whole_class(folder, 0),
    "check": one_check,
    "wasm": in_webassembly,
    "large": large_class,
}


def main() -> None:
    chosen = sys.argv[1:] or ["messy", "right", "check"]
    if not MEASUREMENTS.keys() >= set(chosen):
        sys.exit(__doc__)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    print(f"Python {sys.version.split()[0]}, {CORES} cores")
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)  # The baseline has no guards, and one sample writes a file.
            print(f"{name:7}", MEASUREMENTS[name](Path(folder, name)), flush=True)
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
