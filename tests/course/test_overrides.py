import openpyxl
import pytest

from hanoi_kit.course import Student
from hanoi_kit.course.gradebook.override_tables import read_overrides
from hanoi_kit.course.gradebook.overrides import Override
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from tests.submission.making import workbook

NAMES = {"Jörg": "Jörg", "007": "James", "kim": "kim", "Kim": "Kim", "=x": "=x", "a  b": "a  b"}
STUDENTS = [Student(student_id, name) for student_id, name in NAMES.items()]
SETTINGS = Settings(BUILT_IN, ("turm", "hanoi"), points={"turm": 10})
HEADER = "id,task,points,comment\n"
EXPECTED = [Override("Jörg", "hanoi", 4.5, "Schön, gut"), Override("007", "turm", 10, None)]


def overrides_in(path):
    file = read_overrides(path, STUDENTS, SETTINGS)
    return [row.override for row in file.rows], file.notes


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, encoding="utf-8"):
        (tmp_path / "mine.csv").write_bytes(text.encode(encoding))
        return overrides_in(tmp_path / "mine.csv")[0]

    return write_and_read


def test_a_clean_file(read):
    assert read(HEADER + 'Jörg,hanoi,4.5,"Schön, gut"\n007,turm,10,') == EXPECTED


def test_a_file_from_a_german_excel(read):
    text = (
        "Korrekturen 11b;;;;\r\n;;;;\r\nName;ID;Aufgabe;PUNKTE ;Kommentar\r\n"
        "J.;jörg;Hanoi;4,5;Schön, gut\r\n;;;;\r\nB.;7;turm;10,00;\r\nK.;kim;turm;;\r\n"
    )
    assert read(text, "cp1252") == EXPECTED


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (HEADER.split(","), ("Jörg", "hanoi", 4.5, "Schön, gut"), (7, "turm", 10)):
        book.active.append(row)
    book.save(tmp_path / "mine.xlsx")
    assert overrides_in(tmp_path / "mine.xlsx") == (EXPECTED, [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("kim", "kim"), ("Kim", "Kim"), ("'=x", "=x"), ("7.0", "007"), ("a b", "a  b")],
)
def test_ids_are_found_as_typed(read, typed, meant):
    assert read(f"id,task,points\n{typed},turm,0") == [Override(meant, "turm", 0, None)]


@pytest.mark.parametrize("typed", ["auto", " AUTO ", "automatisch"])
def test_auto_stands_for_the_graders_points(read, typed):
    assert read(f"{HEADER}kim,turm,{typed},") == [Override("kim", "turm", None, None)]


def test_a_cell_of_the_overviews_that_was_changed_is_named(read):
    with pytest.raises(InputError, match=r"row 2: 'hanoi\.py' is not what the overview wrote"):
        read("id,task,points,made_for\nkim,turm,1,hanoi.py")


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ("Joerg,hanoi,1,", "id 'Joerg'. Did you mean 'Jörg'"),
        ("James,hanoi,1,", "Did you mean '007' (James)"),
        (",hanoi,1,", "id ''"),
        ("KIM,hanoi,1,", "could be any of 'kim', 'Kim'"),
        ("kim,hanio,1,", "no task 'hanio'"),
        ("kim,vier,1,", "'vier' is not"),
        *((f"kim,hanoi,{bad},", "from 0 to 6") for bad in ("6.5", "-1", "nan", "04. Mai", "4/6")),
        ("kim,hanoi,4,5", "4.5 points?"),
        *((f"kim,hanoi,{signed},", "come on top") for signed in ("+0.5", "'+1", "＋1")),
        pytest.param("kim,hanoi,1," + "x" * 6000, "longer than", id="long comment"),
    ],
)
def test_a_mistake_names_its_row(read, row, named):
    with pytest.raises(InputError, match=r"mine\.csv, row 4: ") as caught:
        read(f"{HEADER}Jörg,hanoi,1,\n\n{row}")
    assert named in str(caught.value)


def test_a_misspelt_heading_does_not_swallow_the_comments(read):
    with pytest.raises(InputError, match="'coment'"):
        read("id,task,points,coment\nkim,turm,1,Good")


def test_a_comment_keeps_its_joiners(read):
    comment = "Gut \U0001f469\u200d\U0001f4bb\nAuf\u200clage"
    assert read(f'{HEADER}kim,turm,,"{comment}"'.replace("\n", "\r\n"))[0].comment == comment


def test_every_sheet_is_used_or_named(tmp_path):
    header = ["id", "task", "points"]
    sheets = [header, ["kim", "turm", 1]], [["Notes"]], [], [header, ["Kim", "turm", 2, "?"]]
    (tmp_path / "mine.xlsx").write_bytes(workbook(*sheets))
    entries, notes = overrides_in(tmp_path / "mine.xlsx")
    assert [(entry.id, entry.points) for entry in entries] == [("kim", 1), ("Kim", 2)]
    assert notes[0].endswith("the sheets “Sheet1”.")
    assert "sheet “Sheet3”: the columns D." in notes[1]


def test_what_is_filled_but_not_used_is_named(course):
    text = "Jörg;hanoi;1\nid;Aufgabe;Punkte;Bemerkung;leer\nAnna;hanoi;2;Gut\nJörg;hanoi;;Melden"
    out = course.grade("--overrides", course.write("mine.csv", text)).out
    assert "the columns “Bemerkung”." in out
    assert "the rows 1, 4." in out
