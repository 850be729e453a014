"""What the rubric gives. `test_samples.py` holds it to the samples' labels."""

import ast
import json
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.submission.code import syntax_error_in

pytestmark = pytest.mark.searching
ROOT = Path(__file__).parents[2]
HEAD = """\
from hanoi_kit import Simulation
class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
"""
RIGHT = f"""{HEAD}\
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)
"""
LOOP = f"""{HEAD}\
        todo = [(n, quelle, ziel, hilfe)]
        while todo:
            m, a, b, c = todo.pop()
            if m == 1:
                self.verschiebe_scheibe(a, b)
            elif m:
                todo += [(m - 1, c, b, a), (1, a, b, c), (m - 1, a, c, b)]
"""
NO_COLON = RIGHT.replace("0:", "0")
SWAPPED = RIGHT.replace("hilfe, ziel, quelle)", "hilfe, quelle, ziel)")


def costs(result):
    return [(cost.id, cost.points, cost.line) for cost in result.deductions]


def test_a_slip_costs_little_and_missing_the_point_much(grade_task):
    slip, loop = grade_task("hanoi", NO_COLON), grade_task("hanoi", LOOP)
    assert (slip.check_points, slip.points, costs(slip)) == (0, 5.4, [("syntax-error", 0.6, 4)])
    assert (loop.check_points, loop.points) == (5, 2.4)


def test_the_checks_count_only_if_they_are_chosen(grade_task):
    result = grade_task("hanoi", NO_COLON, marking="checks")
    assert (result.points, result.suggested_points, result.status) == (0, 5.4, "failed")


def test_what_the_repair_writes_earns_nothing(grade_task):
    lines = RIGHT.splitlines(keepends=True)
    base_case, one_call, two_steps = (
        grade_task("hanoi", "".join(lines[:count])).points for count in (5, 6, 7)
    )
    two_swaps = grade_task("hanoi", SWAPPED.replace("quelle, hilfe, ziel)", "ziel, hilfe, quelle)"))
    assert 0 < base_case <= 1
    assert base_case < one_call < two_steps
    assert one_call < two_swaps.points


def test_absent_methods_earn_what_unwritten_ones_do(grade_task):
    begun = "class Turm:\n    def __init__(self):\n        self._spitze = None\n"
    template = (ROOT / "templates" / "turm.py").read_text("utf-8")
    filled = template.replace("raise NotImplementedError", "self._spitze = None  #", 1)
    assert 0 < grade_task("turm", begun).points == grade_task("turm", filled).points <= 0.75


def test_comments_and_blank_lines_change_nothing(grade_task):
    padded = SWAPPED.replace("        if n", "        # A remark.\n\n" * 1000 + "        if n")
    for source, longer in (
        (SWAPPED, padded),
        (SWAPPED.replace("0:", "0"), padded.replace("0:", "0")),
    ):
        assert grade_task("hanoi", longer).points == grade_task("hanoi", source).points


def test_an_estimate_says_so(grade_task):
    guessed = grade_task("zustand", "def zustand(n, k):\n    return [k % 3 + 1 for i in range(n)]")
    assert [it.is_estimate for it in guessed.deductions] == [True]
    assert "estimate" in guessed.deductions[0].message
    assert [it.is_estimate for it in grade_task("hanoi", SWAPPED).deductions] == [False]


def test_independent_mistakes_add_up(grade_task):
    result = grade_task("hanoi", SWAPPED.replace("0:", "0"))
    assert costs(result) == [("syntax-error", 0.6, 4), ("swapped-arguments", 1.2, 8)]
    assert result.suggested_points == 4.2


def test_a_habit_costs_once(grade_task):
    once = grade_task("hanoi", RIGHT.replace("self.hanoi", "hanoi", 1))
    twice = grade_task("hanoi", RIGHT.replace("self.hanoi", "hanoi"))
    assert once.suggested_points == twice.suggested_points == 5.1


@pytest.mark.parametrize(("price", "points"), [(0.5, 3), (1, 0), (0, 5.9)])
def test_an_instructors_price_counts_but_only_passing_work_gets_all(grade_task, price, points):
    result = grade_task("hanoi", SWAPPED, prices={"swapped-arguments": price})
    assert result.suggested_points == points


@pytest.mark.parametrize("task", BUILT_IN)
def test_a_template_earns_nothing_and_the_model_answer_all(grade_task, task):
    assert grade_task(task, ROOT / "templates").suggested_points == 0
    model = grade_task(task, ROOT / "solutions")
    assert (model.suggested_points, model.deductions) == (model.max_points, ())


