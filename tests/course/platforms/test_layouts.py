import html
import io
import json
import zipfile

import pytest

from hanoi_kit.course import Person
from hanoi_kit.course.download import open_download
from hanoi_kit.course.gradebook.outputs import feedback_file
from hanoi_kit.course.platforms.online_text import code_in_page
from hanoi_kit.exercises import BUILT_IN
from tests.submission.making import ELEMENT, HANOI, OTHER_HANOI, flag_ids, notebook, work, zipped


def roster(download):
    """Each student's id, name and graded file."""
    found = [(student, work(student.uploads[""]())) for student in download.students]
    return [(student.id, student.name, it and it.file.path) for student, it in found]


def feedback(download):
    paths = [path for student in download.students for path in student.feedback_paths]
    return {path: feedback_file(path, "<p>ü", "one\ntwo") for path in paths}


def as_paragraphs(code):
    lines = (html.escape(line).replace("    ", "&nbsp; &nbsp; ") for line in code.splitlines())
    return "\n".join(f"<p>{line or '<br>'}</p>" for line in lines)


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_in_all_its_layouts(download, joint):
    page = f"<html><head><title>x</title></head><body>{as_paragraphs(HANOI)}</body></html>"
    found = download(
        {
            f"Jörg Müller_4711_assignsubmission_file{joint}mein_hanoi_2.py": HANOI,
            f"Jörg Müller_4711_assignsubmission_onlinetext{joint}onlinetext.html": "<p>Hallo</p>",
            f"Jörg Müller_4712_assignsubmission_file{joint}a.zip": zipped({"hanoi.py": HANOI}),
            f"Participant_4713_assignsubmission_onlinetext{joint}onlinetext.html": page,
            f"Zoe Zahl_4714_assignsubmission_file{joint}a.7z": b"7z\xbc\xaf\x27\x1c",
            "Bewertungen.csv": "ID",
        }
    )
    assert found.platform == "moodle"
    assert roster(found) == [
        ("4711", "Jörg Müller", "mein_hanoi_2.py"),
        ("4712", "Jörg Müller", "a.zip/hanoi.py"),
        ("4713", "Participant", "onlinetext.html"),
        ("4714", "Zoe Zahl", None),
    ]
    flags = [flag_ids(student.uploads[""]()) for student in found.students]
    assert flags == [[], [], [], ["unsupported-archive"]]
    assert "Bewertungen.csv" in found.notes[0]
    path = "Jörg Müller_4712_assignsubmission_file_/feedback.html"
    assert feedback(found)[path] == "<p>ü".encode()


def test_moodle_groups(download):
    found = download(
        {
            "Gruppe A_58_assignsubmission_file/hanoi.py": HANOI,
            "Default group_assignsubmission_file/hanoi.py": HANOI,
        }
    )
    assert [student.id for student in found.students] == ["Default group", "58"]
    assert "cannot take back the feedback for Default group" in found.notes[0]


def test_moodle_wants_the_worksheet_before_the_zip(download):
    found = download({"A_1_assignsubmission_file/hanoi.py": HANOI})
    first, second = found.steps.in_words("sheet.csv", "feedback.zip")
    assert "sheet.csv" in first
    assert "feedback.zip" in second
    assert "--worksheet" in found.steps.in_words(None, "feedback.zip")[0]


@pytest.mark.parametrize(
    "page",
    [
        as_paragraphs(HANOI),
        f"<p>Hier ist's:</p><pre><code>{html.escape(HANOI)}</code></pre><p>Danke!</p>",
        "<p>" + html.escape(HANOI).replace("\n", "<br />\r\n").replace("  ", "&nbsp; ") + "</p>",
        "<div>"
        + html.escape(HANOI).replace("\n", "</div><div>").replace("<div></div>", "<div><br></div>"),
        as_paragraphs(HANOI).replace("class", '<span style="color:red">class</span>'),
    ],
    ids=range(5),
)
def test_online_text_gives_back_the_code(page):
    assert code_in_page(page) == HANOI


