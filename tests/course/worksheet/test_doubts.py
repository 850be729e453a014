"""A worksheet gets the right marks in the right column, or it is refused before any grading."""

import csv
import io
from dataclasses import replace
from datetime import date

import openpyxl
import pytest

from hanoi_kit.course import Student
from hanoi_kit.course.worksheet import Mark
from hanoi_kit.course.worksheet.filling import KitComments, read_worksheet
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import use_language
from tests.submission.making import as_bytes, workbook

COURSE = Settings(BUILT_IN, ("turm", "hanoi"), points={"turm": 5, "hanoi": 15}, pass_mark=10)
SIX = replace(COURSE, scale={"1": 0.9, "2,3": 0.7, "6": 0})
FIFTEEN = replace(COURSE, scale={"15": 0.9, "10": 0.7, "0": 0})
LETTERS = replace(COURSE, scale={"A": 0.9, "B+": 0.7, "F": 0})
STUDON = "update,usr_id,status,mark,comment\n0,Anna,notgraded,{},\n"
CANVAS = "Student,ID,Section,Hanoi (5120)\nAnna,1,A,{}\n"
MOODLE = "Identifier,Full name,Grade,{}\nParticipant 1,Anna,{},{}\n"


@pytest.fixture
def read(tmp_path):
    def read_content(content, settings=COURSE):
        (tmp_path / "stored").write_bytes(as_bytes(content))
        return read_worksheet(tmp_path / "stored", settings, "10b.csv")

    return read_content


@pytest.fixture
def fill(read):
    """Anna has 14.2 of 20 points. Filling the filled copy must change nothing."""

    def fill_twice(content, settings=COURSE, comment="", passed=True):
        grades = [*settings.scale]
        grade = grades[1] if grades else None
        marks = [Mark(Student("Anna", "Anna"), 14.2, 20, passed, comment, grade)]
        kit_comments = KitComments(BUILT_IN, [comment.partition(" - ")[2]])
        first = read(content, settings).fill(marks, kit_comments)
        again = read(first.data, settings).fill(marks, kit_comments)
        assert lines(again) == lines(first)
        assert not any("replaced" in note or "kept" in note for note in again.notes)
        return first

    return fill_twice


def lines(filled):
    if filled.name.endswith(".xlsx"):
        return [*openpyxl.load_workbook(io.BytesIO(filled.data)).active.values]
    return filled.data.decode("utf-8-sig").splitlines()


def formatted(rows, number_format, whole_column=False):
    book = openpyxl.load_workbook(io.BytesIO(workbook(rows)))
    place = book.active.column_dimensions["B"] if whole_column else book.active["B2"]
    place.number_format = number_format
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("header", "before", "after"),
    [
        ("Hanoi abgegeben;Punkte", "ja;", "ja;14,2"),
        ("Hanoi abgegeben;Punkte", "1;", "1;14,2"),
        ("Hanoi;Punkte", "03.11.2025;", "03.11.2025;14,2"),
        ("Hanoi submitted", "", ";14.2"),
        ("Hanoi Kommentar;Hanoi Punkte", ";", ";14,2"),
        ("Turm;Hanoi;Punkte", ";;", ";;14,2"),
        ("Punkte;Note", ";2", "14,2;2"),
        ("Punkte", "-", "14,2"),
        ("Punkte", "7.5", "14.2"),
        ("Points", "7,5", "14,2"),
        ("Points", "", "14.2"),
        ("Hanoi (%)", "", "71"),
        ("Hanoi (0-100)", "", "71"),
        ("Punkte in Prozent", "", "71"),
        ("Hanoi", "50 %", "71%"),
        ("Hanoi / 2025 (max. 10)", "", "7.1"),
        ("Hanoi (max. 10);Max", ";10", "7.1;10"),
        ("Punkte;Max. Punktzahl", ";10", "7,1;10"),
    ],
)
def test_the_marks_find_their_column_and_its_form(fill, header, before, after):
    filled = fill(f"Name;{header}\nAnna;{before}\n")
    assert (filled.name, lines(filled)[1]) == ("10b-filled.csv", f"Anna;{after}")


