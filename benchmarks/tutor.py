"""How often the tutor names, places and repairs rightly, and how long a failing check takes.

python benchmarks/tutor.py [messy | tidy | speed | FOLDER]... [--misses]

A FOLDER has other work than the tests' samples: see `labelled` in `_samples.py`.
"""

import statistics
import subprocess
import sys
import time

from _samples import graded, labelled, samples


def score(title, cases):
    aims = {aim: [] for aim in ("verdict", "named", "placed", "repaired", "name or line")}
    for case, result in graded(cases):
        lead = result.lead
        met = {"verdict": (case.get("verdict") == "pass") == (lead is None)}
        if lead:
            met["repaired"] = result.repair is not None
            met["name or line"] = bool(lead.line) or lead.id != "wrong-result"
        if lead and "diagnosis" in case:
            met["named"] = lead.id in case["diagnosis"]
        if lead and case.get("lines"):
            met["placed"] = any(abs((lead.line or -9) - line) <= 1 for line in case["lines"])
        for aim, is_met in met.items():
            aims[aim].append(is_met)
        if "--misses" in sys.argv and (missed := [aim for aim in met if not met[aim]]):
            print(f"  {case['folder'].name}: {missed}, {lead and (lead.id, lead.line)}")
    print(title, ", ".join(f"{aim} {sum(met)}/{len(met)}" for aim, met in aims.items()))


def speed(cases):
    seconds = {}
    for case in (case for case in cases if case["verdict"] == "fail"):
        start = time.perf_counter()
        command = [sys.executable, "-m", "hanoi_kit", "check", case["folder"]]
        subprocess.run(command, stdout=subprocess.DEVNULL)
        seconds[f"{case['task']}/{case['case']}"] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.get)
    median = statistics.median(seconds.values())
    print(f"failing check: median {median:.2f} s, worst {seconds[slowest]:.2f} s ({slowest})")


if __name__ == "__main__":
    chosen = set(sys.argv[1:]) - {"--misses"} or {"messy", "tidy", "speed"}
    messy = [case for case in samples() if "share" in case]
    if "messy" in chosen:
        score("messy", messy)
    if "tidy" in chosen:
        score("tidy", [case for case in samples() if "share" not in case])
    for folder in chosen - {"messy", "tidy", "speed"}:
        score(folder, labelled(folder))
    if "speed" in chosen:
        speed(messy)