def test_greetings_around_online_code_become_comments():
    code = code_in_page(as_paragraphs(f"Hallo Frau Meier,\n{HANOI}Viele Grüße"))
    assert code == f"# Hallo Frau Meier,\n{HANOI}# Viele Grüße\n"


def test_ilias(download):
    found = download(
        {
            "Blatt 3/Abgaben/Mueller_Joerg_ab12cdef_90210/Verspaetete Abgabe - hanoi.py": HANOI,
            "Blatt 3/Abgaben/von_Berg_Anna_a_berg_7/": "",
            "Blatt 3/Blatt 3.xlsx": "",
        }
    )
    assert found.platform == "ilias"
    assert [entry[:2] for entry in roster(found)] == [
        ("90210", "Mueller, Joerg"),
        ("7", "von Berg Anna a"),
    ]
    assert [flag_ids(student.uploads[""]()) for student in found.students] == [["late"], ["empty"]]
    assert "multi_feedback_Blatt_3/Mueller_Joerg_ab12cdef_90210/feedback.html" in feedback(found)


@pytest.mark.parametrize(
    ("team", "way_back"),
    [
        ("Blatt 3/Abgaben/Team 345", "multi_feedback_Blatt_3/Team_345"),
        ("Multi_Feedback_Blatt 3_77/Team_345", "Multi_Feedback_Blatt 3_77/Team_345"),
    ],
)
def test_an_ilias_team_merges_its_members_files(download, team, way_back):
    found = download(
        {
            f"{team}/A_B_ab_1/hanoi.py": HANOI,
            f"{team}/C_D_cd_2/element.py": ELEMENT,
            f"{team}/C_D_cd_2/hanoi.py": OTHER_HANOI,
            f"{team}6/": "",
        }
    )
    assert roster(found) == [("345", "Team 345", "hanoi.py"), ("3456", "Team 3456", None)]
    submission = found.students[0].uploads[""]()
    assert work(submission, "element").file.path == "element.py"
    assert "C_D_cd_2/hanoi.py" in work(submission).flags[0].message
    assert [*feedback(found)][:2] == [
        f"{way_back}/{who}/feedback.html" for who in ("A_B_ab_1", "C_D_cd_2")
    ]


def test_studon_plugin_with_one_student(download):
    folder = "Multi_Feedback_Individual_Blatt 3_77/Mueller_Joerg_ab12cdef_90210"
    found = download({f"{folder}/hanoi.py": HANOI, "status.csv": "update"})
    assert roster(found) == [("90210", "Mueller, Joerg", "hanoi.py")]
    assert [*feedback(found)] == [f"{folder}/feedback.html"]


@pytest.mark.parametrize("paths", [("HA/hanoi.py", "HA/[1]_hanoi.py"), ("HA", "HA")])
def test_studip_names_the_owners_in_its_file_list(download, paths):
    file_list = (
        "Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad\n"
        f"hanoi.py;{len(HANOI)};Jörg;Müller;0;03.11.2025 09:15;{paths[0]}\n"
        f"hanoi.py;{len(OTHER_HANOI)};Anna;Berg;0;03.11.2025 09:16;{paths[1]}\n"
        "lost.py;1;Zoe;Zahl;0;03.11.2025 09:17;HA/lost.py\n"
    )
    files = {"HA/hanoi.py": HANOI, "HA/[1]_hanoi.py": OTHER_HANOI, "HA/other.py": ""}
    found = download(files | {"archive_filelist.csv": file_list.encode("cp1252")})
    assert (found.platform, "other.py" in found.notes[-1]) == ("studip", True)
    assert [entry[1:] for entry in roster(found)] == [
        ("Anna Berg", "HA/[1]_hanoi.py"),
        ("Jörg Müller", "HA/hanoi.py"),
        ("Zoe Zahl", None),
    ]


def test_studip_plugin(download):
    found = download({"Jörg Müller/Answer/hanoi.py": HANOI, "Zoe/Feedback/hanoi.py": HANOI})
    assert roster(found) == [("Jörg Müller", "Jörg Müller", "hanoi.py"), ("Zoe", "Zoe", None)]
    assert feedback(found)["Jörg_Müller/Feedback/feedback.txt"] == b"one\ntwo"


