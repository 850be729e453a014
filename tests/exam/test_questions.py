"""Each key is worked out anew from its paper, and no paper shows what a key has."""

import re
from functools import cache
from pathlib import Path

import pytest

from hanoi_kit.exam import Group, built_in

SEEDS = range(25)
SOLUTIONS = Path(__file__).parents[2] / "solutions"
pytestmark = [pytest.mark.searching]


def versions(ask):
    """For questions that need no sandbox: each seed's eight versions."""
    return [[ask(Group(seed, number)) for number in range(8)] for seed in SEEDS]


def numbers(pattern, text):
    return [*map(int, re.search(pattern, text).groups())]


def code_in(section):
    return re.search(r"(?s)<pre><code[^>]*>(.*?)</code>", section)[1]


def calls(n, source, target, spare):
    """In the order of their moves."""
    if n == 0:
        return []
    before, after = calls(n - 1, source, spare, target), calls(n - 1, spare, target, source)
    return [*before, (n, source, target, spare), *after]


def position_after(k):
    pegs = dict.fromkeys(range(1, 6), 1) | {n: to for n, _, to, _ in calls(5, 1, 2, 3)[:k]}
    return [*pegs.values()]


def position_in(section):
    """As it is drawn: each disc's label stands above that of its peg."""
    labels = re.findall(r'(<g class="disc">.*?)?<text x="(\d+)"[^>]*>(\d)</text>', section)
    pegs = {x: int(number) for disc, x, number in labels if not disc}
    return [pegs[x] for _, x in sorted((number, x) for disc, x, number in labels if disc)]


@cache
def with_parked(n, k):
    return 2 * min((with_parked(k, it) for it in range(k)), default=0) + 2 ** (n - k) - 1


def shortest(n, source, target, steps):
    """By breadth-first search."""
    ways = {(source,) * n: []}
    for position in (queue := [*ways]):
        for a, b in steps:
            if a in position and b not in position[: (disc := position.index(a))]:
                after = (*position[:disc], b, *position[disc + 1 :])
                if after not in ways:
                    ways[after] = [*ways[position], f"{a}→{b}"]
                    queue.append(after)
    return ways[(target,) * n]


def test_the_objects():
    for question in (it for group in versions(built_in.draw_the_objects) for it in group):
        towers = {"a": [], "b": []}
        *lines, last = re.findall(r"(\w)\.lege_drauf\((?:Element\((\d)|(\w)\.)", question.text)
        for target, size, source in lines:
            towers[target].insert(0, size or towers[source].pop(0))
        drawn = re.findall(r">(?:_wert = )?(\d|[ab](?=: Turm))", question.pictures["objects"])
        assert drawn == ["a", *towers["a"], "b", *towers["b"]]
        target, _, source = last
        (disc,), top = towers[source], towers[target][0]
        assert disc > top
        assert f"Disc {disc} is not smaller than disc {top} " in question.answer
        assert f"`{source}` is empty" in " ".join(question.answer.split())


def test_the_methods_example_and_code():
    for question in (it for group in versions(built_in.write_a_method) for it in group):
        text = " ".join(question.text.split())
        found = re.search(r"discs ([\d, ]+), `\w+\((\d)\)` gives (\d+)", text)
        sizes, limit = [*map(int, found[1].split(","))], int(found[2])
        signs = {"greater than": ">", "less than": "<", "at least": ">=", "at most": "<="}
        sign = signs[re.search("|".join(signs), text)[0]]
        chosen = [size for size in sizes if eval(f"{size} {sign} {limit}")]
        assert (sum if "the sum" in text else len)(chosen) == int(found[3])
        assert f"gib_wert() {sign} grenze" in question.answer


def test_the_call_tree_shows_only_its_root():
    for question in (it for group in versions(built_in.complete_the_tree) for it in group):
        boxes = r"hanoi\((\d), (\d), (\d), (\d)\)"
        (root,) = re.findall(boxes, question.pictures["blank"])
        made = calls(*map(int, root))
        drawn = [tuple(map(int, it)) for it in re.findall(boxes, question.pictures["tree"])]
        assert drawn == sorted(made, key=lambda call: -call[0])
        assert ", ".join(f"{a}→{b}" for _, a, b, _ in made) in question.answer


