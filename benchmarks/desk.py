"""The desk with a messy class: how long it is graded, and how soon a decision shows and is stored.

python benchmarks/desk.py [STUDENTS]    (200 by default)
"""

import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from grading import CLASS_SIZE, MESSY_SHARE, resident_bytes, write_class
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))
from tests.fixtures.desk import Desk

DECISIONS = 12


def measure(page, desk, folder):
    page.set_default_timeout(3_600_000)
    page.goto(desk.address)
    started, peak = time.perf_counter(), 0
    page.locator("#work-folder").set_input_files(folder)
    link = page.get_by_role("link", name="Go to the review")
    while not link.is_visible():
        peak = max(peak, resident_bytes(desk.process.pid))
        page.wait_for_timeout(500)
    print(f"graded: {time.perf_counter() - started:.0f} s, peak {peak / 10**6:.0f} MB", flush=True)
    started = time.perf_counter()
    link.click()
    review, shown, stored = page.frame_locator("iframe"), [], []
    review.locator("footer").wait_for(state="attached")
    size = (desk.folder / "results/overview.html").stat().st_size / 10**6
    print(f"overview: {size:.1f} MB, open in {time.perf_counter() - started:.1f} s", flush=True)
    for number in range(DECISIONS):
        row = review.locator("tbody tr").nth(number)
        row.locator("[data-edit]").first.click()
        started = time.perf_counter()
        with page.expect_response("**/decisions"):
            page.keyboard.insert_text("0.25")
            row.locator("[data-shows=total].pending").wait_for(state="attached")
            shown.append(time.perf_counter() - started)
        stored.append(time.perf_counter() - started)
        page.wait_for_timeout(500 * number)  # So they meet each stage of the tables' rewriting.
    started = time.perf_counter()
    page.keyboard.insert_text("1")
    page.wait_for_event("response", lambda response: response.url.endswith("decisions"))
    desk.wait()
    for name, seconds in (("shown", shown), ("stored", stored)):
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
    print(f"in all tables and pages: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_class(Path(folder, "class"), int([*sys.argv[1:], CLASS_SIZE][0]), MESSY_SHARE)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with closing(Desk(Path(folder, "desk"), "--lang", "en")) as desk:
            measure(browser.new_page(), desk, Path(folder, "class"))
