"""How often the tutor names and places a mistake rightly, and how long a failing check takes.

python benchmarks/tutor.py [labelled | mutants | speed]... [--misses]
"""

import re
import statistics
import subprocess
import sys
import time
from dataclasses import replace

from _samples import samples

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grader.grading import Grader
from hanoi_kit.grader.settings import Settings
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.submission import read_submission

ALL = "element turm hanoi zustand vier"

# Tasks, a pattern within one line, its replacement, and the diagnoses that would be fair.
MUTATIONS = [
    (ALL, r"^(\s*(?:def|if|while|for|class) .*):$", r"\1", "syntax-error"),
    (ALL, r"def (gib_\w+|lege_drauf|hanoi4?|zustand|zugzahl)\(", r"def \1e(", "wrong-interface"),
    ("element turm", r"def __init__", "def _init_", "broken-constructor"),
    ("element turm hanoi", r"(def \w+\()self(, )?", r"\1", "missing-self"),
    ("turm hanoi vier", r"self\.(\w+\()", r"\1", "missing-self"),
    ("element turm", r"self\.(\w+ = )", r"\1", "missing-self"),
    ("turm", r"(\.(gib_\w+|ist_leer|hoehe))\(\)", r"\1", "method-vs-attribute"),
    ("element turm zustand vier", r"return (?!None)(.+)", r"print(\1)", "missing-return"),
    ("element", r"(self\.)_+(wert\b)", r"\1\2", "public-attribute broken-constructor"),
    ("turm", r"\.gib_wert\(\)", "._wert", "private-access"),
    ("turm", r"raise (\w+\.)?UngueltigerZug", "raise ValueError", "wrong-error-signal"),
    ("turm", r"raise (\w+\.)?UngueltigerZug.*", "return None", "wrong-error-signal"),
    ("turm", r"(gib_wert\(\)) >= ", r"\1 > ", "wrong-size-check"),
    ("turm", r"(gib_wert\(\)) < ", r"\1 <= ", "wrong-size-check"),
    ("turm", r"(gib_wert\(\)) [<>]=? ", r"\1 == ", "wrong-size-check"),
    ("turm", r"\S+\.setze_naechstes\(.*\)", "pass", "broken-link"),
    ("turm", r"(self\.\w+ = )\w+\.gib_naechstes\(\)", r"\1None", "broken-link"),
    ("turm", r"\S+ [-+]= 1", "pass", "wrong-height"),
    ("hanoi", r"(self\.hanoi\(\w+) ?- ?1", r"\1", "no-base-case"),
    ("hanoi", r"^(\s*)self\.hanoi\(.*- ?1.*", r"\1pass", "wrong-steps"),
    (
        "hanoi",
        r"(if n (==|<=|>|<|>=) )(\d)",
        lambda m: m[1] + str(int(m[3]) + 1),
        "wrong-base-case",
    ),
    (
        "hanoi",
        r"(self\.verschiebe_scheibe\()\w+, \w+",
        r"\1self.turm1, self.turm3",
        "ignores-parameters",
    ),
    ("hanoi", r"(self\.verschiebe_scheibe\()(\w+), (\w+)", r"\1\3, \2", "swapped-arguments"),
    ("hanoi vier", r"(- ?1, )([a-z]\w*), (\w+), (\w+)\)", r"\1\2, \4, \3)", "swapped-arguments"),
    ("hanoi vier", r"(- ?1, )([a-z]\w*), (\w+), (\w+)\)", r"\1\3, \2, \4)", "swapped-arguments"),
    ("zustand vier", r"//", "/", "float-arithmetic"),
    ("zustand", r"= 1, 2, 3", "= 1, 3, 2", "wrong-pegs"),
    ("zustand", r"(if k) >= ", r"\1 > ", "off-by-one"),
    ("zustand", r"(if k) < ", r"\1 <= ", "off-by-one"),
    ("vier", r"^\s*@(functools\.)?(lru_)?cache.*", "", "too-slow"),
]


def cases():
    for case in samples():
        yield {**case, "submission": read_submission(case["folder"], BUILT_IN)}


def mutants():
    """Each mutation at each line of each passing sample, outside its try-out code."""
    for case in (case for case in cases() if case["verdict"] == "pass"):
        sources = case["submission"].sources
        file = next(file for file in sources if file.path == case["task"] + ".py")
        lines = file.text.split("\n")
        for tasks, pattern, replacement, fair in MUTATIONS:
            for index, line in enumerate(lines if case["task"] in tasks.split() else ()):
                changed = re.sub(pattern, replacement, line, count=1)
                if changed != line:
                    text = "\n".join([*lines[:index], changed, *lines[index + 1 :]])
                    files = tuple(replace(f, text=text) if f is file else f for f in sources)
                    yield {
                        "case": f"{case['case']}:{index + 1}: {changed.strip()}",
                        "task": case["task"],
                        "diagnosis": fair.split(),
                        "lines": [index + 1],
                        "submission": replace(case["submission"], sources=files),
                    }


def score(title, labelled):
    named, placed, verdicts = [], [], []
    with ProcessSandbox() as sandbox:
        for case in labelled:
            report = Grader(sandbox, Settings(BUILT_IN, (case["task"],)), 0).grade(
                case["submission"]
            )
            lead = report.tasks[0].lead
            if "verdict" in case:
                verdicts.append((case["verdict"] == "pass") == (lead is None))
            right = verdicts[-1:]
            if lead and case["diagnosis"]:
                named.append(lead.id in case["diagnosis"])
                right.append(named[-1])
            if lead and case.get("lines"):
                placed.append(any(abs((lead.line or -9) - line) <= 1 for line in case["lines"]))
                right.append(placed[-1])
            if not all(right) and "--misses" in sys.argv:
                got = lead and (lead.id, lead.line)
                print(f"  {case['case']}: {got}, not {case['diagnosis']} {case.get('lines')}")
    shares = {"verdict": verdicts, "named": named, "placed": placed}
    print(
        title, *(f"{k} {sum(v)}/{len(v)} ({sum(v) / len(v):.0%})" for k, v in shares.items() if v)
    )


def speed():
    seconds = {}
    for case in (case for case in samples() if case["verdict"] == "fail"):
        start = time.perf_counter()
        command = [sys.executable, "-m", "hanoi_kit", "check", case["folder"]]
        subprocess.run(command, stdout=subprocess.DEVNULL)
        seconds[f"{case['task']}/{case['case']}"] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.get)
    median = statistics.median(seconds.values())
    print(f"failing check: median {median:.2f} s, worst {seconds[slowest]:.2f} s ({slowest})")


if __name__ == "__main__":
    chosen = set(sys.argv[1:]) - {"--misses"} or {"labelled", "mutants", "speed"}
    if "labelled" in chosen:
        score("samples", cases())
    if "mutants" in chosen:
        score("mutants", mutants())
    if "speed" in chosen:
        speed()
