"""Brightspace and Teams keep every upload, and the newest work counts."""

import pytest

from hanoi_kit.course import Person
from hanoi_kit.course.download import UPLOAD_STEPS, open_download
from hanoi_kit.course.gradebook.uploads import choose_work
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.handout.templates import template
from tests.fixtures.course import SWAPPED
from tests.submission.making import (
    ELEMENT,
    HANOI,
    OTHER_HANOI,
    flag_ids,
    notebook,
    write_folder,
    zipped,
)

OLD, NEW = HANOI, OTHER_HANOI
TEMPLATE = template(BUILT_IN["hanoi"], "en")
OLE = "41002-9001 - Ole Test - "
LAYOUTS = {
    "brightspace": (OLE + "Mar 2, 2026 930 AM/", OLE + "Mar 2, 2026 1015 AM/"),
    "brightspace flat": (OLE + "Mar 2, 2026 930 AM - ", OLE + "Mar 2, 2026 1015 AM - "),
    "teams": tuple(f"Submitted files/Ole Test/Blatt 3/Version {n}/" for n in (9, 10)),
}


def counted(student):
    uploads = [(date, load()) for date, load in student.uploads.items()]
    return choose_work(uploads, ["element", "hanoi"], BUILT_IN)


def work(all_work, task="hanoi"):
    return all_work.counting[task]


@pytest.fixture(params=LAYOUTS)
def uploaded(request, download):
    """The work of a class of one, after an older and a newer upload."""

    def load(*uploads):
        pairs = zip(LAYOUTS[request.param], uploads, strict=True)
        found = download({at + name: data for at, files in pairs for name, data in files.items()})
        (student,) = found.students
        assert (found.platform, student.name) == (request.param.split()[0], "Ole Test")
        assert found.notes == []
        return counted(student)

    return load


@pytest.mark.parametrize(
    ("older", "newer", "text"),
    [
        ({"hanoi.py": OLD}, {"hanoi.py": NEW}, NEW),
        ({"hanoi.py": OLD}, {"neu.py": NEW}, NEW),
        ({"hanoi.py": OLD}, {"hanoi.py": "def broken("}, "def broken("),
        ({"a.zip": zipped({"hanoi.py": OLD})}, {"a.zip": zipped({"src/hanoi.py": NEW})}, NEW),
        ({"hanoi.py": OLD}, {"hanoi.ipynb": notebook(NEW)}, NEW),
        ({"hanoi.py": OLD}, {"hanoi.py": TEMPLATE}, OLD),
        ({"hanoi.py": OLD}, {"hanoi_tools.py": "X = 1\n", "report.pdf": "%PDF"}, OLD),
    ],
    ids=range(7),
)
def test_the_newest_work_counts(uploaded, older, newer, text):
    all_work = uploaded(older, newer)
    assert work(all_work).file.text.strip() == text.strip()
    assert flag_ids(all_work.submission) + flag_ids(work(all_work)) == []


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ({"hanoi.py": OLD, "element.py": ELEMENT}, {"hanoi.py": NEW}),
        ({"alles.py": ELEMENT + OLD}, {"hanoi.py": NEW}),
        ({"alles.py": ELEMENT + OLD}, {"alles.py": NEW}),
        ({"hanoi.py": ELEMENT + OLD}, {"neu.py": NEW}),
    ],
)
def test_each_task_has_its_own_newest_work(uploaded, older, newer):
    all_work = uploaded(older | {"helfer.py": "X = 1\n"}, newer)
    element, hanoi = work(all_work, "element"), work(all_work)
    assert (ELEMENT in element.file.text, hanoi.file.text) == (True, NEW)
    assert flag_ids(element) + flag_ids(hanoi) == []


