"""An instructor's own exercise gets the whole workbench."""

import pytest
from playwright.sync_api import expect

from tests.workbench.driving import ROOT, Workbench

OWN = ROOT / "tests/data/own"


def model(task):
    return (OWN / f"{task}.py").read_text("utf-8")


@pytest.fixture(scope="module")
def bench(browser, make_page):
    with browser.new_context() as context:
        yield Workbench(context.new_page(), make_page("--config", OWN / "course.toml").as_uri())


def test_a_check_ticks_what_it_can_and_shows_no_points(bench):
    bench.write("recursion", model("recursion"))
    bench.press("#check")
    expect(bench["#mark"]).to_have_text("The mark comes from your teacher.")
    expect(bench["#result li[title=hidden]"]).to_contain_text("Larger inputs")
    expect(bench["#total"]).to_be_empty()


def test_a_program_asks_for_its_input(bench):
    bench.run("stats", "a = input('Name? ')\nprint(a * int(input('How often? ')))")
    for line in ("<b>ö", "2"):
        bench["#result input"].fill(line)
        bench.press("#result form button")
    expect(bench["#result"]).to_have_text("Name? <b>ö\nHow often? 2\n<b>ö<b>ö", use_inner_text=True)


def test_the_bench_makes_objects_of_a_given_dataclass(bench):
    bench.write("bst", model("bst"))
    bench.open_pane("Objects")
    bench["#makers"].get_by_role("button", name="Node(key)").click()
    bench["#call input"].fill("5")
    bench.press("#call button.main")
    expect(bench["#objects .title"]).to_have_text(["n1 : Node"])


@pytest.mark.parametrize(
    ("task", "picture"), [("linkedlist", "#picture .link"), ("recursion", "#picture .call")]
)
def test_the_trace_shows_arrows_or_calls(bench, task, picture):
    bench.write(task, model(task))
    bench.press("#trace")
    frame = bench.page.frame_locator("#tracing iframe")
    frame.locator("#last").click()
    expect(frame.locator("#caption")).to_have_text("This run is right.")
    expect(frame.locator(picture).nth(2)).to_be_attached()
    bench.page.locator("#tracing button.main").click()


def test_a_right_recursion_that_is_too_deep_for_the_browser_is_not_blamed(
    context, make_page, tmp_path
):
    answer = (
        "from functools import cache\n@cache\ndef count(n):\n    return n and count(n - 1) + 1\n"
    )
    examples = '"""Count\n\n>>> count(3)\n3\n"""\n__test__ = {"far": ">>> count(900)\\n900"}\n'
    (tmp_path / "count.py").write_text(examples + answer, "utf-8")
    (config := tmp_path / "c.toml").write_text('exercises = ["count.py"]\ntasks = ["count"]')
    bench = Workbench(context.new_page(), make_page("--config", config).as_uri())
    bench.write("count", answer)
    bench.press("#check")
    expect(bench["#result"]).to_contain_text("too deep for the browser")
    bench.write("count", answer.replace("n and ", ""))
    bench.press("#check")
    expect(bench["#result"]).to_contain_text("calls itself without end")
