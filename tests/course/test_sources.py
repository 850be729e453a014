"""Late and repeated submissions, and results that a regrade need not work out again."""

import shutil
import zipfile

import pytest

from hanoi_kit.course.remembered import REMEMBERED
from hanoi_kit.grader.grading import Grader
from tests.fixtures.course import SAMPLES
from tests.submission.making import zipped

RIGHT = (SAMPLES / "hanoi/base-one/hanoi.py").read_text("utf-8")


def points(course):
    return {student["id"]: student["points"] for student in course.results()["students"]}


def test_a_later_source_replaces_and_adds_but_keeps_the_class_whole(course):
    course.write("late/Jörg/hanoi.py", RIGHT)
    course.write("late/Zoe/hanoi.py", RIGHT)
    run = course.grade(course.folder / "late")
    assert points(course) == {"Anna": 6, "Jörg": 6, "Zoe": 6}
    assert "replaced the work of: Jörg" in run.out
    assert "added: Zoe" in run.out


def moodle(course, *names):
    course.source = course.folder / "moodle.zip"
    files = {f"{name}_{n}_assignsubmission_file/hanoi.py": "x = 1" for n, name in enumerate(names)}
    course.source.write_bytes(zipped(files))


def test_a_file_sent_by_mail_finds_its_place_in_a_platforms_class(course):
    moodle(course, "Anna Berg", "Jörg Müller")
    course.write("mail/Mueller Joerg/hanoi.py", RIGHT)
    course.grade(course.folder / "mail")
    assert points(course) == {"0": 0, "1": 6}


def test_someone_who_is_not_in_the_platforms_feedback_zip_is_named(course):
    moodle(course, "Anna Berg")
    course.write("mail/Zoe/hanoi.py", RIGHT)
    assert "cannot take back the feedback for Zoe" in course.grade(course.folder / "mail").out


def test_namesakes_are_not_guessed(course):
    moodle(course, "Jörg Müller", "Jörg Müller")
    course.write("mail/Jörg Müller/hanoi.py", RIGHT)
    assert "student's id" in course.grade(course.folder / "mail", status=2).err


def test_two_later_folders_for_one_student_are_not_guessed(course):
    moodle(course, "Anna Berg")
    for folder in ("0", "Berg Anna"):
        course.write(f"mail/{folder}/hanoi.py", RIGHT)
    assert "belongs to: Anna Berg" in course.grade(course.folder / "mail", status=2).err


def test_an_id_that_is_equal_by_chance_replaces_nobodys_work(course):
    moodle(course, "Anna Berg")
    course.write("other/Kim Lee_0_assignsubmission_file/hanoi.py", RIGHT)
    assert "belongs to: Anna Berg" in course.grade(course.folder / "other", status=2).err


def test_a_resubmission_on_gradescope_has_a_new_number_and_a_namesake_another_address(course):
    for export, number, user in (("first", 1, "kim"), ("second", 2, "kim"), ("third", 3, "lee")):
        who = f"  - :name: Kim Lee\n    :email: {user}@example.org\n"
        course.write(
            f"{export}/submission_metadata.yml", f"submission_{number}:\n  :submitters:\n{who}"
        )
        course.write(f"{export}/submission_{number}/hanoi.py", "" if number == 1 else RIGHT)
    course.source = course.folder / "first"
    course.grade(course.folder / "second", course.folder / "third")
    assert points(course) == {"1": 6, "3": 6}


def test_a_later_student_gets_a_place_of_their_own_in_the_feedback_zip(course):
    for source, name in (("first", "a-b c"), ("second", "a:b c")):
        files = {f"{name}/Answer/hanoi.py": RIGHT}
        (course.folder / f"{source}.zip").write_bytes(zipped(files))
    course.source = course.folder / "first.zip"
    course.grade(course.folder / "second.zip")
    with zipfile.ZipFile(course.out / "feedback.zip") as archive:
        assert len(set(archive.namelist())) == 2


def test_a_resubmission_that_lacks_a_task_is_flagged(course):
    course.hand_in("Jörg", "turm/" + next((SAMPLES / "turm").glob("*/turm.py")).parent.name)
    course.write("late/Jörg/hanoi.py", RIGHT)
    course.grade(course.folder / "late", tasks=("turm", "hanoi"))
    assert [flag["id"] for flag in course.student("Jörg")["flags"]] == ["resubmission-incomplete"]


@pytest.fixture
def examined(monkeypatch):
    texts, examine = [], Grader._examine

    def spy(self, task, work):
        texts.append(work.file.text)
        return examine(self, task, work)

    monkeypatch.setattr(Grader, "_examine", spy)
    return texts


def test_a_regrade_runs_only_changed_work_and_writes_the_same(course, examined):
    course.grade()
    names = ("results.json", "overview.html", course.student("Jörg")["feedback"])
    first = [*map(course.read, names)]
    examined.clear()
    course.grade()
    assert (examined, [*map(course.read, names)]) == ([], first)

    course.write("class/Jörg/hanoi.py", RIGHT + "# mended\n")
    course.grade()
    assert examined == [RIGHT + "# mended\n"]
    assert points(course)["Jörg"] == 6


def test_a_changed_helper_module_is_changed_work(course):
    course.write("class/Anna/helfer.py", RIGHT)
    course.write("class/Anna/hanoi.py", "import helfer\nclass Hanoi(helfer.Hanoi):\n    pass\n")
    course.grade()
    assert points(course)["Anna"] == 6
    shutil.copy(course.source / "Jörg/hanoi.py", course.source / "Anna/helfer.py")
    course.grade()
    assert points(course)["Anna"] == 1


@pytest.mark.parametrize("options", [("--seed", 5), ("--marking", "rubric"), ("--lang", "de")])
def test_other_circumstances_run_everything_again(course, examined, options):
    course.write("class/Jörg/hanoi.py", RIGHT + "# mine\n")
    course.grade()
    course.grade(*options)
    assert len(examined) == 4


def test_so_does_another_version_of_the_kit(course, examined, monkeypatch):
    course.write("class/Jörg/hanoi.py", RIGHT + "# mine\n")
    monkeypatch.setattr("hanoi_kit.course.remembered._KIT", course.folder / "kit")
    for version in "12":
        course.write("kit/grading.py", version)
        course.grade()
    assert len(examined) == 4


@pytest.mark.parametrize("damage", [lambda data: data[:200], lambda data: b"\xff\0" + data])
def test_a_damaged_memory_changes_no_mark(course, damage):
    course.grade()
    path = course.out / REMEMBERED
    path.write_bytes(damage(path.read_bytes()))
    course.grade()
    assert points(course) == {"Anna": 6, "Jörg": 1}