@pytest.mark.parametrize("first", ["hanoi.py", "alles.py"])
def test_helpers_of_an_earlier_upload_can_be_imported(uploaded, first):
    older = {first: ELEMENT + OLD, "eins.py": "old", "zwei.py": "old"}
    all_work = uploaded(older, {"neu.py": f"import eins, zwei\n{NEW}", "zwei.py": "new"})
    helpers = work(all_work).helpers
    assert (helpers["eins"].text, helpers["zwei"].text) == ("old", "new")


def test_going_back_to_an_earlier_version_counts_but_an_unchanged_file_does_not(course):
    def turn_in(number, files):
        course.late(f"Mia/Blatt/Version {number}", files, "Submitted files")
        course.again(course.folder / "Submitted files", "--task", "hanoi")
        return course.points()["Mia"]

    assert [turn_in(n, {"hanoi.py": it}) for n, it in enumerate((OLD, SWAPPED, OLD), 1)] == [
        6,
        4.8,
        6,
    ]
    course.again(course.late("Mia", {"hanoi.py": "x = 1"}))
    assert turn_in(4, {"hanoi.py": OLD, "element.py": ELEMENT}) == 0


def test_doubts_about_the_newest_upload_are_still_flagged(uploaded):
    all_work = uploaded({"hanoi.py": OLD}, {"a.py": OLD, "b.py": NEW, "c.zip": "PK\3\4"})
    assert flag_ids(all_work.submission) + flag_ids(work(all_work)) == [
        "broken-archive",
        "several-files",
    ]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Mar 2, 2026 1205 AM", "Mar 2, 2026 105 AM"),
        ("Mar 2, 2026 1159 AM", "Mar 2, 2026 1201 PM"),
        ("Mar 2, 2026 1201 PM", "Mar 2, 2026 101\u202fPM"),
        ("Mar 9, 2026 6_10 p.m.", "Mar 10, 2026 6_10 a.m."),
        ("Mar 31, 2026 900 PM", "Apr 1, 2026 800 AM"),
        ("Dec 31, 2025 900 PM", "Jan 1, 2026 800 AM"),
        ("Mar 2, 2026 900 PM", "Mar 2, 2026 900 PM (1)"),
        ("28 February, 2026 1305", "2 March, 2026 0905"),
        ("30. März 2026 1305", "2. Mai 2026 905"),
        ("30 juin 2026 13 h 05", "2 juillet 2026 9 h 05"),
        ("30 de noviembre de 2026 1305", "2 de diciembre de 2026 0905"),
        ("04.03.2026 1305", "03.04.2026 1305"),
        ("3-31-2026 105 PM", "4-1-2026 105 PM"),
        ("2026-03-04 2026", "2026-04-03 1305"),
    ],
)
def test_brightspaces_dates(download, earlier, later):
    found = download({f"{OLE}{earlier}/hanoi.py": OLD, f"{OLE}{later} - hanoi.py": NEW})
    assert [work(counted(student)).file.text for student in found.students] == [NEW]


@pytest.mark.parametrize(
    "dates", [("03-04-2026 1305", "04-03-2026 1305"), ("2 lutego 2026 1305", "3 lipca 2026 1305")]
)
def test_an_order_in_doubt_stops(download, dates):
    with pytest.raises(InputError, match="which upload of Ole Test is the newest"):
        download({f"{OLE}{date}/hanoi.py": OLD for date in dates})


def test_brightspaces_people_and_their_feedback(download):
    folders = [
        "41002-9001 - otest01 Ole Test - Mar 2, 2026 1130 AM",
        "41003-9001 - Ole Test 1234567- Mar 2, 2026 1130 AM",
    ]
    found = download({f"{folder}/hanoi.py": OLD for folder in folders} | {"index.html": ""})
    assert [student.members for student in found.students] == [
        (Person("Ole Test", "41002", ("otest01",)),),
        (Person("Ole Test", "41003", ("1234567",)),),
    ]
    assert found.students[0].feedback_paths == (f"{folders[0]}/feedback.html",)
    assert found.notes == []


