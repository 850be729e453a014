"""Overrides add up, and belong to the file that they were made for."""

import pytest

from tests.fixtures.course import RIGHT, SWAPPED

WORSE = "class Hanoi:\n    pass\n"


def table(course, name, *rows):
    return "--overrides", course.write(name, "\n".join(["id,task,points,comment", *rows]))


def jorg(course):
    (task,) = course.student("Jörg")["tasks"]
    return task["points"], task["comment"]


@pytest.mark.parametrize(
    ("row", "then"),
    [
        ("Anna,hanoi,2,", (3, "Nearly")),
        ("Jörg,hanoi,,", (3, "Nearly")),
        (",,,", (3, "Nearly")),
        ("Jörg,hanoi,4,", (4, None)),
        ("Jörg,hanoi,,Better", (3, "Better")),
        ("Jörg,hanoi,auto,", (4.8, None)),
        ("Jörg,hanoi,auto,Look again", (4.8, "Look again")),
    ],
)
def test_a_second_file_joins_the_first(course, row, then):
    course.grade(*table(course, "a.csv", "Jörg,hanoi,3,Nearly"))
    course.again(*table(course, "b.csv", row))
    assert jorg(course) == then


def test_a_file_that_is_named_again_undoes_no_newer_decision(course):
    first = table(course, "a.csv", "Jörg,hanoi,3,")
    course.grade(*first)
    second = table(course, "b.csv", "Jörg,hanoi,4,")
    course.again(*first, *second)
    run = course.again(*table(course, "a.csv", "Jörg,hanoi,3,", "Anna,hanoi,5,"))
    assert course.points() == {"Anna": 5, "Jörg": 4}
    assert "newer decision stands in place of your file's for: Jörg (hanoi)" in run.out


def test_one_file_can_change_its_mind_back_and_forth(course):
    for points in (3, 4, 3):
        course.grade(*course.overrides(f"Jörg,hanoi,{points},"))
        assert course.points()["Jörg"] == points


def test_only_a_header_takes_all_back_and_a_file_can_bring_them_again(course):
    mine = table(course, "a.csv", "Jörg,hanoi,3,Nearly", "Anna,hanoi,5,")
    course.grade(*mine)
    assert "Anna: 5/6 -> 6/6" in course.again(*course.overrides()).out
    assert (jorg(course), course.results()["overrides"]) == ((4.8, None), [])
    course.again(*mine)
    assert jorg(course) == (3, "Nearly")


@pytest.mark.parametrize("is_one_file", [True, False])
def test_new_rows_that_disagree_stop_the_run(course, is_one_file):
    rows = ["Anna,hanoi,1,", "Anna,hanoi,1,", "Anna,hanoi,3,"]
    files = [*table(course, "a.csv", *rows[: 2 + is_one_file]), *table(course, "b.csv", rows[2])]
    assert "Row 2 of" in course.grade(*files, status=2).err


@pytest.mark.parametrize("in_one_run", [True, False])
@pytest.mark.parametrize(
    ("name", "given", "resent", "counts"),
    [
        ("Jörg", 3, RIGHT, 6),
        ("Jörg", 3, WORSE, 3),
        ("Jörg", 0, SWAPPED + "# the same mistake\n", 0),
        ("Anna", 0, RIGHT + "# still a copy\n", 0),
        ("Jörg", 6, RIGHT, 6),
    ],
)
def test_it_stands_unless_the_mark_has_risen_above_it(
    course, name, given, resent, counts, in_one_run
):
    course.grade()
    mine = course.overrides(f"{name},hanoi,{given},")
    if not in_one_run:
        course.again(*mine)
    late = course.late(name, {"hanoi.py": resent})
    for _ in range(2):
        course.again(late, *mine)
        assert (course.points()[name], course.flags(name)) == (counts, ["override-outdated"])
    course.again(*table(course, "again.csv", f"{name},hanoi,2,"))
    assert (course.points()[name], course.flags(name)) == (2, [])


def test_a_copy_of_the_table_does_not_mark_the_resubmission_down(course):
    course.grade(*table(course, "a.csv", "Jörg,hanoi,3,"))
    course.again(course.late("Jörg", {"hanoi.py": RIGHT}))
    course.again(*table(course, "b.csv", "Jörg,hanoi,3,", "Anna,hanoi,5,"))
    assert (course.points(), course.flags("Jörg")) == (
        {"Anna": 5, "Jörg": 6},
        ["override-outdated"],
    )


@pytest.mark.parametrize(("first", "points"), [(SWAPPED, 6), (RIGHT + "# a copy\n", 3)])
def test_it_is_also_made_for_the_helpers_that_the_file_imports(course, first, points):
    course.write("class/Jörg/hanoi.py", "import logik\nclass Hanoi(logik.Hanoi):\n    pass\n")
    course.write("class/Jörg/logik.py", first)
    course.grade(*course.overrides("Jörg,hanoi,3,"))
    course.write("class/Jörg/notizen.py", "x = 1")
    course.grade()
    assert "override-outdated" not in course.flags("Jörg")
    course.write("class/Jörg/logik.py", RIGHT)
    course.grade()
    assert (course.points()["Jörg"], course.flags("Jörg")[0]) == (points, "override-outdated")


def test_the_comment_on_a_wrong_file_is_not_shown_beside_the_right_one(course):
    course.grade(*course.overrides("Jörg,hanoi,3,Two are swapped"))
    course.again(course.late("Jörg", {"hanoi.py": RIGHT}))
    assert "Two are swapped" not in course.read("feedback/Jörg.html")
    assert "Two are swapped" in course.read("overview.html")


def test_an_override_keeps_its_share_when_the_task_gets_other_points(course):
    course.grade(*course.overrides("Jörg,hanoi,5,"))
    for worth, points in ((60, 50), (3, 2.5), (7, 5.83)):
        course.again("--task", f"hanoi={worth}")
        assert (course.points()["Jörg"], course.flags("Jörg")) == (points, ["override-outdated"])
    course.again("--task", "hanoi=6")
    assert (course.points()["Jörg"], course.flags("Jörg")) == (5, [])
    course.again("--task", "hanoi=3", *course.overrides("Jörg,hanoi,2.5,"))
    assert (course.points()["Jörg"], course.flags("Jörg")) == (2.5, [])


def test_a_tutors_file_from_before_the_points_changed_keeps_its_share_too(course):
    course.grade()
    made_for = f"{course.student('Jörg')['tasks'][0]['sha256']}/6"
    table = course.write("tutor.csv", f"id,task,points,made_for\nJörg,hanoi,5,{made_for}")
    course.again("--task", "hanoi=3", "--overrides", table)
    assert course.points()["Jörg"] == 2.5