def test_canvas(download):
    found = download(
        {
            "müllerjörg_LATE_3101_88412_hanoi-1.py": HANOI,
            "müllerjörg_LATE_3101_88413_1_2_notes.pdf": "%PDF",
            "berg_anna_3102_text.html": as_paragraphs(HANOI),
            "LATE_anon_Xk3Qp_88414_hanoi.ipynb": notebook(HANOI),
            "zahlzoe_3103_88415_a.zip": zipped({"hanoi.py": HANOI}),
        }
    )
    assert found.platform == "canvas"
    assert roster(found) == [
        ("Xk3Qp", "anon Xk3Qp", "hanoi.ipynb"),
        ("3102", "berg_anna", "text.html"),
        ("3101", "müllerjörg", "hanoi-1.py"),
        ("3103", "zahlzoe", "a.zip/hanoi.py"),
    ]
    assert [flag_ids(student.uploads[""]()) for student in found.students] == [
        ["late"],
        [],
        ["late"],
        [],
    ]
    back = feedback(found)
    assert back["müllerjörg_LATE_3101_88412_hanoi-1.py"] == b"# one\n# two\n"
    assert json.loads(back["LATE_anon_Xk3Qp_88414_hanoi.ipynb"])["cells"][0]["source"] == "one\ntwo"
    assert zipfile.ZipFile(io.BytesIO(back["zahlzoe_3103_88415_a.zip"])).namelist() == [
        "feedback.html"
    ]
    assert "berg_anna" in found.notes[0]


METADATA = """\
---
submission_1:
  :submitters:
  - :name: Jörg Müller
    :sid: '0123'
    :email: jm@example.org
  - :name: "Anna Berg"
    :sid:
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2025-11-03 09:15:00 Z
    time: *1
  :history:
  - :submitters:
    - :name: Someone Earlier
submission_2:
  :submitters: null
"""


@pytest.mark.parametrize("ending", ["", "  : [ broken", "x: " + "[" * 99])
def test_gradescope(download, ending):
    files = {f"export/submission_{number}/hanoi.py": HANOI for number in (1, 2)}
    found = download(files | {"export/submission_metadata.yml": METADATA + ending})
    assert found.platform == "gradescope"
    assert roster(found) == [
        ("1", "Jörg Müller, Anna Berg", "hanoi.py"),
        ("2", "submission_2", "hanoi.py"),
    ]
    assert found.students[0].members[0] == Person("Jörg Müller", aliases=("0123", "jm@example.org"))
    assert "named by their folders" in found.notes[0]


def test_folders_zips_and_files_side_by_side(download):
    found = download(
        {
            "Anna Berg/src/hanoi.py": HANOI,
            "bob.b.zip": zipped({"hanoi.py": HANOI}),
            "Carl_Ott_hanoi.py": HANOI,
            "Carl_Ott_element (1).py": ELEMENT,
            "Carl_Ott_helfer.py": "",
            "dora.java": "class Hanoi {}",
            "emil/.DS_Store": "",
            "hanoi_fritz.py.txt": HANOI,
            "gerd.txt": HANOI,
            **dict.fromkeys(("hanoi.py", "Aufgabenblatt 3.pdf", "todo.txt", "klasse.csv"), "x"),
        }
    )
    assert found.platform == "folders"
    assert all(student.id == student.name for student in found.students)
    assert [entry[1:] for entry in roster(found)] == [
        ("Anna Berg", "src/hanoi.py"),
        ("bob.b", "bob.b.zip/hanoi.py"),
        ("Carl_Ott", "Carl_Ott_hanoi.py"),
        ("dora", None),
        ("emil", None),
        ("fritz", "hanoi_fritz.py.txt"),
        ("gerd", "gerd.txt"),
    ]
    assert len(found.students[2].uploads[""]().sources) == 3
    assert all(
        name in found.notes[0] for name in ("hanoi.py", "blatt 3.pdf", "todo.txt", "klasse.csv")
    )
    assert "Anna Berg/feedback.html" in feedback(found)


