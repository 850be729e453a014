from pathlib import Path

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.submission import read_submission
from hanoi_kit.submission.outline import is_untouched
from tests.submission.making import (
    ELEMENT,
    HANOI,
    OTHER_HANOI,
    ZUGZAHL,
    flag_ids,
    notebook,
    tarred,
    work,
    write_folder,
    zipped,
)

ROOT = Path(__file__).parents[2]
TEMPLATE = '''\
class Hanoi(Simulation):
    def hanoi(
        self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm
    ) -> None:
        """Move n discs (recursively).

def not_a_definition():
        """
        # TODO: it's your turn
        raise NotImplementedError(
            "hanoi (the method)"
        )

    def spiele(self):
        self.hanoi(3, self.turm1, self.turm3, self.turm2)
'''


def test_the_plain_case_has_nothing_to_remark(hand_in):
    submission = hand_in({"hanoi.py": HANOI, "README.md": ELEMENT, "Aufgaben.pdf": "%PDF"})
    found = work(submission)
    assert (found.file.path, found.file.text) == ("hanoi.py", HANOI)
    assert found.warnings + found.file.warnings + found.flags + submission.flags == ()
    assert work(submission, "element") is None


@pytest.mark.parametrize(
    "name",
    [
        *("Hanoi (2).PY", "hanoi.py.txt", "hanoi.py.py", "hanoi-1.py", "hanoi - Kopie.py"),
        *("Verspaetete Abgabe - hanoi.py", "hanoi_joerg.py", "Türme.py", "hanoi", "hanoi.txt"),
        *("hanoipy.sec", "meine Lösung", "turm.py", "hanoi.zip", "aufgabe 3.1"),
    ],
)
def test_any_name_is_found_and_earns_a_warning(hand_in, name):
    found = work(hand_in({name: HANOI}))
    assert found.file.path == name
    assert [(warning.id, warning.severity) for warning in found.warnings] == [
        ("file-name", "warning")
    ]


@pytest.mark.parametrize(
    ("files", "path"),
    [
        ({"Blatt 3/src/hanoi.py": HANOI}, "Blatt 3/src/hanoi.py"),
        ({".venv/hanoi.py": HANOI}, ".venv/hanoi.py"),
        ({"a.zip": zipped({"src\\hanoi.py": HANOI})}, "a.zip/src/hanoi.py"),
        ({"a.zip": zipped({"b.tgz": tarred({"./hanoi.py": HANOI}, "gz")})}, "a.zip/b.tgz/hanoi.py"),
        ({"a.7z": zipped({"hanoi.py": HANOI})}, "a.7z/hanoi.py"),
        ({"a.tar.xz": tarred({"hanoi.py": HANOI}, "xz")}, "a.tar.xz/hanoi.py"),
        ({"a": tarred({"hanoi.py": HANOI}, "bz2")}, "a/hanoi.py"),
        ({"a.tar": tarred({"/home/me/hanoi.py": HANOI})}, "a.tar/home/me/hanoi.py"),
        ({"Untitled.ipynb": notebook(HANOI)}, "Untitled.ipynb"),
        ({"hanoi.txt": notebook(HANOI)}, "hanoi.txt"),
    ],
)
def test_work_is_found_wherever_it_is_packed(hand_in, files, path):
    submission = hand_in(files)
    assert (work(submission).file.path, work(submission).file.text) == (path, HANOI)
    assert submission.flags == ()


@pytest.mark.parametrize("pack", [lambda files: files, lambda files: {"a.zip": zipped(files)}])
@pytest.mark.parametrize(
    "decoy",
    [
        *("__MACOSX/hanoi.py", "._hanoi.py", ".ipynb_checkpoints/hanoi.py", "x/hanoi_kit/hanoi.py"),
        *(".venv/lib/hanoi.py", "e/Lib/site-packages/hanoi.py", "pruefen.py", "x/tipp.py"),
        *("spielen.py", "hanoi.py~", "hanoi.py.bak", "AUFGABEN.md"),
    ],
)
def test_clutter_is_never_the_work(hand_in, pack, decoy):
    assert work(hand_in(pack({decoy: HANOI}))) is None


def test_one_file_may_answer_several_tasks(hand_in):
    submission = hand_in({"vier.py": ELEMENT + HANOI + ZUGZAHL})
    assert [task for task in BUILT_IN if work(submission, task)] == ["element", "hanoi", "vier"]


@pytest.mark.parametrize(
    "files",
    [
        {"vier.py": "def hanoi(n): ...\n"},
        {"zustand.py": HANOI},
        {"aufgabe5.py": ZUGZAHL + "def hanoi(n): ...\n"},
        {"hanoi_vier.py": ZUGZAHL},
        {"test_hanoi.py": "from hanoi import Hanoi\n"},
        {"notes.py": f'"""\n{HANOI}"""\n# class Hanoi:\n'},
    ],
)
def test_helpers_and_mentions_are_not_the_hanoi_task(hand_in, files):
    assert work(hand_in(files)) is None