def test_a_brightspace_group(download):
    found = download(
        {
            "77-9001 - Group 1 - Ole Test - Mar 2, 2026 1130 AM/hanoi.py": OLD,
            "77-9001 - Group 1 - Ida Muster - Mar 3, 2026 1130 AM/hanoi.py": NEW,
        }
    )
    (group,) = found.students
    assert (group.name, group.is_team, work(counted(group)).file.text) == ("Group 1", True, NEW)
    assert [person.name for person in group.members] == ["Ole Test", "Ida Muster"]


@pytest.mark.parametrize(
    ("submitted", "working"),
    [("Submitted files", "Working files"), ("Gesendete Dateien", "Arbeitsdateien"), ("a", "b")],
)
def test_teams_with_working_files_and_several_assignments(download, submitted, working):
    found = download(
        {
            f"{submitted}/Mia Probe/Blatt 1/Version 3/element.py": ELEMENT,
            f"{submitted}/Mia Probe/Blatt 2/Version 1/hanoi.py": OLD,
            f"{submitted}/Mia Probe/Blatt 2/Version 2/hanoi.py": NEW,
            f"{submitted}/Mia Probe/Snake/Version 1/Snake.java": "",
            f"{submitted}/Ole Test/Blatt 2/Version 1/hanoi.py": OLD,
            f"{working}/Ole Test/Blatt 2/hanoi.py": NEW,
            f"{working}/Ida Muster/Blatt 2/hanoi.py": NEW,
        }
    )
    mia, ole = (counted(student) for student in found.students)
    assert (work(mia).file.text, work(mia, "element").file.text) == (NEW, ELEMENT)
    assert (work(ole).file.text, flag_ids(mia.submission) + flag_ids(work(mia))) == (OLD, [])
    assert [note.rpartition(": ")[2] for note in found.notes] == ["Snake.", "Ida Muster."]


def test_two_assignments_for_one_task_are_flagged(download):
    mia = "Submitted files/Mia Probe"
    found = download({f"{mia}/A/Version 2/hanoi.py": OLD, f"{mia}/B/Version 1/hanoi.py": NEW})
    assert flag_ids(work(counted(found.students[0]))) == ["several-files"]


def test_submitted_files_may_be_the_source_itself(tmp_path):
    files = {"Mia/Blatt/Version 1/hanoi.py": OLD, "Mia/Blatt/Version 2/hanoi.py": NEW}
    with open_download(write_folder(tmp_path / "Submitted files", files), BUILT_IN) as found:
        assert [(it.id, work(counted(it)).file.text) for it in found.students] == [("Mia", NEW)]


@pytest.mark.parametrize(
    "paths",
    [
        ("10b/anna/Version 1/hanoi.py", "10b/bob/Version 1/hanoi.py"),
        ("anna/Hanoi/Version 1/hanoi.py", "bob/hanoi.py"),
        ("anna/A/Version 1/hanoi.py", "bob/A/Version 1/hanoi.py", "bob/lib/helfer.py"),
    ],
)
def test_students_own_versions_make_no_teams_download(download, paths):
    found = download(dict.fromkeys(paths, OLD))
    assert (found.platform, [it.id for it in found.students]) == ("folders", ["anna", "bob"])


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("anna/hanoi.py", "by-hand"),
        (OLE + "Mar 2, 2026 930 AM/hanoi.py", "brightspace"),
        ("anna_3101_88412_hanoi.py", "canvas"),
        ("Abgaben/Berg_Anna_ab_7/hanoi.py", "ilias"),
        ("Abgaben/Team 3/Berg_Anna_ab_7/hanoi.py", "ilias-teams"),
        ("Anna_1_assignsubmission_file/hanoi.py", "moodle"),
        ("Anna Berg/Answer/hanoi.py", "studip-aufgaben"),
    ],
)
def test_the_steps_for_uploading_have_stable_keys(download, path, key):
    assert download({path: OLD}).steps == UPLOAD_STEPS[key]
