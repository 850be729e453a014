import csv
import io

import openpyxl
import pytest

from hanoi_kit.course import Person, Student
from hanoi_kit.course.worksheet import Mark
from hanoi_kit.course.worksheet.filling import KitComments, read_worksheet
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grading.settings import Settings
from tests.submission.making import as_bytes, workbook

COURSE = Settings(BUILT_IN, ("hanoi",), points={"hanoi": 20}, pass_mark=10)
MOODLE = """\
\ufeffID,Vollständiger Name,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in4711,Jörg Müller,,"10,00",Ja,-,
Teilnehmer/in4712,Jörg Müller,"3,00","10,00",Nein,"Montag, 3. November 2025, 09:15",Gut!
Teilnehmer/in4713,Anna Berg,,"10,00",Ja,-,
"""
STUDON = """\
update,usr_id,login,lastname,firstname,status,mark,notice,comment,plagiarism,plag_comment
0,90210,ab12cdef,Müller,Jörg,notgraded,,seen,,,
0,90211,cd34efgh,Berg,Anna,notgraded,,,,,
"""
CANVAS = """\
Student,ID,SIS Login ID,Section,Quiz (5119),Hanoi (5120),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,50.00,(read only)
"Müller, Jörg",3101,jm,A,4,,80
"Berg, Anna",3102,ab,A,3,EX,60
"""


def mark(id_, name="", points=15, platform="folders", passed=None, comment="", **more):
    return Mark(Student(id_, name or id_, {}, platform, **more), points, 20, passed, comment)


@pytest.fixture
def fill(tmp_path):
    def fill_content(content, *marks):
        (tmp_path / "sheet.csv").write_bytes(as_bytes(content))
        kit_comments = KitComments(BUILT_IN, ["Well explained"])
        return read_worksheet(tmp_path / "sheet.csv", COURSE).fill(marks, kit_comments)

    return fill_content


def rows(data):
    return list(csv.reader(io.StringIO(as_bytes(data).decode("utf-8-sig"), newline="")))


def column(filled, name):
    header, *rest = rows(filled.data)
    return [row[header.index(name)] for row in rest]


def test_moodle_gets_scaled_grades_and_keeps_every_other_cell(fill):
    filled = fill(
        MOODLE,
        mark("4711", "Jörg Müller", 15, "moodle", comment='<b>\n"\\'),
        mark("4712", "Jörg Müller", 23, "moodle", comment="ours"),
        mark("9999", "Anna Berg", 20, "moodle"),
    )
    expected = rows(MOODLE)
    expected[1][2], expected[1][6], expected[2][2] = "7.5", "<p>&lt;b&gt; <br>&quot;&#92;</p>", "10"
    assert (filled.name, rows(filled.data)) == ("sheet-filled.csv", expected)
    assert filled.notes == [
        "No row of the worksheet fits these submissions: Anna Berg (9999).",
        "Moodle says that the grade cannot be changed for: Jörg Müller (row 3).",
        "An earlier grade is replaced for: Jörg Müller (row 3).",
        "Bonus points above the maximum are left out for: Jörg Müller (row 3).",
        "The comment that was already there is kept for: Jörg Müller (row 3).",
        "No submission fits these rows, which are left as they were: Anna Berg (row 4).",
        "The points are in the column “Bewertung”. Full marks (20) are written as the worksheet's "
        "maximum (10).",
    ]


def test_no_grade_is_no_zero(fill):
    filled = fill(
        MOODLE, mark("4711", points=None), mark("4712", points=None), mark("4713", points=0)
    )
    assert column(filled, "Bewertung") == ["", "3,00", "0"]


def test_a_moodle_group_fills_its_members_rows_and_not_the_row_with_its_number(fill):
    sheet = "Identifier,Full name,Group,Grade,Maximum Grade\n" + (
        "Participant 58,Anna Berg,Other,,100.00\n"
        "Participant 59,Bob Ott,Group_A,,100.00\n"
        "Participant 60,Carl Ott,Group_A,,100.00\n"
    )
    assert column(fill(sheet, mark("58", "Group A", 15, "moodle")), "Grade") == ["", "75", "75"]
    assert column(fill(sheet, mark("58", "Renamed", 15, "moodle")), "Grade") == ["", "", ""]
    older_layout = mark("59", "Group A-Bob Ott", 15, "moodle")
    assert column(fill(sheet, older_layout), "Grade") == ["", "75", ""]