@pytest.mark.parametrize("name", ["hanoi.py", "Anna_hanoi.py"])
@pytest.mark.parametrize("content", ["", "klasse Hanoi(:"])
def test_the_right_name_counts_whatever_the_content(hand_in, name, content):
    assert work(hand_in({name: content})).file.path == name


@pytest.mark.parametrize(
    "unwritten", [TEMPLATE, "", "# later\n", "class Hanoi:\n def hanoi(s): ..."]
)
def test_real_work_beats_a_template_without_a_flag(hand_in, unwritten):
    found = work(hand_in({"hanoi.py": unwritten, "deep/mine.py": HANOI}))
    assert (found.file.path, found.flags) == ("deep/mine.py", ())


def test_a_template_is_graded_when_there_is_nothing_else(hand_in):
    found = work(hand_in({"hanoi.py": TEMPLATE, "de/hanoi.py": TEMPLATE + "# deutsch"}))
    assert (found.file.path, found.flags) == ("hanoi.py", ())


@pytest.mark.parametrize(
    "begun",
    [
        TEMPLATE.replace("# TODO", "n -= 1 # TODO"),
        TEMPLATE.replace(") -> None:", ""),
        TEMPLATE + "hanoi = lambda n: n\n",
        TEMPLATE + HANOI,
    ],
)
def test_any_code_makes_a_template_work(begun):
    assert not is_untouched(begun, BUILT_IN["hanoi"])


@pytest.mark.parametrize("task", BUILT_IN)
def test_the_kits_own_templates_and_solutions_are_told_apart(task):
    def untouched(folder):
        return is_untouched((ROOT / folder / f"{task}.py").read_text("utf-8"), BUILT_IN[task])

    assert [*map(untouched, ("templates", "templates/de", "solutions"))] == [True, True, False]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("hanoi.py", "hanoi (2).py"),
        ("hanoi (10).py", "hanoi (2).py"),
        ("Hanoi.py", "alt/hanoi.py"),
        ("src/hanoi.py", "a.py"),
        ("z_hanoi.py", "a.py"),
    ],
)
def test_differing_files_are_ranked_and_flagged(hand_in, winner, loser):
    found = work(hand_in({winner: HANOI, loser: OTHER_HANOI}))
    assert (found.file.path, flag_ids(found)) == (winner, ["several-files"])
    assert f"Graded: {winner}. Not graded: {loser}." in found.flags[0].message


def test_copies_and_classes_that_serve_another_task_raise_no_flag(hand_in):
    files = {"hanoi.py": HANOI, "copy/hanoi.py": HANOI.replace("\n", "\r\n")}
    submission = hand_in(files | {"element.py": ELEMENT, "turm.py": ELEMENT + "class Turm: x = 1"})
    assert work(submission).flags + work(submission, "element").flags == ()


def test_helpers_are_the_modules_importable_from_the_files_folder(hand_in):
    names = ["hanoi.py", "a.py", "a (1).py", "b-1.py", "pkg/__init__.py", "pkg/c.py", "Jo_vier.py"]
    files = {f"src/{name}": "" for name in [*names, "not a package/d.py"]} | {"outside.py": ""}
    helpers = work(hand_in(files)).helpers
    assert {module: file.path.removeprefix("src/") for module, file in helpers.items()} == {
        "a": "a.py",
        "b": "b-1.py",
        "pkg": "pkg/__init__.py",
        "pkg.c": "pkg/c.py",
        "Jo_vier": "Jo_vier.py",
        "vier": "Jo_vier.py",
    }


def test_a_single_file_is_graded_alone_but_imports_its_neighbours(tmp_path):
    files = {"hanoi.py": "import a\n" + HANOI, "a.py": "from pkg.b import x", "element.py": ELEMENT}
    write_folder(tmp_path, files | {"pkg/b.py": "import a, hanoi", "hanoi_kit/turm.py": ""})
    submission = read_submission(tmp_path / "hanoi.py", BUILT_IN)
    assert sorted(work(submission).helpers) == ["a", "pkg.b"]
    assert work(submission, "element") is None


def test_methods_and_inner_classes_do_not_answer_other_tasks(hand_in):
    members = "    def zugzahl(self): return 7\n    def zustand(self): ...\n    class Turm: ...\n"
    submission = hand_in({"hanoi.py": HANOI + members})
    assert [task for task in BUILT_IN if work(submission, task)] == ["hanoi"]
