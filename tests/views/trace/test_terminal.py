import json
import re
import shutil

import pytest

from hanoi_kit.puzzle import move_count, tower_moves
from hanoi_kit.views.trace import text


def moves_in(out):
    found = re.findall(r"Move \d+: disc \d+ from tower (\d) to tower (\d)", out)
    return [(int(source), int(target)) for source, target in found]


def test_calls_are_indented_and_each_move_has_its_picture(kit, solutions):
    run = kit("trace", solutions, "-n", 1)
    assert run.status == 0
    assert run.out.splitlines()[5:] == [
        "hanoi(n=1, quelle=turm1, ziel=turm3, hilfe=turm2)",
        "|  hanoi(n=0, quelle=turm1, ziel=turm2, hilfe=turm3)",
        "|  Move 1: disc 1 from tower 1 to tower 3",
        "|     |   |   |",
        "|     |   |  [1]",
        "|    --- --- ---",
        "|     1   2   3",
        "|  hanoi(n=0, quelle=turm2, ziel=turm3, hilfe=turm1)",
        "",
        "This run is right. Moves: 1, the fewest possible.",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "hanoi/cached-plan-of-indices",
        "hanoi/debug-prints-and-demo",
        "hanoi/decorated-and-own-move",
        "hanoi/mutual-recursion",
        "hanoi/recursive-generator",
    ],
)
@pytest.mark.searching
def test_every_style_of_right_answer_shows_the_minimal_moves(kit, sample, name):
    run = kit("trace", sample(name), "-n", 4)
    assert (run.status, moves_in(run.out)) == (0, list(tower_moves(4, 3, 1, 3)))


def test_a_generator_is_one_call_however_often_it_resumes(kit, sample):
    assert kit("trace", sample("hanoi/recursive-generator")).out.count("plan(n=") == 15


def test_a_wrong_run_ends_at_its_first_wrong_move(kit, sample):
    run = kit("trace", "-n", 3, sample("hanoi/second-call-textbook-order"))
    assert (run.status, moves_in(run.out)) == (1, [(1, 3), (1, 2), (3, 1)])
    assert "expected: disc 1 from tower 3 to tower 2" in run.out
    assert "hanoi.py, line 10" in run.out


def test_a_refused_move_is_the_last_step(kit, no_tutor, sample):
    steps = kit("trace", "-n", 3, *no_tutor, sample("hanoi/moves-before-clearing")).out.split(
        "\n\n"
    )[0]
    assert steps.endswith("|  |  |  Refused: disc 3 from tower 1 to tower 3")


def test_a_refusal_that_is_caught_does_not_end_the_run(kit, hanoi_file):
    body = """
        if n == 1 and quelle.hoehe() == 1 and ziel.hoehe() == 1:
            try:
                self.verschiebe_scheibe(ziel, quelle)
            except UngueltigerZug:
                pass
    """
    run = kit("trace", hanoi_file(body), "-n", 2)
    assert (run.status, len(moves_in(run.out))) == (0, 3)
    assert "Refused: disc 2 from tower 3 to tower 2" in run.out


def test_an_exception_is_shown_once_where_it_began(kit, no_tutor, hanoi_file):
    run = kit("trace", "-n", 3, *no_tutor, hanoi_file("1 / n"))
    assert run.status == 1
    assert re.findall(r".*raises.*", run.out) == ["|  |  |  |  raises ZeroDivisionError"]


def test_lifting_two_discs_at_once_is_wrong(kit, no_tutor, hanoi_file):
    body = """
        small, large = quelle.nimm_herunter(), quelle.nimm_herunter()
        ziel.lege_drauf(large)
        ziel.lege_drauf(small)
        return
    """
    run = kit("trace", *no_tutor, hanoi_file(body), "-n", 2)
    assert (run.status, moves_in(run.out)) == (1, [])
    assert "not one disc taken off" in run.out


def test_a_right_run_of_a_wrong_file_says_what_check_finds(kit, sample):
    run = kit("trace", "-n", 3, sample("hanoi/wrapper-uses-fixed-towers"))
    assert run.status == 0
    assert "But check tries more" in run.out


def test_a_file_that_does_not_load_gets_the_finding(kit, sample):
    run = kit("trace", sample("hanoi/python2-print"))
    assert run.status == 1
    assert run.out.startswith("This run left no steps to show.")
    assert "hanoi.py, line 7" in run.out


def test_four_pegs_show_the_moves_and_not_the_arithmetic(kit, solutions):
    run = kit("trace", solutions / "vier.py", "-n", 8)
    assert (run.status, len(moves_in(run.out))) == (0, move_count(8, 4))
    assert "hanoi4(n=8, quelle=turm1, ziel=turm4, hilfe1=turm2, hilfe2=turm3)" in run.out
    assert "zugzahl" not in run.out


