"""Hints on the student's own code."""

import re
import shutil
from pathlib import Path

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.exercises.tutoring import HELP
from hanoi_kit.tutor.edits import difference, kind_of_worked

ROOT = Path(__file__).parents[2]
SWAPPED = ROOT / "tests/samples/hanoi/second-call-textbook-order/hanoi.py"
RIGHT = "self.hanoi(n - 1, hilfe, ziel, quelle)"
HINTS = {id_: it.hints for known in HELP.values() for id_, it in known.by_id.items() if it.hints}


@pytest.fixture
def hint(kit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "solutions/element.py", tmp_path)
    shutil.copy(SWAPPED, tmp_path)
    return lambda stage, *more: kit("hint", "--stage", stage, *more).out


def test_they_grow_from_a_question_to_the_shuffled_lines(hint):
    question, reason, change, lines = map(hint, (1, 2, 3, 4))
    assert question.startswith("Hint 1 of 4 for hanoi\nhanoi.py, line 10\n")
    assert "Which value lands in which" in question
    assert "Still stuck? hanoi-kit hint hanoi" in question
    assert "expected: disc 1 from tower 2 to tower 3" in reason
    assert "values have to trade places" in " ".join(change.split())
    assert "+         ballwechsel(" in change
    assert RIGHT not in question + reason + change
    assert RIGHT in lines


def test_the_last_has_all_right_lines_but_not_their_order(hint):
    right = SWAPPED.read_text("utf-8").replace("hilfe, quelle, ziel", "hilfe, ziel, quelle")
    wanted = [line.strip() for line in right.split("def hanoi")[1].split("\n")[1:] if line.strip()]
    shown = [line.strip() for line in hint(4).split("def hanoi")[1].split("\n")[1:] if line.strip()]
    assert shown != wanted
    assert sorted(shown) == sorted(wanted)


def test_a_single_line_is_not_called_shuffled(hint, tmp_path):
    element = tmp_path / "element.py"
    element.write_text(element.read_text("utf-8").replace("return self._wert", "self._wert"))
    assert "One line is enough" in hint(4)


def test_without_the_tutor_they_do_not_look_at_the_code(hint, tmp_path):
    (tmp_path / "exam.toml").write_text("tutor = false")
    last = hint(4, "--config", "exam.toml")
    assert last.startswith("Hint 3 of 3 for hanoi\n")
    assert "self." not in last


def test_work_that_is_far_off_gets_the_idea_of_the_task(hint, tmp_path):
    shutil.copy(ROOT / "tests/samples/hanoi/seven-fixed-moves/hanoi.py", tmp_path)
    assert "three coins" in hint(1)


def test_asking_again_gives_the_next_hint_until_the_finding_changes(hint, kit, tmp_path):
    def next_one():
        return kit("hint", "hanoi").out

    file = tmp_path / "hanoi.py"
    first = next_one()
    assert (first[:11], first.rstrip().endswith("hanoi-kit hint hanoi")) == ("Hint 1 of 4", True)
    file.write_text(f"# I have tried something.\n{file.read_text('utf-8')}", "utf-8")
    assert [next_one()[:6] for _ in range(4)] == ["Hint 2", "Hint 3", "Hint 4", "Hint 4"]
    file.write_text(file.read_text("utf-8").replace("self.verschiebe", "verschiebe"), "utf-8")
    assert next_one().startswith("Hint 1")


def test_a_change_of_another_kind_gets_no_worked_example(hint, tmp_path):
    source = SWAPPED.read_text("utf-8").replace("hilfe, quelle, ziel", "hilfe, ziel, quelle")
    wrong = source.replace(
        "self.hanoi(n - 1, quelle, hilfe, ziel)", "self.verschiebe_scheibe(quelle, hilfe)"
    )
    (tmp_path / "hanoi.py").write_text(wrong, "utf-8")
    assert "This part has to change" in hint(3)
    assert "other code" not in hint(3)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("a = f(x, y)", "a = f(y, x)", "values have to trade places"),
        ("a = 1\nb = 2", "b = 2\na = 1", "at another place"),
        ("a = n", "a = n - 1", "Something has to be added in this line"),
        ("a = 1", "a = 1\nb = 2", "A statement has to be added"),
        ("a = 1\nb = f(2)", "a = 1\npass", "This has to go: b = f(2)"),
        ("if a > b: pass", "if a >= b: pass", "This part has to change: >"),
    ],
)
def test_the_kind_of_a_change(old, new, words):
    assert words in str(difference(old, new))


@pytest.mark.parametrize("id_", HINTS)
def test_a_worked_example_mends_into_python_and_gives_no_task_away(id_):
    names = {member.name for task in BUILT_IN.values() for member in task.interface}
    for diff in HINTS[id_].worked:
        lines = diff.strip("\n").split("\n")
        compile("\n".join(line[2:] for line in lines if line[0] != "-"), id_, "exec")
        assert names.intersection(re.findall(r"\w+", diff)) <= {"__init__"}
    kinds = [*map(kind_of_worked, HINTS[id_].worked)]
    assert len(kinds) == len(set(kinds))
