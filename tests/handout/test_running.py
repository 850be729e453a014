"""What a student reads on running a task's own file."""

import pytest

from hanoi_kit.exercises import CATALOGUE
from hanoi_kit.probelauf import vergleiche

MOVE = "self.verschiebe_scheibe(quelle, ziel)"
BACK = "self.verschiebe_scheibe(ziel, quelle)"
SHELL_LINES = 7
WITH_A_FAST_CLOCK = """
import runpy, sys, time
time.process_time = lambda real=time.process_time: 10 * real()
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("verschiebe(quelle)", "Zeile 18: Hier wird ein Name benutzt"),
        ("quelle.gib_oben().nix", "hat nichts mit dem Namen nix"),
        ("self.hanoi(n, quelle, ziel, hilfe)", "Zeile 18: hanoi ruft sich ohne Ende selbst auf"),
        (f"{MOVE}\n{MOVE}", "Zeile 19: Hier wurde ein Zug abgelehnt. Scheibe 2 darf nicht"),
        ("while True: pass", "Zeile 18: Dein Code wurde nach 3 Sekunden hier angehalten"),
        ("while n:\n    try: quelle.hoehe()\n    except: pass", "Zeile 18: Dein Code wurde nach 3"),
        (f"while n:\n    {MOVE}\n    {BACK}", "Zeile 18: Dein Code wurde nach 5000 Zeilen"),
        ("raise ValueError('\\x1b[2J')", "ValueError: \\x1b[2J"),
    ],
)
def test_a_mistake_is_told_in_the_last_lines_and_in_german(python, fill_in, body, said):
    hurry = ["-c", WITH_A_FAST_CLOCK] if "nach 3" in said else []
    done = python(*hurry, fill_in("hanoi", body))
    assert (done.returncode, done.stderr) == (1, "")
    assert said in " ".join(done.stdout.splitlines()[-SHELL_LINES:])
    assert done.stdout.endswith("`hanoi-kit check`.\n")


def test_examples_show_the_expected_beside_the_actual(python, fill_in):
    path = fill_in("element", "self._wert = wert", "print(self._wert)", "return None")
    lines = [" ".join(line.split()) for line in python(path).stdout.splitlines()]
    assert lines[1:3] == [
        "[!] klein.gib_wert() erwartet: 1, bei dir: None",
        "[x] klein.gib_naechstes() erwartet: None, bei dir: None",
    ]
    assert "In setze_naechstes gibt es noch etwas zu schreiben" in lines[4]


@pytest.mark.parametrize(
    ("actual", "expected", "tick"), [((1,), (1,), "[x]"), ((1,), [1], "[x]"), (1.0, 1, "[!]")]
)
def test_the_type_counts_but_a_tuple_may_stand_for_a_list(capsys, actual, expected, tick):
    vergleiche(actual, expected)
    assert capsys.readouterr().out.startswith(tick)


@pytest.mark.parametrize("task", CATALOGUE)
def test_the_model_answer_meets_its_templates_examples(python, root, fill_in, task):
    path, guard = fill_in(task), 'if __name__ == "__main__":'
    model = (root / "solutions" / path.name).read_text("utf-8").split(guard)[0]
    path.write_text(model + guard + path.read_text("utf-8").split(guard)[1], "utf-8")
    assert "Diese Beispiele stimmen." in python(path).stdout


def test_a_disc_that_is_not_refused_is_pointed_out(python, fill_in):
    top = "return Element(1)"
    said = python(fill_in("turm", "pass", top, "return True", "return 2", "pass", top)).stdout
    assert "erwartet: UngueltigerZug, bei dir: kein Fehler\nNoch nicht wie erwartet: 1." in said


@pytest.mark.parametrize(
    ("sent", "status", "out"), [(b"2 3\r\n", 0, "3\n3\n"), (b"2 x", 2, ""), (b"2", 2, "")]
)
def test_a_judge_gets_nothing_but_its_answer(python, fill_in, sent, status, out):
    done = python(fill_in("zustand", "return [k] * n"), stdin=sent)
    assert (done.returncode, done.stdout) == (status, out)


def test_the_helpers_cost_no_points_outside_the_script_part(grade_task, root):
    head = "from hanoi_kit.probelauf import probelauf, vergleiche\n"
    tail = "\nwith probelauf():\n    vergleiche(Hanoi(1).turm1.hoehe(), 1)\n"
    model = (root / "solutions/hanoi.py").read_text("utf-8")
    assert grade_task("hanoi", head + model + tail).status == "passed"