@pytest.mark.parametrize(("passed", "grade"), [(True, "pass"), (False, "fail"), (None, "")])
def test_a_moodle_scale_needs_a_pass_mark(fill, passed, grade):
    filled = fill('Identifier,Grade,Scale\nParticipant 1,,"fail\npass"\n', mark("1", passed=passed))
    assert column(filled, "Grade") == [grade]
    assert any("Choose the step" in note for note in filled.notes) == (passed is None)


def test_a_moodle_worksheet_that_excel_saved_can_still_be_uploaded(fill):
    header = "ID;Bewertung;Bestwertung;Feedback als Kommentar"
    saved = f"Blatt 3\n;;\n{header}\nTeilnehmer/in1;;10,00\n;;;ü\n"
    filled = fill(saved.encode("cp1252"), mark("1", comment="✓"))
    assert (
        filled.data.decode("cp1252").splitlines()[1] == 'Teilnehmer/in1;7.5;10,00;"<p>&#10003;</p>"'
    )
    assert "';' and the encoding WINDOWS-1252" in filled.notes[-2]
    assert "above the header" in filled.notes[-1]
    assert column(fill(workbook(rows(MOODLE)), mark("4711")), "Bewertung")[0] == "7.5"


@pytest.mark.parametrize(
    ("passed", "status"), [(True, "passed"), (False, "failed"), (None, "notgraded")]
)
def test_studon(fill, passed, status):
    filled = fill(STUDON, mark("90210", "Mueller, Joerg", 7.5, "ilias", passed, "ok"))
    expected = rows(STUDON)
    expected[1][0], expected[1][5:9] = "1", [status, "7.5", "seen", "ok"]
    assert rows(filled.data) == expected


def test_a_studon_team_by_its_id_or_by_its_members(fill):
    members = (Person("Mueller, Joerg", "90210"), Person("Berg, Anna", "90211"))
    team = mark("345", "Team 345", 15, "ilias", members=members, is_team=True)
    teams = [
        ["update", "team_id", "logins", "status", "mark", "comment"],
        [0, 345, "a, b", "failed"],
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(fill(workbook(teams), team).data)).active
    assert [cell.value for cell in sheet[2]] == [1, 345, "a, b", "failed", 15, None]
    assert column(fill(STUDON, team), "mark") == ["15", "15"]


def test_canvas(fill):
    names = {"3101": "müllerjörg", "3102": "berganna"}
    filled = fill(CANVAS, *(mark(id_, name, 15, "canvas") for id_, name in names.items()))
    expected = rows(CANVAS)
    expected[3][5] = "37.5"
    assert rows(filled.data) == expected
    assert "Excused" in filled.notes[0]


def test_a_canvas_gradebook_without_an_assignment_gets_one(fill):
    filled = fill("Student,ID,Section\nAnna,1,A\n", mark("1", "anna", 15, "canvas"))
    assert rows(filled.data) == [["Student", "ID", "Section", "Hanoi"], ["Anna", "1", "A", "15"]]


@pytest.mark.parametrize(
    "student",
    [
        *map(
            mark, ("Jörg Müller", "mueller_joerg", "Muller, Jorg", "123456", "jm", "Müller_0123456")
        ),
        mark("1", "müllerjörg", platform="canvas"),
        mark("1", "x", platform="gradescope", members=(Person("J. M.", aliases=("0123456",)),)),
    ],
)
def test_a_class_list_is_matched_by_name_or_number(fill, student):
    sheet = (
        "ID,Name,Vorname,Matrikelnummer,E-Mail\n"
        "1,Berg,Anna,7,\n"
        "2,Müller,Jörg,123456.0,jm@example.org\n"
    )
    assert column(fill(sheet, student), "Points") == ["", "15"]


@pytest.mark.parametrize(
    ("sheet", "marks"),
    [
        ("Name\nAnna Berg\nAnna Berg\n", [mark("Anna Berg")]),
        ("Name\nAnna Berg\nBob\n", [mark(id_, "Anna Berg", platform="moodle") for id_ in "12"]),
    ],
)
def test_namesakes_are_never_guessed(fill, sheet, marks):
    filled = fill(sheet, *marks)
    assert column(filled, "Points") == ["", ""]
    assert "by hand: Anna Berg" in filled.notes[0]


