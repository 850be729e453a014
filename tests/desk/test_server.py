"""Whom the desk answers, what it takes, and what it does to its folder."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode, urlsplit

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from hanoi_kit.desk.folder import for_windows
from tests.desk import moodle
from tests.fixtures.course import RIGHT, SWAPPED
from tests.submission.making import zipped

FORM = {
    "title": "",
    "language": "en",
    "purpose": "practice",
    "pass_mark": "",
    "scale": "",
    "use hanoi": "counts",
    "points hanoi": "10",
}


def ask(desk, path, body=None, **headers):
    """The status and the text. A path with a slash in front lacks the key."""
    address = urlsplit(desk.address)
    connection = HTTPConnection(address.netloc, timeout=60)
    try:
        whole = path if path.startswith("/") else address.path + path
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", whole, body, names)
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")
    finally:
        connection.close()


def change(desk, **changes):
    body = urlencode(FORM | {name.replace("__", " "): it for name, it in changes.items()})
    return ask(desk, "course", body, Content_Type="application/x-www-form-urlencoded")


def drop(desk, files, path="grade"):
    parts = [FileStorage(BytesIO(data), name) for name, data in files.items()]
    boundary, body = encode_multipart({"files": parts})
    return ask(desk, path, body, Content_Type=f"multipart/form-data; boundary={boundary}")


@pytest.fixture
def desk(start_desk):
    desk = start_desk()
    assert change(desk)[0] == drop(desk, {"class.zip": moodle.download()})[0] == 200
    desk.wait()
    return desk


def test_it_answers_only_its_own_page_and_serves_only_outputs(desk, tmp_path):
    own = urlsplit(desk.address)
    assert own.hostname == "127.0.0.1"
    assert ask(desk, "results/overview.html", Origin=f"http://{own.netloc}")[0] == 200
    refused = [
        *(ask(desk, path) for path in ("/", "/state", "/wrong/state", f"{own.path[:-2]}/state")),
        *(ask(desk, "state", Host=it) for it in (f"example.test:{own.port}", "127.0.0.1")),
        *(ask(desk, "stop", "", Origin=it) for it in ("http://127.0.0.1:1", "null")),
    ]
    assert {status for status, _ in refused} == {403}
    assert own.path.strip("/") not in "".join(text for _, text in refused)

    (secret := tmp_path / "secret.html").write_text("secret")
    (desk.folder / "results/overview.html").unlink()
    (desk.folder / "results/overview.html").symlink_to(secret)
    names = ("overview.html", "gradebook.json", "../course.toml", "%2e%2e/%2e%2e/secret.html")
    assert {ask(desk, f"results/{name}")[0] for name in names} == {404}


def test_a_wrong_file_gets_a_plain_message_and_changes_nothing(desk, tmp_path):
    def files():
        return {it: it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()}

    before = files()
    for dropped, phrase in [
        ({"cut.zip": moodle.download()[:200]}, "cut.zip"),
        ({"empty.zip": zipped({})}, "no submissions in empty.zip"),
        ({"hanoi.py": RIGHT.encode()}, "whose file hanoi.py is"),
        ({"hanoi (2).zip": zipped({"hanoi.py": RIGHT})}, "whose file hanoi (2).zip is"),
        ({"feedback (1).zip": moodle.download()}, "own results"),
        ({"Brief.docx": zipped({"word/document.xml": ""})}, "is a document"),
        ({"list.csv": b"\0\1\2", "class.zip": moodle.download()}, "list.csv"),
        ({"a.csv": b"Name", "b.xlsx": b""}, "only one table"),
        ({"overrides.csv": b"id,task,points,comment\nnobody,hanoi,1,"}, "nobody"),
        ({"C:\\outside.bin": b""}, "C-outside.bin is neither"),
    ]:
        status, text = drop(desk, dropped)
        assert (status, phrase in text, str(tmp_path) in text) == (400, True, False), text
    status, text = ask(
        desk,
        "grade",
        b"",
        Content_Length=str(2**31),
        Content_Type="multipart/form-data; boundary=x",
    )
    assert (status, "at most 1000 MB" in text) == (413, True)
    assert files() == before
    drop(desk, {"../../outside.zip": moodle.download()})
    assert not [*tmp_path.rglob("outside*")]


def test_marks_from_before_an_edit_by_hand_are_not_handed_back(desk):
    assert change(desk, pass_mark="0")[0] == 200
    assert desk.wait()["handBack"]
    config = desk.folder / "course.toml"
    assert "pass_mark = 0" in config.read_text("utf-8")
    config.write_text(config.read_text("utf-8").replace("hanoi = 10", "hanoi = 20"), "utf-8")
    assert "course.toml" in desk.state()["error"]
    assert ask(desk, "results/grades.csv")[0] == 400
    assert drop(desk, {})[0] == 200
    assert desk.points()["Anna Probe"] == 20
    assert ask(desk, "results/grades.csv")[0] == 200


def test_a_change_of_the_course_regrades_and_keeps_the_rest_of_its_file(desk):
    config = desk.folder / "course.toml"
    config.write_text(f'# Mine\nhints = false\n{config.read_text()}\n[prices]\nsyntax-error = "5%"')
    assert change(desk, points__hanoi="7,5", pass_mark="50 %", scale="gut = 90\nnaja=0%")[0] == 200
    assert desk.points() == {"Anna Probe": 7.5, "Jörg Muster": 6}
    saved = config.read_text("utf-8")
    assert all(it in saved for it in ("# Mine", "hints = false", "syntax-error", 'gut = "90%"'))

    table = f"id,task,points,comment\n{moodle.number_of('Anna Probe')},hanoi,7,"
    assert drop(desk, {"overrides-A.csv": table.encode()})[0] == 200
    for wrong in (
        {"points__hanoi": "viel"},
        {"use__hanoi": ""},
        {"scale": "1"},
    ):
        status, text = change(desk, **wrong)
        assert (status, config.read_text("utf-8")) == (400, saved), text
    assert desk.points()["Anna Probe"] == 7
    assert change(desk, points__hanoi=15)[0] == 200
    assert desk.points()["Anna Probe"] == 14

    config.write_text("tasks = [")
    assert "not valid TOML" in ask(desk, "")[1]


def test_a_page_cannot_undo_what_another_has_changed(desk):
    first = json.loads(change(desk)[1])["revision"]
    assert change(desk, revision=first, points__hanoi=20)[0] == 200
    status, text = change(desk, revision=first, title="Stale")
    assert (status, "changed somewhere else" in text) == (400, True)
    assert desk.points()["Anna Probe"] == 20


def test_drops_are_taken_back_one_by_one_and_decisions_stay(desk):
    assert drop(desk, {"Anna Probe.py": SWAPPED.encode()})[0] == 200
    table = f"id,task,points,comment\n{moodle.number_of('Jörg Muster')},hanoi,7,"
    assert drop(desk, {"overrides.csv": table.encode()}, "decisions")[0] == 200
    assert desk.points() == {"Anna Probe": 8, "Jörg Muster": 7}
    ask(desk, "undo", "")
    assert desk.points() == {"Anna Probe": 10, "Jörg Muster": 7}
    change(desk, points__hanoi=20)
    assert "Decide again in the review: Jörg Muster" in desk.wait()["handBack"]["warnings"][0]
    ask(desk, "undo", "")
    state = desk.wait()
    assert (state["students"], state["overview"], state["canUndo"]) == (0, None, False)


def test_it_goes_on_from_a_folder_that_grade_has_written(course, start_desk):
    course.grade("--marking", "checks")
    desk = start_desk(folder=course.out)
    assert '"counts" selected' in ask(desk, "")[1].partition('name="use hanoi"')[2][:200]
    assert change(desk, points__hanoi=12)[0] == 200
    desk.wait()
    assert course.points() == {"Anna": 12, "Jörg": 2}


def test_a_taken_port_and_a_file_are_named(start_desk, kit, tmp_path):
    port = urlsplit(start_desk().address).port
    assert "is not free" in kit("desk", tmp_path / "other", "--port", port).err
    assert "is a file" in kit("desk", __file__).err
    assert not (tmp_path / "other").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it starts a shell script")
@pytest.mark.slow
def test_the_launcher_starts_the_same_desk(desk, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    (launcher,) = desk.folder.glob("*.command")
    with subprocess.Popen([launcher], stdout=subprocess.PIPE, text=True) as second:
        desk.address = second.stdout.readline().strip()
        students = json.loads(ask(desk, "state")[1])["students"]
        second.terminate()
    assert (students, second.returncode) == (2, 0)


def test_the_launcher_for_windows_takes_any_path():
    line = for_windows("C:\\Jörg & 100%\\python.exe").split("\r\n")[-2]
    assert line == '"C:\\Jörg & 100%%\\python.exe" -m hanoi_kit desk "%~dp0." || pause'