def test_only_a_german_spreadsheets_list_gets_a_decimal_comma(fill):
    use_language("de")
    assert lines(fill("Name;Hanoi\nAnna;\n"))[1] == "Anna;14,2"
    assert lines(fill("Name,Punkte\nAnna,\n"))[1] == "Anna,14.2"
    assert lines(fill(STUDON.format("").replace(",", ";")))[1] == "1;Anna;passed;14.2;"


def test_one_maximum_holds_for_the_rows_without_one(fill):
    assert lines(fill("Name,Points,Max\nBodo,,10\nAnna,,\n"))[2] == "Anna,7.1,"


@pytest.mark.parametrize(
    ("settings", "header", "after"),
    [
        (SIX, "Note (Skala)", "2,3"),
        (LETTERS, "Grade (scale)", "B+"),
        (SIX, "Note (max. 6)", "2.3"),
        (SIX, "Punkte (max. 6)", "4,26"),
        (SIX, "Points;Grade", "14.2;"),
        (SIX, "Grade /100", "71"),
        (FIFTEEN, "Punkte (max. 15)", "10"),
    ],
)
def test_grades_go_where_they_are_asked_for(fill, settings, header, after):
    assert lines(fill(f"Name;{header}\nAnna\n", settings))[1] == f"Anna;{after}"