@pytest.mark.parametrize(
    ("sheet", "heading", "grade"),
    [
        ("Name,Punkte\nAnna,\n", "Punkte", "15"),
        ("Name,Punkte (max. 10)\nAnna,\n", "Punkte (max. 10)", "7.5"),
        ("Name,Punkte（max. 10）\nAnna,\n", "Punkte（max. 10）", "7.5"),
        ("Name,Points,Max\nAnna,,100\n", "Points", "75"),
        ("Name,Points,Hanoi\nAnna,3,\n", "Hanoi", "15"),
        ("Name,Hanoi 2025/26\nAnna,\n", "Hanoi 2025/26", "15"),
        ("Name,Hanoi /10\nAnna,\n", "Hanoi /10", "7.5"),
        ("Name,Note\nAnna,2\n", "Points", "15"),
    ],
)
def test_a_class_list_takes_the_points_in_its_own_column(fill, sheet, heading, grade):
    assert column(fill(sheet, mark("anna")), heading) == [grade]


def test_an_xlsx_class_list_stays_a_workbook(fill):
    filled = fill(
        workbook([["10b"], ["Name", "Kommentar"], ["Anna"]], [["more"]]), mark("Anna", comment="=1")
    )
    book = openpyxl.load_workbook(io.BytesIO(filled.data))
    assert (filled.name, len(book.sheetnames)) == ("sheet-filled.xlsx", 2)
    assert [*book.active.values][1:] == [("Name", "Kommentar", "Points"), ("Anna", "=1", 15)]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("a,b\n1,2\n", "no header row"),
        ("Name\n", "lists nobody"),
        (MOODLE.replace(",Bewertung,", ",Note,"), "lacks the column “Grade / Bewertung”"),
        (MOODLE.replace('"10,00"', "zehn"), "row 2: the maximum “zehn”"),
        (STUDON.replace("mark", "points"), "lacks the column “mark”"),
        (CANVAS.replace("Hanoi", "Blatt"), "several assignments"),
    ],
    ids=range(6),
)
def test_a_bad_worksheet_is_refused_on_reading(tmp_path, sheet, cause):
    (tmp_path / "sheet.csv").write_text(sheet, "utf-8")
    with pytest.raises(InputError, match=cause):
        read_worksheet(tmp_path / "sheet.csv", COURSE)


def test_ids_match_after_a_spreadsheet_made_them_decimals(fill):
    filled = fill(STUDON.replace("90210", "90210.0"), mark("90210", "x", platform="ilias"))
    assert column(filled, "mark") == ["15", ""]


def test_the_order_of_canvas_columns_does_not_matter(fill):
    turned = io.StringIO()
    csv.writer(turned).writerows(row[::-1] for row in rows(CANVAS))
    filled = fill(turned.getvalue(), mark("3101", "x", platform="canvas"))
    assert column(filled, "Hanoi (5120)")[2] == "37.5"


def test_a_list_that_the_platform_will_not_take_is_pointed_out(fill):
    assert "cannot be uploaded" in fill("Name\nAnna\n", mark("1", "Anna", 1, "moodle")).notes[-1]


def test_bonus_points_stay_in_a_class_list_without_a_maximum(fill):
    assert column(fill("Name\nAnna\n", mark("Anna", points=23)), "Points") == ["23"]


def test_groups_that_differ_only_in_punctuation_stay_apart(fill):
    sheet = "Identifier,Group,Grade\nParticipant 1,Team 1.1,\nParticipant 2,Team 11,\n"
    marks = mark("58", "Team 11", 5, "moodle"), mark("59", "Team 1.1", 9, "moodle")
    assert column(fill(sheet, *marks), "Grade") == ["9", "5"]


