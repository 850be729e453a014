import io
import zipfile
from contextlib import suppress

import openpyxl
import PIL.Image
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.drawing.image import Image

from hanoi_kit.course.tables import CsvStyle, parse_decimal, read_tables
from hanoi_kit.course.workbooks import MOST_BYTES, MOST_ROWS
from hanoi_kit.errors import InputError
from tests.submission.making import as_bytes, typos, workbook, zipped


@pytest.fixture
def read(tmp_path):
    def read_content(content):
        (tmp_path / "table").write_bytes(as_bytes(content))
        return read_tables(tmp_path / "table", lambda cells: "name" in cells, "Name")[0]

    return read_content


def content(table):
    name, points = table.column("name"), table.column("Punkte", "points")
    return [(row.number, row.cell(name), parse_decimal(row.cell(points))) for row in table.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_csv_as_spreadsheets_save_it(read, encoding, delimiter, end):
    text = 'Blatt 3||\n\n NAME |Points|\n||\n"Müller, Jörg"|"7,5"|\nBerg\xa0\n'
    data = text.replace("|", delimiter).replace("\n", end).encode(encoding)
    table = read(data)
    assert content(table) == [(5, "Müller, Jörg", 7.5), (6, "Berg", None)]
    copy = table.to_csv({(6, 1): 2.5}, table.style)
    assert content(read(copy)) == [(5, "Müller, Jörg", 7.5), (6, "Berg", 2.5)]
    assert read(copy).style == table.style


def test_a_single_column_may_hold_commas(read):
    assert content(read("Name\nMüller, Jörg\n")) == [(2, "Müller, Jörg", None)]


def test_xlsx_on_a_later_sheet_under_a_title(read):
    table = read(workbook([["notes"]], [["Blatt 3"], [], ["Name", "Points"], [4711.0, 0.1 + 0.2]]))
    assert content(table) == [(4, "4711", 0.3)]


def test_a_formula_without_a_result_is_not_an_empty_cell(read):
    assert read(workbook([["Name", "Points"], ["A", "=1+1"]])).rows[0].cell(1) == "=1+1"


def test_written_text_is_never_a_formula(read):
    table = read(workbook([["Name", "Sum"], ["A", "=1+1"]]))
    sheet = openpyxl.load_workbook(io.BytesIO(table.to_xlsx({(2, 2): "=2+2\x07"}))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][1:]] == [("=1+1", "f"), ("=2+2", "s")]
    assert b"'=2+2" in table.to_csv({(2, 1): "=2+2"}, CsvStyle())


def test_a_copy_keeps_its_charts_and_pictures(read):
    book = openpyxl.load_workbook(io.BytesIO(workbook([["Name", "Points"], ["A", 1]])))
    chart, picture, saved = BarChart(), io.BytesIO(), io.BytesIO()
    PIL.Image.new("RGB", (2, 2), "red").save(picture, "png")
    chart.add_data(Reference(book.active, min_col=2, min_row=2))
    book.active.add_chart(chart, "D1")
    book.active.add_image(Image(io.BytesIO(picture.getvalue())), "D20")
    book.save(saved)
    with zipfile.ZipFile(io.BytesIO(read(saved.getvalue()).to_xlsx({(2, 1): 3}))) as copy:
        assert "xl/charts/chart1.xml" in copy.namelist()
        assert copy.read("xl/media/image1.png") == picture.getvalue()


def test_a_copy_turns_to_utf8_if_its_encoding_lacks_a_letter(read):
    table = read("Name\nJörg\n".encode("cp1252"))
    assert table.to_csv({(2, 0): "Łukasz"}, table.style).decode("utf-8-sig") == "Name\nŁukasz\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "is empty"),
        ("a,b\n1,2\n", "no header row .* Name"),
        (workbook([["a"]]), "no header row"),
        (b"\xd0\xcf\x11\xe0\0\0", "neither CSV nor xlsx"),
        (zipped({"content.xml": ""}), "neither CSV nor xlsx"),
        ('Name,Points\nA,1\n"B,2\nC,3\n', "row 3: a quotation mark"),
        ("Name,Points\nA,7,5\n", "row 2 has more cells"),
        ("Name,name\nA,B\n", "twice"),
        ("Name\n" + "A\n" * MOST_ROWS, "limits"),
        (zipped({"sheet.xml": bytes(MOST_BYTES + 1)}), "limits"),
    ],
    ids=range(10),
)
def test_a_bad_table_names_the_cause(read, data, cause):
    with pytest.raises(InputError, match=cause):
        content(read(data))


@pytest.mark.parametrize(("name", "cause"), [("nowhere", "does not exist"), (".", "is a folder")])
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        read_tables(tmp_path / name, bool, "")


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "1.000,5", "7 of 9", "1_0"])
def test_only_plain_numbers_are_numbers(text):
    assert parse_decimal(text) is None


@pytest.mark.parametrize(
    ("place", "xml"),
    [
        ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="D1:Z1048576"/></mergeCells>'),
        ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="D:Z"/></mergeCells>'),
        ("</sheetData>", '</sheetData><hyperlinks><hyperlink ref="A1:ZZ9999"/></hyperlinks>'),
        ("</row>", "<c/>" * 300_000 + "</row>"),
        ("</row>", "</row>" + "".join(f'<row><c r="XFD{n}"/></row>' for n in range(2, 400))),
    ],
    ids=["merged", "merged columns", "links", "empty cells", "far cells"],
)
def test_a_small_workbook_of_huge_extent_is_refused(read, place, xml):
    with zipfile.ZipFile(io.BytesIO(workbook([["Name"]]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(place, xml)
    with pytest.raises(InputError, match="limits"):
        read(zipped(parts))


def test_a_percentage_is_no_plain_number(read):
    book = openpyxl.load_workbook(io.BytesIO(workbook([["Name", "Points"], ["Anna", 0.5]])))
    book.active["B2"].number_format = "0%"
    book.save(saved := io.BytesIO())
    assert read(saved.getvalue()).rows[0].cells == ("Anna", "50%")


def test_a_stray_quote_in_the_header_does_not_hide_the_delimiter(read):
    assert content(read('Name\tPoints\t3.5" disk\nAnna\t2\t"yes"\n')) == [(2, "Anna", 2)]


def test_a_heading_may_hold_another_delimiter(read):
    assert content(read("Name;Points;a, b, c, d\nAnna;2,5;\n")) == [(2, "Anna", 2.5)]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_typo_gives_a_table_or_an_input_error(read, delimiter):
    text = 'Blatt 3\nName|Points|Note\n"Berg, A."|"7,5"|x\nOtt||\n'.replace("|", delimiter)
    for mistyped in typos(text, '",;\t\n\0', count=100):
        with suppress(InputError):
            content(read(mistyped))