@pytest.mark.parametrize(
    ("sheet", "settings", "cause"),
    [
        ("Name;Hanoi;Punkte\nAnna", COURSE, "several columns .* Hanoi, Punkte"),
        ("Name;Hanoi 1;Hanoi 2\nAnna;3", COURSE, "several columns"),
        ("Name;Points;Score\nAnna", COURSE, "several columns"),
        ("Name;Hanoi\nAnna;ja", COURSE, "10b.csv, row 2: the column “Hanoi” holds “ja”"),
        ("Name;Punkte\nAnna;3\nBodo;krank", COURSE, "row 3.*“krank”"),
        ("Name;Punkte\nAnna;=1+2", COURSE, "holds “=1"),
        ("Name;Hanoi\nAnna;20251103", COURSE, "holds “2025"),
        (workbook([["Name", "Punkte"], ["Anna", "=C2+D2"]]), COURSE, "holds “=C2"),
        (workbook([["Name", "Hanoi"], ["Anna", date(2025, 11, 3)]]), COURSE, "holds “2025"),
        (formatted([["Name", "Hanoi"], ["Anna"]], "dd.mm.yy"), COURSE, "holds “dd.mm.yy"),
        (STUDON.format("seen"), COURSE, "“mark” holds “seen”"),
        (CANVAS.format("complete"), COURSE, "holds “complete”"),
        (MOODLE.format("Maximum grade", "later", 10), COURSE, "holds “later”"),
        ("Name;Hanoi (10)\nAnna", COURSE, "which maximum “10”"),
        ("Name;Hanoi 3 Punkte\nAnna", COURSE, "which maximum “3”"),
        ("Name;Hanoi /10 /12\nAnna", COURSE, "maxima .* 10 / 12"),
        ("Name;Hanoi / 3.11\nAnna", COURSE, "which maximum “3.11”"),
        ("Name;Hanoi (25 %)\nAnna", COURSE, "which maximum “25”"),
        ("Name;Punkte;Max\nAnna;;1.000", COURSE, "which maximum “1.000”"),
        ("Name;Hanoi (10 Punkte) (max. 12)\nAnna", COURSE, "maxima .* 10 / 12"),
        ("Name;Punkte (max. 10);Max\nAnna;;12", COURSE, "maxima .* 10 / 12"),
        ("Name;Hanoi (%);Max\nAnna;;12", COURSE, "maxima .* 12 / 100"),
        ("Name;Punkte;Max\nAnna;;10\nBodo;;12\nCleo", COURSE, "row 4: several maxima"),
        ("Name;Note\nAnna", SIX, "“Note” could be meant for points, or for the grades"),
        ("Name;Grade\nAnna", LETTERS, "Grade .scale."),
        ("Name;Hanoi /6\nAnna", replace(SIX, points={"turm": 1, "hanoi": 5}), "or for the grades"),
        (MOODLE.format("Maximum grade", "", 15), replace(FIFTEEN, tasks=("hanoi",)), "another sum"),
        (MOODLE.format("Scale", "", "red    green"), COURSE, "“red” or “green”"),
        (MOODLE.format("Scale", "", "pass    distinction"), COURSE, "not clear"),
        (MOODLE.format("Scale", "", "late    not late"), COURSE, "not clear"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_stops_the_reading(read, sheet, settings, cause):
    with pytest.raises(InputError, match=cause):
        read(sheet, settings)


@pytest.mark.parametrize("whole_column", [False, True])
@pytest.mark.parametrize(("number_format", "value"), [("0%", 0.71), ('0"%"', 71), ("0.0", 71)])
def test_a_cell_formatted_as_percent_gets_a_share(fill, whole_column, number_format, value):
    sheet = formatted([["Name", "Hanoi (%)"], ["Anna"]], number_format, whole_column)
    assert lines(fill(sheet))[1] == ("Anna", value)


def test_formulas_beside_and_under_the_marks_stay(fill):
    rows = [("Name", "Hanoi", "Punkte"), ("Anna", None, "=B2"), ("Mean", "=AVERAGE(B2:B2)", "=B3")]
    assert lines(fill(workbook(rows))) == [rows[0], ("Anna", 14.2, "=B2"), rows[2]]
    assert lines(fill("Name,Hanoi\nAnna,\nMean,#DIV/0!\n"))[1:] == ["Anna,14.2", "Mean,#DIV/0!"]
    rows = [("Name", "Hanoi"), ("Bodo", 3), ("Anna", "=AVERAGE(B2:B2)")]
    assert lines(fill(workbook(rows))) == rows


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "steps",
    [
        ("nicht bestanden", "bestanden"),
        ("Failed", "Passed"),
        ("Not yet competent", "Competent"),
        ("nein", "ja"),
        ("Incomplete", "Complete"),
        ("No credit", "Credit"),
        ("ungenügend", "genügend"),
        ("Does not meet expectations", "Meets expectations"),
        ("-", "+"),
    ],
)
def test_a_scale_of_two_steps_goes_by_their_words(fill, steps, order):
    sheet = MOODLE.format("Scale", "", "    ".join(steps[::order]))
    for passed in (False, True):
        filled = fill(sheet, passed=passed)
        assert lines(filled)[1].split(",")[2] == steps[passed]
        assert f"A pass is written as “{steps[1]}”" in filled.notes[-1]


def test_the_courses_scale_settles_unclear_steps(fill):
    settings = replace(COURSE, scale={"green": 0.8, "red": 0})
    assert ",Anna,red," in lines(fill(MOODLE.format("Scale", "", "green    red"), settings))[1]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Comment\nAnna,\n",
        workbook([["Name", "Comment"], ["Anna"]]),
        STUDON.format(""),
        MOODLE.format("Feedback comments", "", ""),
    ],
    ids=["csv", "xlsx", "studon", "moodle"],
)
def test_no_control_character_reaches_a_comment(fill, sheet):
    filled = fill(sheet, comment="hanoi: 6/6 - g\x1bu\x9bt\x7f\x00_x001B_\x0bso\u202e!")
    assert "hanoi: 6/6 - gut so!" in str(lines(filled)[1])


@pytest.mark.parametrize(
    ("sheet", "comment", "cell"),
    [
        ("Name,Comment\nAnna,\n", "\x1b=1+1", "'=1+1"),
        ("Name,Comment\nAnna,\n", "a; -1 for style", "a; -1 for style"),
        (STUDON.format(""), "-1 for style", "-1 for style"),
    ],
)
def test_a_guard_against_formulas_stands_once_and_only_where_needed(fill, sheet, comment, cell):
    assert cell in [*csv.reader(lines(fill(sheet, comment=comment)))][1]