@pytest.mark.parametrize(
    ("title", "maximum"),
    [
        *(("Hanoi " + rest, 10) for rest in ("(10 Punkte)", "[10 P.]", "(10 BE)", "- 10 points")),
        *(("Hanoi " + rest, 10) for rest in ("(von 10)", "out of 10", "(max 10 Pkt.)", "3 (/10)")),
        ("Punkte von 10", 10),
        ("Hanoi (part 1 of 2, max. 10)", 10),
        *(("Hanoi " + rest, 20) for rest in ("(part 1 of 2)", "Teil 1 von 2", "1/2", "1 / 2")),
        *(
            ("Hanoi " + rest, 20)
            for rest in ("(20)", "/ 2025", "(max 2 Versuche)", "Abgabe von 2025")
        ),
        ("Hanoi (2 Bonuspunkte)", 20),
        ("Hanoi Points Grade <Numeric MaxPoints:10 Weight:5>", 10),
        ("Erreichte Punkte (max. 10 Punkte)", 10),
    ],
)
def test_only_a_plain_maximum_scales_and_the_note_says_which(fill, title, maximum):
    filled = fill(f'Name;"{title}"\nAnna;\n', mark("Anna", points=20))
    assert rows(filled.data.replace(b",", b"").replace(b";", b","))[1] == ["Anna", str(maximum)]
    assert f"“{title}”" in filled.notes[-1]
    assert ("maximum (10)" if maximum == 10 else "full marks are 20") in filled.notes[-1]


def test_a_second_sheet_with_people_is_named(fill):
    filled = fill(workbook([["Name"], ["Anna"]], [["Name"], ["Bob"]]), mark("Anna"))
    assert "on the sheet “Sheet”" in filled.notes[0]
    assert filled.notes[1] == "These sheets list people too, but were not filled: Sheet1."


@pytest.mark.parametrize(
    ("old", "added"),
    [
        ("turm: 5/5hanoi: 0/6   ", ""),
        ("turm: 4,5/5 (automatisch: 3) - Well explainedhanoi: 0/6", ""),
        ("<p>turm: 5/5; hanoi: 0/6</p>", ""),
        ("turm: 5/5\nhanoi: 0/6\nSee me & Bob", "; See me &amp; Bob"),
        ("Nice! turm: 5/5 hanoi: 0/6 - Well explained, truly", "; Nice!; Well explained, truly"),
    ],
)
def test_the_kits_own_comment_is_rewritten_and_what_was_added_stays(fill, old, added):
    sheet = f'Identifier,Grade,Feedback comments\nParticipant 1,,"{old}"\n'
    filled = fill(sheet, mark("1", comment="turm: 5/5; hanoi: 6/6"))
    assert column(filled, "Feedback comments") == [f"<p>turm: 5/5; hanoi: 6/6{added}</p>"]
    assert any("other text is kept" in note for note in filled.notes) == bool(added)


def test_a_teachers_sentence_about_one_mark_is_not_the_kits(fill):
    filled = fill("Name,Comment\nAnna,I gave hanoi: 5/6\n", mark("Anna", comment="hanoi: 6/6"))
    assert column(filled, "Comment") == ["I gave hanoi: 5/6"]


def test_an_id_beside_another_name_is_never_passed_over(fill):
    sheet = "Identifier,Full name,Grade\n" + (
        'Participant 1,Cleo Sample,\nParticipant 2,Ben Married,\nParticipant 3,"Sample, Cleo",\n'
    )
    names = {"1": "Anna Schmidt", "2": "Ben Meier", "3": "Cleo Sample"}
    filled = fill(sheet, *(mark(id_, name, 15, "moodle") for id_, name in names.items()))
    assert column(filled, "Grade") == ["", "15", "15"]
    assert "Cleo Sample (row 2) / Anna Schmidt (1)" in filled.notes[0]
    assert "Ben Married (row 3) / Ben Meier (2)" in filled.notes[1]


@pytest.mark.parametrize(
    ("status", "flags"),
    [
        ("Submitted for grading - Graded", []),
        ("Zur Bewertung abgegeben", []),
        ("Submitted for grading - 2 hours 3 mins late", ["late"]),
        ("Zur Bewertung abgegeben - 1 Tag später", ["late"]),
        ("Zur Bewertung abgegeben - 2 Stunden 5 Minuten zu spät", ["late"]),
        ("Entwurf (nicht abgegeben)", ["draft"]),
        ("Draft (not submitted) - Assignment is overdue by: 1 day", ["draft", "late"]),
    ],
)
def test_moodles_status_becomes_a_flag(tmp_path, status, flags):
    (tmp_path / "s.csv").write_text(f"Identifier,Status,Grade\nParticipant 1,{status},", "utf-8")
    found = read_worksheet(tmp_path / "s.csv", COURSE).flags([mark("1", platform="moodle").student])
    assert [flag.id for flag in found["1"]] == flags
