"""An exercise that cannot be used is refused with the cause, and nothing is written."""

import json

import pytest

ONE = "def f():\n    return 1\n"
FINE = ONE + "__test__ = {'one': '>>> f()\\n1'}"


def refusal(exercise):
    run = exercise.new()
    assert (run.status, exercise.handout.exists()) == (2, False)
    return run.err


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (ONE + "__test__ = {'two': '>>> f()\\n2'}", "fails its check 'two'"),
        (ONE + "__test__ = {'free': '>>> callable(f)\\nTrue'}", "template passes the check 'free'"),
        (ONE, "no tests"),
        ("", "no public function"),
        ("def f(:\n", "Line 1"),
        ("1 / 0\n" + FINE, "ZeroDivisionError"),
        ("while True: pass\n" + FINE, "Line 1"),
        ("import numpy_and_more\n" + FINE, "may import the standard library"),
        (ONE + "__test__ = ['>>> f()\\n1']", "must be a dictionary"),
        (ONE + "__test__ = {'a': 1}", "must be a dictionary"),
        (ONE + "__test__ = {'a': 'f() == 1'}", "must be a dictionary"),
        (ONE + "__test__ = {'examples': '>>> f()\\n1'}", "'examples' is taken"),
        (ONE + "__test__ = {'a': '>>>f()\\n1'}", "lacks blank after >>>"),
        (ONE + "__test__ = {'a': '>>> f(\\n1'}", "cannot be read"),
        ("def f(x): '>>> f(\\u0000)'", "cannot be read"),
        ("def f(x): '>>> f(\\ud800)'", "cannot be read"),
        ("def f(): return _g()\ndef _g(): return 1\n__test__={'a':'>>> _g()\\n1'}", "use _g"),
        (
            "class _A: pass\nclass B(_A):\n  def f(s): return 1\n__test__={'a':'>>> B().f()\\n1'}",
            "_A",
        ),
        (FINE + "\n#" * 60_000, "100 KB"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_faulty_model(own, model, cause):
    said = refusal(own(model))
    assert "eigene.py" in said
    assert cause in said


@pytest.mark.parametrize("name", ["hanoi", "Turm", "pruefen", "hanoi_kit"])
def test_an_id_that_is_taken(own, name):
    assert "taken" in refusal(own(FINE, name))


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('["fehlt.py"]', "fehlt.py"),
        ('["eigene.py", "./eigene.py"]', "taken"),
        ('["meine aufgabe.py"]', "letters"),
        ("3", "exercises"),
    ],
)
def test_a_faulty_setting(own, setting, cause):
    exercise = own(FINE)
    exercise.config.write_text(f"exercises = {setting}")
    assert cause in refusal(exercise)


@pytest.mark.parametrize("stored", [["eigene.py"], {"eigene": "eigene.py"}, {"../x": {}}])
def test_a_handouts_settings_never_name_a_file_to_run(own, kit, stored):
    exercise = own(FINE)
    exercise.check()
    (exercise.handout / "hanoi-kit.json").write_text(json.dumps({"format": 2, "exercises": stored}))
    run = kit("check", exercise.handout)
    assert (run.status, "damaged" in run.err) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_model_as_windows_saves_it(own, encoding):
    exercise = own("def gruß():\n    return 'Grüße'\n__test__ = {'süß': \">>> gruß()\\n'Grüße'\"}")
    exercise.config.with_name("eigene.py").write_text(exercise.model, encoding, newline="\r\n")
    assert exercise.failed() == []


def test_without_a_list_of_tasks_it_comes_after_the_kits(own, kit):
    exercise = own(FINE)
    exercise.config.write_text('exercises = ["eigene.py"]')
    exercise.new()
    tasks = json.loads(kit("check", exercise.handout, "--format", "json").out)["tasks"]
    assert [task["id"] for task in tasks][-2:] == ["vier", "eigene"]