@pytest.mark.parametrize("seed", SEEDS)
def test_no_position_is_both_shown_and_asked_for(exam, seed):
    asked, shown = set(), set()
    for text, answer, _ in exam("zustand", seed)["The position after k moves"]:
        (k,), (other,) = numbers(r"after (\d+) moves", text), numbers(r"=\s(\d+)\s\(1\)", answer)
        pegs = re.findall(r"<td>(\d)</td>\n</tr>", answer)[::-1]
        assert position_in(answer) == [*map(int, pegs)] == position_after(k)
        assert position_in(text) == position_after(other)
        asked.add(k)
        shown.add(other)
    assert len(asked | shown) == 16


@pytest.mark.parametrize("seed", SEEDS)
def test_the_table_holds_no_answer_and_the_key_just_the_best_splits(exam, seed):
    counts, printed = set(), set()
    for text, answer, _ in exam("vier", seed)["Four pegs"]:
        (n,) = numbers(r"best k for n = (\d+)", text)
        least = min(with_parked(n, k) for k in range(n))
        best = [k for k in range(n) if with_parked(n, k) == least]
        assert f"V({n}) = {least} " in answer
        splits = re.findall(r"k = (\d+) \(2 · (\d+) \+ (\d+)\)", answer)
        assert [(int(k), 2 * int(a) + int(b)) for k, a, b in splits] == [(k, least) for k in best]
        row = re.findall(r">(\d+)<", text.partition(">V(n)<")[2])
        assert max(best) <= len(row) == numbers(r"at most (\d+)", text)[0]
        for discs, count in enumerate(row, 1):
            assert int(count) == min(with_parked(discs, k) for k in range(discs))
        counts.add(least)
        printed.update(map(int, re.findall(r"\d+", text)))
    assert (len(counts), counts & printed) == (4, set())


@pytest.mark.parametrize(
    ("task", "steps"),
    [("nachbarn", [(1, 2), (2, 1), (2, 3), (3, 2)]), ("kreis", [(1, 2), (2, 3), (3, 1)])],
)
def test_the_moves_under_a_rule(exam, task, steps):
    for text, answer, _ in exam(task, 0)["Another rule"]:  # Eight groups have all versions.
        ends = numbers(r"from peg (\d) to peg (\d)", text)
        assert f"a) {', '.join(shortest(2, *ends, steps))} (2)" in answer
        assert f"= {len(shortest(3, *ends, steps))} (1)" in answer


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("task", "count"), [("turm", 2), ("hanoi", 1)])
@pytest.mark.slow
def test_the_keys_line_mends_the_mistake_and_is_on_no_paper(exam, grade_task, task, count, seed):
    questions = exam(task, seed)
    printed = "".join(it.text + it.notes for asked in questions.values() for it in asked)
    assert len({it.text for it in questions["Find the mistake"]}) == count
    for text, answer in {it[:2] for it in questions["Find the mistake"]}:
        lines = [line[4:] for line in code_in(text).split("\n")]
        # The printed method overrides that of the model answer.
        model = (SOLUTIONS / f"{task}.py").read_text("utf-8").partition("\nif __name__")[0]
        before = grade_task(task, "\n".join([model, *lines[1:]]), tutor=False).status
        number, right = re.search(r"Line (\d+) .*?<code>(.*?)</code>", answer).groups()
        lines[int(number) - 1] = re.match(" *", lines[int(number) - 1])[0] + right
        after = grade_task(task, "\n".join([model, *lines[1:]]), tutor=False).status
        assert (before, after) == ("failed", "passed")
        assert f" {right}\n" not in printed


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("course", ["element", "turm", "hanoi"])
def test_the_paper_explains_each_name_that_a_question_or_its_key_uses(
    exam, monkeypatch, course, language
):
    monkeypatch.setenv("LANGUAGE", language)
    for text, answer, notes in (it for asked in exam(course, 1).values() for it in asked):
        code = " ".join(re.findall(r"(?s)<code[^>]*>(.*?)</code>", text + answer))
        used = {
            *re.findall(r"\.([a-z_]\w+)", code),
            *re.findall(r"(?:Turm|Element)(?=[(:])|Ungueltiger\w+", code),
        }
        known = {*re.findall(r"\w+", notes), *re.findall(r"def (\w+)", text)}
        assert used <= known


def test_the_keys_points_add_up(exam):
    for asked in exam("turm hanoi nachbarn kreis zustand vier", 2).values():
        for text, answer, _ in asked:
            marks = re.findall(r"\s\((\d)\)", re.sub(r"(?s)<pre>.*?</pre>", "", answer))
            assert [sum(map(int, marks))] == numbers(r"(\d) points", text)