@pytest.mark.parametrize(
    ("paths", "ids"),
    [
        (["Anna_hanoi.py"], ["Anna"]),
        (["anna.py", "bob.py"], ["anna", "bob"]),
        (["1/hanoi.py", "2/hanoi.py"], ["1", "2"]),
        (["hanoi-1/hanoi.py", "hanoi-2/hanoi.py"], ["hanoi-1", "hanoi-2"]),
        (["solution/hanoi.py", "template/hanoi.py"], ["solution", "template"]),
        (["anna/hanoi.py", "template/hanoi.py"], ["anna", "template"]),
        (["submission_1/a.py", "submission_2/a.py"], ["submission_1", "submission_2"]),
        (["Team 1/hanoi.py", "Team 2/hanoi.py"], ["Team 1", "Team 2"]),
        (["Abgaben/anna/a.py", "Abgaben/bob/a.py", "loesung.py"], ["anna", "bob"]),
        (["info_1_ws_2025/anna/a.py", "info_1_ws_2025/bob/a.py"], ["anna", "bob"]),
        (["a_b_Blatt_3/a.py", "c_d_Blatt_3/a.py"], ["a_b_Blatt_3", "c_d_Blatt_3"]),
        (["anna/a_b_c_1/a.py", "bob/a.py"], ["anna", "bob"]),
        (["anna/blatt_1_2_a.py", "bob/blatt_1_2_a.py"], ["anna", "bob"]),
        (["anna/Answer/a.py", "bob/a.py", "carl/a.py"], ["anna", "bob", "carl"]),
        (["anna/v1/a.py", "anna/v2/a.py", "bob.py", "carl.py"], ["anna", "bob", "carl"]),
        ([f"{who}/{age}/a.py" for who in "AB" for age in ("alt", "neu")], ["A", "B"]),
        ([f"{who}/{n}{who}/hanoi.py" for who in "AB" for n in "xy"], ["xA", "xB", "yA", "yB"]),
        (["A/kim/a.py", "A/jo/a.py", "B/kim/a.py", "B/li/a.py"], ["jo", "B/kim", "kim", "li"]),
        (["hanoi.py", "anna/hanoi.py", "bob/hanoi.py"], ["anna", "bob"]),
        (["Aufgabe/hanoi.py", "Code/hanoi.py", "Neuer.py"], ["Aufgabe", "Code", "Neuer"]),
        (["anna/A_1_assignsubmission_file/a.py", "bob/a.py"], ["anna", "bob"]),
        (["anna/archive_filelist.csv", "bob/a.py"], ["anna", "bob"]),
    ],
)
def test_plain_folders_are_not_mistaken_for_something_else(download, paths, ids):
    found = download(dict.fromkeys(paths, HANOI))
    assert (found.platform, [student.id for student in found.students]) == ("folders", ids)


@pytest.mark.parametrize(
    ("inner", "ids"),
    [
        (["A_1_assignsubmission_file/hanoi.py"], ["1"]),
        (["anna/hanoi.py", "bob/hanoi.py"], ["anna", "bob"]),
    ],
)
def test_a_download_within_the_source_is_opened(download, inner, ids):
    found = download({"download.zip": zipped(dict.fromkeys(inner, HANOI)), "list.csv": ""})
    assert [student.id for student in found.students] == ids


def test_the_handouts_scripts_are_clutter_behind_a_platforms_prefix(download):
    found = download({f"anna_1_2_{name}": HANOI for name in ("pruefen-1.py", "spielen.py")})
    assert roster(found) == [("1", "anna", None)]


