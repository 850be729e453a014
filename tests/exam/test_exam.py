"""`hanoi-kit exam`. The key is checked against the papers, by other means than the kit's."""

import html
import json
import re
from pathlib import Path

import pytest

from hanoi_kit import cli
from hanoi_kit.exam.question import code_block
from hanoi_kit.handout.sheet_page import as_html

ROOT = Path(__file__).parents[2]
pytestmark = [pytest.mark.searching]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    assert (
        cli.run(["exam", "--out", str(folder), "--groups", "3", "--seed", "4", "--lang", "en"]) == 0
    )
    return folder


def sections(page):
    return [html.unescape(it) for it in re.findall(r"(?s)<section>(.*?)</section>", page)]


@pytest.fixture(params=range(3))
def pairs(out, request):
    """Each question of one group, with its answer."""
    paper = sections((out / f"{'ABC'[request.param]}.html").read_text("utf-8"))
    key = sections((out / "key.html").read_text("utf-8"))[6 * request.param :]
    return [*zip(paper, key, strict=False)]


def code_in(section):
    return re.search(r"(?s)<pre><code[^>]*>(.*?)</code>", section)[1]


def classic(n, source, target, spare):
    before = classic(n - 1, source, spare, target) if n > 1 else []
    after = classic(n - 1, spare, target, source) if n > 1 else []
    return [*before, (n, source, target), *after]


def test_groups_have_the_same_questions_with_other_values(out):
    papers = [sections((out / f"{letter}.html").read_text("utf-8")) for letter in "ABC"]
    assert [len(paper) for paper in papers] == [6, 6, 6]
    for versions in zip(*papers, strict=True):
        assert len(set(versions)) == 3
        assert len({version.split("</h2>")[0] for version in versions}) == 1


def test_the_keys_points_add_up(pairs):
    for question, answer in pairs:
        marks = re.findall(r"\s\((\d)\)", re.sub(r"(?s)<pre>.*?</pre>", "", answer))
        extra = 4 * ("five boxes" in answer)
        assert sum(map(int, marks)) + extra == int(re.search(r"(\d) points", question)[1])


def test_the_call_tree(pairs):
    question, answer = pairs[1]
    roles = map(int, re.search(r"hanoi\(3, (\d), (\d), (\d)\)", question).groups())
    assert ", ".join(f"{a}→{b}" for _, a, b in classic(3, *roles)) in answer


def test_the_mistake_is_one_and_the_keys_line_mends_it(pairs, grade_task):
    question, answer = pairs[2]
    lines = [line[4:] for line in code_in(question).split("\n")]
    rest = (ROOT / "solutions/turm.py").read_text("utf-8")
    rest = rest[rest.index("    def gib_oben") : rest.index("    def lege_drauf")]

    def status():
        head = "from hanoi_kit import Element, UngueltigerZug\n"
        return grade_task("turm", head + "\n".join([*lines, rest]), tutor=False).status

    assert status() == "failed"
    number, right = re.search(r"Line (\d+): .*?<code>(.*?)</code>", answer).groups()
    lines[int(number) - 1] = re.match(" *", lines[int(number) - 1])[0] + right
    assert status() == "passed"


def test_the_methods_example(pairs):
    question = " ".join(pairs[3][0].split())
    found = re.search(r"discs ([\d, ]+), <code>(\w+)_(\w+)\((\d)\)</code> gives (\d+)", question)
    sizes, limit = [*map(int, found[1].split(","))], int(found[4])
    fits = {"ueber": int.__gt__, "unter": int.__lt__, "ab": int.__ge__, "bis": int.__le__}[found[3]]
    chosen = [size for size in sizes if fits(size, limit)]
    assert {"anzahl": len, "summe": sum}[found[2]](chosen) == int(found[5])


def test_the_position(pairs):
    question, answer = pairs[4]
    k = int(re.search(r"after (\d+) moves", question)[1])
    pegs = dict.fromkeys(range(5, 0, -1), 1) | {n: to for n, _, to in classic(5, 1, 2, 3)[:k]}
    rows = re.findall(r"<td>(\d)</td>\n<td>.*</td>\n<td>(\d)</td>", answer)
    assert [(int(disc), int(peg)) for disc, peg in rows] == [*pegs.items()]


def test_the_table(pairs):
    known = [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65]
    found = re.findall(r"V\((\d+)\) = (\d+) \(k = (\d+)", pairs[5][1])
    assert len(found) == 2
    for n, count, k in (map(int, it) for it in found):
        assert known[n] == count == 2 * known[k] + 2 ** (n - k) - 1


def test_it_repeats_and_follows_the_course(kit, tmp_path):
    options = ("--task", "kreis", "--task", "vier", "--seed", 7, "--lang", "de")
    for name in "ab":
        assert kit("exam", "--out", tmp_path / name, *options).status == 0
    first, second = (
        [it.read_text("utf-8") for it in sorted((tmp_path / n).iterdir())] for n in "ab"
    )
    assert first == second
    assert [len(sections(page)) for page in first] == [2, 2, 4]
    assert "Geben Sie" in first[0]
    assert "5 + " not in first[0]
    assert "7 + 1 + 5 + 1 + 7 = 21" in first[2]


def test_an_own_exercise_is_asked_with_its_answer_only_in_the_key(kit, tmp_path):
    kit("exam", "--out", tmp_path, "--config", ROOT / "examples/queue.toml", "--task", "schlange")
    paper, key = ((tmp_path / name).read_text("utf-8") for name in ("A.html", "key.html"))
    assert ("class Schlange" in paper, "self._" in paper, "self._" in key) == (True, False, True)


def test_a_handouts_settings_cannot_ask_an_own_exercise(kit, tmp_path):
    own = {"template": "def f(): pass", "tests": {"t": ">>> f()\n1"}, "setup": "", "printing": []}
    config = tmp_path / "hanoi-kit.json"
    config.write_text(json.dumps({"format": 2, "tasks": ["f"], "exercises": {"f": own}}))
    run = kit("exam", "--out", tmp_path, "--config", config)
    assert (run.status, "no answer to f" in run.err) == (2, True)


def test_code_with_a_fence_in_it_stays_one_block():
    assert as_html(code_block('"""\n```\nx\n```\n"""'), {}).count("<pre>") == 1


@pytest.mark.parametrize(
    ("groups", "there", "cause"),
    [(0, "", "groups, not 0"), (9, "", "8"), (2, "C.html", "C.html")],
)
def test_a_wrong_call_writes_nothing(kit, tmp_path, groups, there, cause):
    (tmp_path / (there or "other")).write_text("mine")
    run = kit("exam", "--out", tmp_path, "--groups", groups)
    assert (run.status, cause in run.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_each_question_fits_a_page_of_a4(out, browser):
    page = browser.new_page()
    page.goto((out / "A.html").as_uri())
    heights = page.eval_on_selector_all("section", "all => all.map((it) => it.offsetHeight)")
    assert max(heights) < 267 / 25.4 * 96
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") <= 4