@pytest.mark.parametrize(("n", "wasted"), [(2, 2), (13, 98)])
@pytest.mark.searching
def test_four_pegs_stop_where_the_minimum_is_lost(kit, no_tutor, tmp_path, n, wasted):
    (tmp_path / "vier.py").write_text(
        "from hanoi_kit import Simulation\n"
        "class Hanoi4(Simulation):\n"
        "    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):\n"
        "        self.verschiebe_scheibe(quelle, hilfe1)\n"
        "        while True:\n"
        "            self.verschiebe_scheibe(hilfe1, hilfe2)\n"
        "            self.verschiebe_scheibe(hilfe2, hilfe1)\n"
    )
    run = kit("trace", *no_tutor, tmp_path, "-n", n)
    assert (run.status, len(moves_in(run.out))) == (1, wasted)
    assert f"After move {wasted}, the minimum" in run.out


def test_a_tower_shows_the_line_that_changes_each_link(kit, sample):
    run = kit("trace", sample("turm/size-counter"))
    assert run.status == 0
    assert (
        "a.lege_drauf(e2)\n"
        "|  Line 21: element.setze_naechstes(self.__oben)\n"
        "|      e2.naechstes -> e3 -> None\n"
        "|  Line 22: self.__oben = element\n"
        "|      a.__oben -> e2 -> e3 -> None\n"
    ) in run.out
    assert "a.hoehe()\n|  returns 3" in run.out
    assert run.out.count("raises UngueltigerZug") == 3


@pytest.mark.parametrize(
    ("name", "status", "shown"),
    [
        ("turm/slots-with-private-property", 0, "-> e1 -> e2 -> e3 -> None"),
        ("turm/counter-on-class", 1, "b.hoehe()\n|  returns 3\n\nHere the run goes wrong."),
        ("turm/equal-size-allowed", 1, "-> f1 -> e1 -> e2 -> e3 -> None\n\nHere the run"),
        ("turm/push-links-to-itself", 1, "e3.naechstes -> e3 -> ..."),
    ],
)
@pytest.mark.searching
def test_towers_of_other_makes(kit, no_tutor, sample, name, status, shown):
    run = kit("trace", "-n", 3, *no_tutor, sample(name))
    assert run.status == status
    assert shown in run.out


@pytest.mark.parametrize(
    ("name", "last_line", "link"),
    [
        ("unlinks-too-early", "self.kopf = self.kopf.gib_naechstes()", "a.kopf points to None"),
        ("height-eats-tower", "self.top = self.top.gib_naechstes()", "a.top points to None"),
        ("links-swapped", "element.setze_naechstes(self._oben)", "e3.naechstes points to e3"),
        ("links-point-up", "self._top.setze_naechstes(element)", "e3.naechstes points to e2"),
        ("pushes-then-checks", "self._oben = element", "a._oben points to f2"),
        ("never-links", "self._kopf = neu", "e2.naechstes points to None"),
    ],
)
@pytest.mark.searching
def test_a_tower_ends_where_a_link_goes_wrong_for_good(
    kit, no_tutor, sample, name, last_line, link
):
    steps, verdict, *_ = kit("trace", "-n", 3, *no_tutor, sample(f"turm/{name}/turm.py")).out.split(
        "\n\n"
    )
    assert steps.splitlines()[-2].endswith(last_line)
    assert link in verdict


@pytest.mark.parametrize(
    ("right", "wrong", "last_step"),
    [
        # The top link is None for a moment, as it may be, before it gets its wrong target.
        (
            "self._oben = element.gib_naechstes()",
            "self._oben = None\n        self._oben = element.gib_naechstes().gib_naechstes()",
            "a._oben -> e3 -> None",
        ),
        # All links are right, and only the answer is wrong.
        ("return self._oben\n", "return self._oben and self._oben.gib_naechstes()\n", "gib_oben()"),
        # The call breaks off between two links.
        ("self._oben = element\n", "self._oben = elemnt\n", "raises NameError"),
    ],
)
@pytest.mark.searching
def test_a_right_link_is_not_blamed(kit, no_tutor, solutions, tmp_path, right, wrong, last_step):
    source = (solutions / "turm.py").read_text("utf-8")
    (tmp_path / "turm.py").write_text(source.replace(right, wrong), "utf-8")
    steps = kit("trace", "-n", 3, *no_tutor, tmp_path).out.split("\n\n")[0]
    assert steps.endswith(last_step)


def test_a_dummy_disc_gets_a_name(kit, no_tutor, tmp_path):
    (tmp_path / "turm.py").write_text(
        "from hanoi_kit import Element\n"
        "class Turm:\n"
        "    def __init__(self):\n"
        "        self._kopf = Element(100)\n"
    )
    assert "a._kopf -> x1 -> None" in kit("trace", *no_tutor, tmp_path).out


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("self.hanoi(n, quelle, ziel, hilfe)", "50 open calls"),
        ("while True:\n    pass", "10000 steps"),
        ("a = b = c = d = e = f = g = h = 'x' * 99\nwhile True:\n    n += 1", "4 MB"),
    ],
)
def test_an_endless_run_is_cut_and_wrong(kit, no_tutor, hanoi_file, body, limit):
    run = kit("trace", *no_tutor, hanoi_file(body))
    assert run.status == 1
    assert f"cut here, at its limit of {limit}" in run.out