@pytest.mark.parametrize(
    "files",
    [
        {"handout/hanoi.py": HANOI},
        {"Türme von Hanoi/hanoi.py": HANOI},
        {"hanoi.py": HANOI, "demo.py": "print(1)", "stapel.py": "x = 1"},
        {"hanoi.py": HANOI, "bilder/a.png": "", "myenv/Scripts/activate.py": ""},
        {"hanoi.py": HANOI, "alt/hanoi.py": HANOI},
        {"hanoi/hanoi.py": HANOI, "element/element.py": ELEMENT},
        {"Blatt 3/mein.py": HANOI, "Blatt 3/helfer.py": ""},
    ],
    ids=range(7),
)
def test_the_parts_of_a_lone_submission_are_no_students(download, files, request):
    found = download({f"anna/{name}": text for name, text in files.items()})
    outermost = "Downloads" if "wrapped" in request.node.name else "anna"
    assert [(id_, bool(file)) for id_, _, file in roster(found)] == [(outermost, True)]
    assert f"one student, {outermost}" in found.notes[0]


def test_a_zips_own_folder_is_no_student(tmp_path):
    (tmp_path / "10b.zip").write_bytes(zipped({"10b/anna/src/hanoi.py": HANOI}))
    with open_download(tmp_path / "10b.zip", BUILT_IN) as found:
        assert roster(found) == [("anna", "anna", "src/hanoi.py")]


def test_students_who_answer_different_tasks_are_never_merged(download):
    found = download(
        {"Abgaben/anna.py": HANOI, "Abgaben/bob.py": ELEMENT, "Abgaben/dora.pdf": "%PDF"}
    )
    assert [student.id for student in found.students] == ["anna", "bob", "dora"]


@pytest.mark.parametrize("own", ["loesung.py", "solutions/hanoi.py", "handout/hanoi.py"])
@pytest.mark.parametrize(
    ("path", "id_"),
    [
        ("Kim_4711_assignsubmission_file/hanoi.py", "4711"),
        ("kim_3101_88412_hanoi.py", "3101"),
        ("Kim/Answer/hanoi.py", "Kim"),
    ],
)
def test_the_instructors_own_files_do_not_hide_a_tiny_class(download, path, id_, own):
    found = download({path: HANOI, own: HANOI})
    assert found.platform != "folders"
    assert [student.id for student in found.students] == [id_]


@pytest.mark.parametrize(
    ("path", "more"),
    [
        ("kurs_2025_11_abgaben/kim_{}_88412_hanoi.py", {}),
        ("kurs_2025_11_abgaben/{}/hanoi.py", {}),
        ("Abgaben/Info_1_WS_2025/Abgaben/Lee_Kim_kl_{}/hanoi.py", {}),
        ("Feuille/Remises/Equipe {0}/Lee_Kim_kl_9{0}/hanoi.py", {}),
        ("submission_9/submission_{}/hanoi.py", {"submission_9/submission_metadata.yml": ""}),
    ],
)
def test_a_wrapper_may_be_named_like_a_student(download, path, more):
    found = download({path.format(id_): HANOI for id_ in "12"} | more)
    assert [student.id for student in found.students] == ["1", "2"]


def test_a_file_may_be_named_after_several_tasks(download):
    names = ("Anna_element_turm.py", "Anna_element_hanoi.py", "Bob_Turm_hanoi.py")
    found = download(dict.fromkeys(names, HANOI))
    assert [(it.id, len(it.uploads[""]().sources)) for it in found.students] == [
        ("Anna", 2),
        ("Bob_Turm", 1),
    ]


@pytest.mark.parametrize("packed", [False, True])
def test_a_renamed_copy_of_the_kit_is_not_the_students_work(download, packed):
    kit = dict.fromkeys(("__init__.py", "simulation.py", "terminal.py"), "") | {
        "element.py": ELEMENT
    }
    copy = {f"anna/hanoi_kit (1)/{name}": text for name, text in kit.items()}
    poured = {f"bob/{name}": text for name, text in (kit | {"hanoi.py": HANOI}).items()}
    found = download(({"anna/kit.zip": zipped(kit)} if packed else copy) | poured)
    assert [bool(work(it.uploads[""](), "element")) for it in found.students] == [False, True]


