"""The workbench in Chromium: its size, its start, and its checks beside the desktop's.

python benchmarks/workbench.py [STRIDE]    (every 10th sample by default)
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from _samples import graded, samples
from _timing import KIT
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))
from tests.workbench.driving import Workbench, solution


def timed(action, *arguments):
    start = time.perf_counter()
    return action(*arguments), time.perf_counter() - start


def measure(page, path, stride):
    bench, editor = timed(Workbench, page, path.as_uri())
    _, first = timed(bench.check, "hanoi", solution("hanoi"))
    print(f"{path.stat().st_size / 10**6:.1f} MB, editor after {editor:.1f} s")
    print(f"first check after {editor + first:.1f} s")
    alone = [it for it in samples() if [*it["folder"].glob("*.py*")] == [file_of(it)]]
    seconds, same = {"pass": [], "fail": []}, 0
    for case, result in graded(alone[::stride]):
        text = file_of(case).read_text("utf-8-sig", "replace")
        found, took = timed(bench.check, case["task"], text)
        seconds[case["verdict"]].append(took)
        if found == (result.points, result.lead and result.lead.id):
            same += 1
        else:
            print(f"  {case['task']}/{case['case']}: {found}")
    seconds["all"] = seconds["pass"] + seconds["fail"]
    for name, times in seconds.items():
        print(f"{name}: median {statistics.median(times):.1f} s, worst {max(times):.1f} s")
    print(f"as on the desktop: {same} of {len(seconds['all'])}")


def file_of(case):
    return case["folder"] / f"{case['task']}.py"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [KIT, "new", folder, "--browser", "--lang", "en"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser.new_page(), Path(folder, "hanoi.html"), int([*sys.argv[1:], 10][0]))