@pytest.mark.parametrize(
    ("task", "source"),
    [
        ("hanoi", HEAD + "        pass"),
        ("hanoi", HEAD + "        print('solved')\n        return 2**n - 1"),
        ("hanoi", "I could not do this one, sorry."),
        ("zustand", "def zustand(n, k):\n    return {(3, 7): [2, 2, 2], (2, 1): [3, 1]}[n, k]"),
        ("zustand", "def zustand(n, k):\n    return [2] * n"),
        ("vier", "def zugzahl(n):\n    return [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49][n]"),
        ("turm", "from hanoi_kit import Turm"),
        ("element", "class Element:\n    pass"),
    ],
)
def test_a_stub_a_table_or_nonsense_gets_next_to_nothing(grade_task, task, source):
    result = grade_task(task, source)
    assert result.suggested_points <= 0.2 * result.max_points


def test_without_the_tutor_a_student_gets_the_mark_but_no_reasons(grade_task):
    result = grade_task("hanoi", SWAPPED, tutor=False)
    assert (result.points, result.deductions, result.lead.id) == (4.8, (), "wrong-result")


MESSY = [
    labels.parent / case["case"]
    for labels in sorted(ROOT.glob("tests/samples/*/cases.json"))
    for case in json.loads(labels.read_text("utf-8"))
    if 0.5 <= case.get("share", 0) <= 0.7 and labels.parent.name in ("element", "turm", "hanoi")
]


TURM = """\
from hanoi_kit import UngueltigerZug
class Turm:
    def __init__(self):
        self._oben = None
    def gib_oben(self):
        return self._oben
    def ist_leer(self):
        return self._oben is None
    def hoehe(self):
        zahl, scheibe = 0, self._oben
        while scheibe is not None:
            zahl += 1
            scheibe = scheibe.gib_naechstes()
        return zahl
    def lege_drauf(self, element):
        if not self.ist_leer() and element.gib_wert() >= self._oben.gib_wert():
            raise UngueltigerZug("zu gross")
        element.setze_naechstes(self._oben)
        self._oben = element
    def nimm_herunter(self):
        if self.ist_leer():
            raise UngueltigerZug("leer")
        oben = self._oben
        self._oben = oben.gib_naechstes()
        return oben
"""
MISTAKES = {
    "hanoi": [
        (":\n            return", "\n            return"),
        ("n == 0", "n == 1"),
        ("quelle, hilfe, ziel)", "quelle, ziel, hilfe)"),
        ("self.verschiebe", "verschiebe"),
        ("(quelle, ziel)", "(ziel, quelle)"),
        ("(n - 1, hilfe", "(n, hilfe"),
    ],
    "turm": [
        ("_oben is None", "_oben is not None"),
        ("= 0, self", "= 1, self"),
        (">=", ">"),
        ("        element.setze_naechstes(self._oben)\n", ""),
        ('raise UngueltigerZug("leer")', "return None"),
        ("return oben", "print(oben)"),
        ("is not None:\n            zahl", "is not None\n            zahl"),
    ],
}


@pytest.mark.no_cover
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("task", "right"), [("hanoi", RIGHT), ("turm", TURM)], ids=MISTAKES)
def test_mending_a_mistake_never_lowers_the_mark(grade_task, task, right, seed):
    versions = [right]
    for old, new in Random(seed).sample(MISTAKES[task], 3):
        assert old in versions[-1]
        versions.append(versions[-1].replace(old, new, 1))
    marks = [grade_task(task, source).points for source in reversed(versions)]
    assert marks == sorted(marks)
    assert marks[-2] < marks[-1]


def emptied(source, dice):
    """Each version has one more function without a body, in an order that the dice choose."""
    tree = ast.parse(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for function in dice.sample(functions, len(functions)):
        function.body = ast.parse(dice.choice(["pass", "raise NotImplementedError"])).body
        yield ast.unparse(tree)


@pytest.mark.no_cover
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_emptying_a_function_never_raises_the_mark(grade_task, seed):
    dice = Random(seed)
    folder = dice.choice([it for it in MESSY if not syntax_error_in(source_in(it))])
    task, source = folder.parent.name, source_in(folder)
    marks = [grade_task(task, it).points for it in (source, *emptied(source, dice))]
    assert marks == sorted(marks, reverse=True)
    assert marks[-1] == 0


def source_in(folder):
    return (folder / f"{folder.parent.name}.py").read_text("utf-8")


LADDERS = ROOT / "tests" / "data" / "ladders"


@pytest.mark.slow
def test_no_step_up_a_ladder_lowers_the_mark(grade_task):
    distances = []
    for ladder in json.loads((LADDERS / "labels.json").read_text("utf-8")):
        stages = sorted((LADDERS / ladder["ladder"]).iterdir())
        results = [grade_task(ladder["task"], stage) for stage in stages]
        shares = [it.points / it.max_points for it in results]
        assert shares == sorted(shares), ladder["ladder"]
        for result in results:
            lost = sum(it.points for it in result.deductions)
            assert result.untouched or result.points + lost == pytest.approx(result.max_points)
        distances += [abs(a - b) for a, b in zip(shares, ladder["shares"], strict=True)]
    assert mean(distances) <= 0.08
    assert max(distances) <= 0.3