def test_a_handout_may_be_named_like_the_kit(download):
    handout = {"hanoi.py": HANOI, "hanoi-kit.json": "{}", "hanoi_kit/element.py": ELEMENT}
    files = {f"hanoi_kit/{name}": text for name, text in handout.items()}
    found = download({f"anna/{name}": files[name] for name in files} | {"bob.zip": zipped(files)})
    paths = [[source.path for source in it.uploads[""]().sources] for it in found.students]
    assert paths == [["hanoi_kit/hanoi.py"], ["bob.zip/hanoi_kit/hanoi.py"]]


def test_a_folder_that_may_hold_several_students_is_flagged(download):
    found = download(dict.fromkeys(["A/anna/hanoi.py", "A/ben/hanoi.py", "cleo/hanoi.py"], HANOI))
    flags = [[flag.id for flag in student.uploads[""]().flags] for student in found.students]
    assert flags == [["several-students"], []]


@pytest.mark.parametrize(
    ("folder", "earlier", "later"),
    [
        ("Blatt/Abgaben/A_B_ab_1/", "hanoi.py", "hanoi (2).py"),
        ("Blatt/Abgaben/A_B_ab_1/", "hanoi (9).py", "hanoi (10).py"),
        ("Blatt/Abgaben/A_B_ab_1/", "hanoipy.sec", "hanoipy (2).sec"),
        ("Blatt/Abgaben/A_B_ab_1/", "hanoi.py", "Verspaetete Abgabe - hanoi.py"),
        ("Blatt/Abgaben/A_B_ab_1/", "hanoi - Kopie.py", "hanoi.py"),
        ("Anna_1_assignsubmission_file/", "blatt.py", "blatt (1).py"),
        ("anna/", "hanoi (2).py", "hanoi.py"),
    ],
)
def test_the_later_upload_wins_where_a_platform_numbered_it(download, folder, earlier, later):
    other = folder.replace("1", "2").replace("anna", "bob")
    files = {folder + earlier: HANOI, folder + later: OTHER_HANOI, other + "hanoi.py": HANOI}
    found = work(download(files).students[0].uploads[""]())
    assert (found.file.path, [flag.id for flag in found.flags]) == (later, ["several-files"])


def test_a_later_zip_and_a_later_helper_win_too(download):
    folder = "Blatt/Abgaben/A_B_ab_1/"
    files = {"a.zip": zipped({"element.py": ELEMENT}), "hanoi.py": HANOI, "helfer.py": ""}
    files |= {"a (2).zip": zipped({"element.py": ELEMENT + "#"}), "helfer (2).py": ""}
    submission = (
        download({folder + name: data for name, data in files.items()}).students[0].uploads[""]()
    )
    assert work(submission, "element").file.path == "a (2).zip/element.py"
    assert work(submission).helpers["helfer"].path == "helfer (2).py"


def test_on_studip_the_date_beats_the_number(download):
    rows = ["hanoi[2].py;;Mia;Roth;0;30.11.2025 09:15;", "hanoi.py;;Mia;Roth;0;01.12.2025 08:00;"]
    listing = "\n".join(["Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad", *rows])
    found = download(
        {"hanoi[2].py": HANOI, "hanoi.py": OTHER_HANOI, "archive_filelist.csv": listing}
    )
    assert roster(found) == [("Mia Roth", "Mia Roth", "hanoi.py")]


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (["team_1_3101_88400_hanoi.py"], "team_1"),
        (["blatt_3_team_12_3101_88400_hanoi.py"], "blatt_3_team_12"),
        (["team_1_2_3101_88400_hanoi.py"], "team_1_2"),
        (["team_2026_3101_88400_hanoi.py", "team_2026_3101_88401_turm.py"], "team_2026"),
        (["team_1_3101_text.html"], "team_1"),
        (["anna_3101_88400_1234567_hanoi.py"], "anna"),
    ],
)
def test_canvas_tells_the_id_from_other_numbers(download, files, name):
    found = download(dict.fromkeys([*files, "zoe_3102_88500_hanoi.py"], HANOI))
    assert (found.students[0].id, found.students[0].name) == ("3101", name)