@pytest.mark.searching
def test_a_huge_run_is_cut_and_not_called_wrong(kit, solutions):
    run = kit("trace", solutions, "-n", 20)
    assert run.status == 0
    assert len(run.out.splitlines()) == text.MOST_LINES + 4
    assert "limit of 5000 lines" in run.out
    assert "No move was wrong so far" in run.out


@pytest.mark.searching
def test_a_mistake_beyond_the_cut_is_still_found(kit, no_tutor, hanoi_file, tmp_path):
    path = hanoi_file("if n == 11 and quelle is self.turm2:\n    return")
    run = kit("trace", *no_tutor, path, "-n", 12, "--html", tmp_path / "page.html")
    assert run.status == 1
    assert "at move 2049" in run.out


@pytest.mark.searching
def test_the_students_text_cannot_steer_the_terminal(kit, hanoi_file):
    run = kit("trace", hanoi_file('raise ValueError("\\x1b[2J")'))
    assert "\\x1b[2J" in run.out
    assert "\x1b" not in run.out


def test_nor_can_a_line_of_their_code(kit, solutions, tmp_path):
    source = (solutions / "turm.py").read_text("utf-8")
    steering = source.replace("_oben = element\n", "_oben = element  # \x1b[2J\n")
    (tmp_path / "turm.py").write_text(steering, "utf-8")
    out = kit("trace", tmp_path).out
    assert "\\x1b[2J" in out
    assert "\x1b" not in out


def test_colour_goes_only_to_a_terminal(kit, solutions, monkeypatch):
    monkeypatch.setattr("hanoi_kit.cli.helping.wants_colour", lambda: True)
    assert "\x1b[1mMove 1: disc 1" in kit("trace", solutions).out


@pytest.mark.searching
def test_the_folders_language_and_tutor_setting_hold(kit, sample, tmp_path):
    shutil.copytree(sample("hanoi/second-call-textbook-order"), tmp_path, dirs_exist_ok=True)
    assert "Rollen" in kit("trace", "-n", 3, tmp_path, "--lang", "de").out
    settings = {"format": 1, "language": "de", "tutor": False}
    (tmp_path / "hanoi-kit.json").write_text(json.dumps(settings))
    out = kit("trace", "-n", 3, tmp_path).out
    assert "Zug 3: Scheibe 1 von Turm 3 nach Turm 1" in out
    assert "Rollen" not in out


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["-n", 0], "1 to 20 discs"),
        (["-n", "drei", "--lang", "de"], "-n muss eine ganze Zahl"),
        (["-n", 10**9], "1 to 20 discs"),
        (["--task", "turm", "-n", 9], "1 to 8 discs"),
        (["--task", "zustand"], "but not zustand"),
        (["--task", "tower"], "There is no task"),
    ],
)
def test_a_wrong_call_is_explained(kit, solutions, options, reason):
    run = kit("trace", solutions, *options)
    assert (run.status, run.out) == (2, "")
    assert reason in run.err


def test_a_missing_file_is_named(kit, sample):
    run = kit("trace", sample("turm/size-counter"), "--task", "hanoi")
    assert run.status == 2
    assert "hanoi.py" in run.err


def test_the_page_never_replaces_the_students_file(kit, hanoi_file):
    path = hanoi_file()
    before = path.read_bytes()
    assert kit("trace", path, "--html", path).status == 2
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("hanoi/wrapper-uses-fixed-towers", "hanoi(n=1, "),
        ("hanoi/second-call-textbook-order", "hanoi(n=2, "),
        ("turm/equal-size-allowed", "a.lege_drauf(f3)"),
    ],
)
def test_without_a_size_it_shows_the_findings_own_example(kit, sample, name, call):
    run = kit("trace", sample(name))
    assert (run.status, call in run.out, "n=3" in run.out) == (1, True, False)


@pytest.mark.parametrize("height", ["raise NotImplementedError", "return 7"])
@pytest.mark.parametrize("size", [(), ("-n", 3)])
def test_a_wrong_count_does_not_hide_the_link_that_the_finding_is_about(
    kit, solutions, tmp_path, height, size
):
    source = (solutions / "turm.py").read_text("utf-8")
    source = re.sub(r"(def hoehe.*\n)(        .*\n)+", rf"\1        {height}\n", source)
    (tmp_path / "turm.py").write_text(source.replace("element.setze_naechstes(self._oben)", "pass"))
    lead = json.loads(kit("check", tmp_path / "turm.py", "--format", "json").out)["tasks"][0]
    shown = kit("trace", tmp_path / "turm.py", *size).out
    assert ("naechstes points to None" in shown) == (lead["findings"][0]["id"] == "broken-link")
    assert "NotImplementedError" not in shown
