"""Downloads and worksheets as the platforms write them, from end to end."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

DOWNLOADS = Path(__file__).parents[2] / "data" / "downloads"
pytestmark = pytest.mark.searching


@pytest.fixture
def grade(course):
    def run(name, *options, tasks=()):
        course.source = DOWNLOADS / name / "dl.zip"
        sheets = [path for path in (DOWNLOADS / name).glob("*.csv") if path.stem != "ov"]
        config = course.write("pass.toml", 'pass_mark = "50%"')
        worksheet = ["--worksheet", *sheets] if sheets else []
        return course.grade("--seed", 1, "--config", config, *worksheet, *options, tasks=tasks).out

    return run


def filled(course, column):
    (path,) = course.out.glob("*-filled.csv")
    rows = csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))
    return {row["Identifier"].split()[-1]: row[column] for row in rows}


def points(course):
    return {student["id"]: student["points"] for student in course.results()["students"]}


def test_a_moodle_scale(course, grade):
    grade("moodle-scale")
    passed = dict.fromkeys(("39", "40", "41", "42"), "bestanden")
    failed = dict.fromkeys(("36", "37"), "nicht bestanden")
    assert filled(course, "Grade") == {**passed, **failed, "38": ""}


def test_a_moodle_regrade_rewrites_the_kits_comment(course, grade):
    grade("moodle-regrade-comment", "--overrides", DOWNLOADS / "moodle-regrade-comment/ov.csv")
    assert filled(course, "Grade")["2"] == "65"
    assert filled(course, "Feedback comments")["2"] == (
        "<p>element: 2/2; turm: 5/5; hanoi: 6/6 (automatic: 0) - Accepted after appeal; "
        "zustand: 0/4; vier: 0/3</p>"
    )


def test_a_moodle_group_with_an_ampersand(course, grade):
    grade("moodle-group-ampersand", tasks=["hanoi"])
    assert filled(course, "Grade")["10"] == "10"
    assert course.student("3")["name"] == "Max & Moritz"


def test_moodle_gets_no_backslash(course, grade):
    grade("moodle-backslash-quote", tasks=["hanoi"])
    comments = filled(course, "Feedback comments")
    assert comments["24"].strip() == 'Liegt unter "C:&#92;Abgabe&#92;", bitte prüfen'
    assert comments["27"].strip() == "- gut   - weiter so"


def test_a_moodle_draft_is_flagged(course, grade):
    assert "Draft (not submitted)" in grade("moodle-draft", tasks=["hanoi"])
    students = course.results()["students"]
    assert [s["id"] for s in students if "draft" in [flag["id"] for flag in s["flags"]]] == ["1"]


def test_studips_numbers_for_duplicates(course, grade):
    grade("studip-brackets")
    assert points(course)["Jörg Falk"] == 20
    assert course.student("Mia Roth")["tasks"][2]["file"] == "hanoi[3].py"


def test_ilias_secured_names(course, grade):
    grade("ilias-sec")
    assert points(course) == {"901": 20, "902": 20}
    assert [task["findings"] for task in course.student("902")["tasks"]] == [[]] * 5


def test_an_ilias_resubmission_counts_and_the_page_names_both(course, grade):
    grade("ilias-resubmission", tasks=["hanoi"])
    assert course.student("901")["tasks"][0]["file"] == "Verspaetete Abgabe - hanoi (2).py"
    student = course.student("902")
    assert [flag["id"] for flag in student["flags"]] == ["several-files"]
    assert "Graded: hanoi (2).py. Not graded: hanoi.py." in course.read(student["feedback"])


def test_feedback_for_ilias_teams(course, grade):
    assert "ILIAS itself has no such upload" in grade("ilias-team-feedback", tasks=["hanoi"])
    with zipfile.ZipFile(course.out / "feedback.zip") as archive:
        assert archive.namelist()[0].endswith("/Team_345/Brandt_Ida_ib1_901/feedback.html")


def test_canvas_renamed_files_and_titles(course, grade):
    grade("canvas-uuid-and-title")
    assert [points(course)[id_] for id_ in ("3101", "3102", "3104", "3105")] == [20, 20, 6, 6]


def test_canvas_groups_with_a_number_in_their_name(course, grade):
    assert "cannot take back the feedback for team_1, team_2" in grade("canvas-group-name")
    assert points(course) == {"3101": 20, "3102": 20}
