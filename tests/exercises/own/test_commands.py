"""The shipped queue, through every command."""

import json
import zipfile

import pytest

FORGETS_THE_END = ("            self._letztes = None\n", "            pass\n")


def test_the_example_course_has_the_queue_after_two_tasks(kit, tmp_path, pytestconfig):
    config = pytestconfig.rootpath / "examples/queue.toml"
    assert kit("new", tmp_path, "--config", config).status == 0
    tasks = json.loads(kit("check", tmp_path, "--format", "json").out)["tasks"]
    assert [task["id"] for task in tasks] == ["element", "turm", "schlange"]
    assert (tasks[2]["points"], tasks[2]["max_points"]) == (0, 6)


@pytest.mark.parametrize("options", [(), ("--standalone",)])
def test_no_handout_holds_the_model_answer(queue, options):
    queue.new(*options)
    texts = [
        path.read_text("utf-8", "replace") for path in queue.handout.rglob("*") if path.is_file()
    ]
    assert not any("_letztes" in text for text in texts)
    assert "def bediene(self) -> Element:" in queue.file.read_text("utf-8")


def test_the_sheet_shows_the_examples_and_not_the_further_checks(queue):
    queue.new()
    for sheet in [*queue.handout.glob("*.md"), *queue.handout.glob("*.html"), queue.file]:
        text = sheet.read_text("utf-8")
        assert "whoever came first" in text
        assert "schlange.stelle_an(Element(7))" in text
        assert "andere" not in text


def test_each_check_is_a_point(queue):
    result = queue.check()
    assert [check["id"] for check in result["checks"]] == ["examples", "order", "linked", "empty"]
    assert (result["points"], result["max_points"], result["findings"]) == (4, 4, [])
    assert queue.failed(None, *FORGETS_THE_END) == ["empty"]


def test_the_template_is_untouched_work(queue):
    queue.new()
    result = queue.check(queue.file.read_text("utf-8"))
    assert (result["points"], result["findings"][0]["id"]) == (0, "not-implemented")


def test_a_standalone_handout_checks_it_on_a_bare_python(queue, python):
    queue.new("--standalone", "--lang", "de")
    queue.config.with_name("schlange.py").unlink()
    assert python(queue.handout / "pruefen.py", bare=True).returncode == 1
    assert python(queue.handout / "tipp.py", bare=True).stderr == ""
    queue.file.write_text(queue.model, "utf-8")
    done = python(queue.handout / "pruefen.py", bare=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_running_the_file_tries_the_examples(queue, python):
    queue.new()
    script = queue.file.read_text("utf-8").partition('if __name__ == "__main__":')
    queue.file.write_text(queue.model + "".join(script[1:]), "utf-8")
    assert python(queue.file).stdout == "2\nElement(4)\n1\n"


def test_a_student_sees_no_doctest_directive(queue):
    (finding,) = queue.check(None, *FORGETS_THE_END)["findings"]
    assert "# doctest:" in queue.model
    assert ("bediene()" in finding["message"], "doctest" in finding["message"]) == (True, False)


def test_a_class_is_graded_by_the_instructors_file_alone(queue, course):
    queue.new()
    stored = json.loads((queue.handout / "hanoi-kit.json").read_text("utf-8"))
    stored["exercises"]["schlange"]["tests"] = {}
    course.write("class/Anna/Schlange (1).py", queue.model)
    course.write("class/Jörg/abgabe.py", queue.model.replace(*FORGETS_THE_END))
    course.write("class/Jörg/hanoi-kit.json", json.dumps(stored))
    course.grade("--config", queue.config, tasks=())
    assert [entry["points"] for entry in course.results()["students"]] == [4, 3.4]
    assert "A queue as a chain of elements" in course.read("feedback/Jörg.html")
    course.grade("--config", queue.config, *course.overrides("Jörg,schlange,3.5,"), tasks=())
    assert course.student("Jörg")["points"] == 3.5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_gradescope_grades_it_on_a_bare_python(queue, kit, python, tmp_path, encoding):
    assert kit("export", "gradescope", "--out", tmp_path, "--config", queue.config).status == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        archive.extractall(tmp_path / "source")
    queue.handout.mkdir()
    queue.file.write_text(queue.model.replace("anzahl", "größe"), encoding)
    results = tmp_path / "results.json"
    done = python(tmp_path / "source/autograde.py", queue.handout, results, bare=True)
    assert done.stderr == ""
    assert json.loads(results.read_text("utf-8"))["score"] == 4


def test_the_sandbox_gets_no_expected_answer(own, monkeypatch):
    from hanoi_kit.sandbox.process.supervisor import ProcessSandbox

    exercise = own("def f(n):\n    return n * 7\n__test__ = {'a': '>>> f(1111)\\n7777'}")
    exercise.new()
    jobs, run = [], ProcessSandbox.run
    monkeypatch.setattr(ProcessSandbox, "run", lambda self, job: jobs.append(job) or run(self, job))
    assert exercise.failed("def f(n):\n    return n") == ["a"]
    assert "f(1111)" in repr(jobs)
    assert "7777" not in repr(jobs)


@pytest.mark.parametrize("name", ["queue", "random", "ggT", "größe", "blatt-3", "3_summe"])
@pytest.mark.slow
def test_any_file_name_is_an_id(own, python, name):
    exercise = own('def f():\n    """\n    >>> f()\n    1\n    """\n    return 1', name)
    assert exercise.new("--standalone").status == 0
    assert exercise.failed() == []
    assert python(exercise.handout / "pruefen.py", bare=True).returncode == 0
    for cwd in (exercise.handout, exercise.config.parent):
        command = ("-m", "hanoi_kit", "check", exercise.handout, "--config", exercise.config)
        assert python(*command, cwd=cwd).returncode == 0
