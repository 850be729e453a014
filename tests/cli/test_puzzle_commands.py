import io
import re
from contextlib import redirect_stdout
from xml.etree import ElementTree

import pytest

from hanoi_kit import cli
from hanoi_kit.puzzle.positions import numeral

SVG = "{http://www.w3.org/2000/svg}"


def moves_in(text):
    return [tuple(map(int, line.split(" "))) for line in text.splitlines()]


def test_state_answers_the_judges_examples(kit):
    assert kit("state", 3, 7) == (0, "2\n2\n2\n", "")
    assert kit("state", stdin=b"31 16543\n").out.split() == list("222221123333332" + "1" * 16)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "line", ["3 2", "\r\n\r\n 3\t2 \r\n\r\n", "3\n2\r", "3\u00a02", "\ufeff3 2", "3 2\r\n\x1a"]
)
def test_state_reads_the_line_as_people_save_it(kit, line, encoding):
    assert kit("state", stdin=line.encode(encoding)) == (0, "2\n3\n1\n", "")


def test_state_asks_for_one_line_at_a_terminal(monkeypatch, capfd):
    class Keyboard(io.TextIOWrapper):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Keyboard(io.BytesIO(b"2 3\nnot read\n")))
    assert cli.run(["state"]) == 0
    assert capfd.readouterr() == ("2\n2\n", "Discs and moves (N K): ")


def test_state_writes_to_a_stdout_that_is_no_file():
    with redirect_stdout(io.StringIO()) as out:
        assert cli.run(["state", "2", "1"]) == 0
    assert out.getvalue() == "3\n1\n"


def test_numbers_past_pythons_limit_go_in_and_out(kit):
    last = kit("count", 20_000).out
    assert last == numeral(2**20_000 - 1) + "\n"
    position = kit("state", stdin=f"20000 {last}".encode()).out
    assert position == "2\n" * 20_000
    assert kit("step", "-", stdin=position.encode()).out == last


@pytest.mark.parametrize("game", [("--to", 3, "--pegs", 3), ("--to", 2, "--pegs", 5)])
def test_state_step_and_solve_describe_the_same_solution(kit, replay, game):
    played = replay((1,) * 4, moves_in(kit("solve", 4, *game).out), game[-1])
    for k, position in enumerate(played):
        assert tuple(map(int, kit("state", 4, k, *game).out.split())) == position
        assert kit("step", *position, *game).out == f"{k}\n"


def test_step_names_the_disc_that_gives_it_away(kit):
    status, out, err = kit("step", "1,2,1")
    assert (status, out) == (1, "")
    assert err.startswith("Disc 2 gives it away")
    assert "peg 1 or 3" in err


def test_solve_prints_moves_and_nothing_else(kit):
    assert kit("solve", 2) == (0, "1 2\n1 3\n2 3\n", "")
    assert kit("solve", 0) == kit("solve", "--start", "1,2", "--goal", "2/2,1/1") == (0, "", "")


def test_solve_moves_the_largest_disc_twice_if_that_is_shorter(kit):
    assert kit("solve", "--start", "2,2,1", "--goal", "1,1,2").out == "1 3\n2 3\n2 1\n3 1\n3 2\n"


def test_pictures_name_their_target(kit):
    assert "to peg 2" in kit("state", 3, 1, "--show").out.splitlines()[0]
    assert "the goal is 2,1" in kit("solve", "--start", "1,1", "--goal", "2,1", "--show").out
    first, *_, last = snapshots = kit("solve", 2, "--show").out.split("\n\n")
    assert len(snapshots) == 4
    assert "to peg 3" in first
    assert last.startswith("Move 3: disc 1 from peg 2 to peg 3\n")
    assert "  |     |   [=2=]" in last


@pytest.mark.parametrize("command", ["count", "solve"])
def test_only_five_and_more_pegs_are_called_unproved(kit, command):
    assert kit(command, 8, "--pegs", 4).err == ""
    status, out, err = kit(command, 8, "--pegs", 5)
    assert status == 0
    assert "presumed" in err
    assert "presumed" not in out


def test_count_per_disc(kit):
    rows = [line.split() for line in kit("count", 3, "--per-disc").out.splitlines()]
    assert rows == [["disc", "moves"], ["1", "4"], ["2", "2"], ["3", "1"]]


def test_count_table_is_that_of_the_course(kit):
    rows = [" ".join(line.split()) for line in kit("count", 10, "--table").out.splitlines()]
    assert rows[0] == "n D(n) V(n) diff best (k, m) in 2*V(k) + 2*D(m) + 1"
    assert rows[8] == "8 255 33 8 (4, 3) (5, 2)"
    assert rows[10:] == ["10 1023 49 8 (6, 3)"]


def test_count_table_for_more_pegs_and_with_the_discs(kit):
    table, discs = kit("count", 5, "--pegs", 5, "--table", "--per-disc").out.split("\n\n")
    assert " ".join(table.splitlines()[-1].split()) == "5 31 13 11 4 (1, 4) (2, 3)"
    assert sum(int(line.split()[1]) for line in discs.splitlines()[1:]) == 11


def test_show_gives_both_notations_for_either(kit):
    shown = kit("show", "2,3,1,1")
    assert shown == kit("show", "4/1,3/1,2/3,1/2")
    assert [line.split()[-1] for line in shown.out.splitlines()[-2:]] == [
        "2,3,1,1",
        "4/1,3/1,2/3,1/2",
    ]


@pytest.mark.parametrize("pegs", [3, 7, 100])
@pytest.mark.parametrize("n", [9, 20, 21, 500])
def test_many_discs_fit_the_terminal(kit, monkeypatch, n, pegs):
    monkeypatch.setenv("COLUMNS", "60")
    out = kit("show", *(disc % pegs + 1 for disc in range(n)), "--pegs", pegs).out
    assert str(n) in out
    assert max(map(len, out.splitlines())) < 60


def test_svg_stacks_each_disc_on_its_peg(kit):
    out = kit("show", "4,1,1", "--format", "svg", "--lang", "de").out
    assert out.isascii()
    picture = ElementTree.fromstring(out)
    assert picture.findtext(f"{SVG}title") == "Türme von Hanoi: 4,1,1"
    pegs = {label.get("x"): label.text for label in picture.findall(f"{SVG}text")}
    discs = {label.text: (bar, pegs[label.get("x")]) for bar, label in picture.findall(f"{SVG}g")}
    assert list(pegs.values()) == ["1", "2", "3", "4"]
    assert {disc: peg for disc, (_, peg) in discs.items()} == {"1": "4", "2": "1", "3": "1"}
    for measure in ("y", "width"):
        assert int(discs["2"][0].get(measure)) < int(discs["3"][0].get(measure))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("state 3 8", "from 0 to 7, not 8"),
        ("state 3 -1", "not -1"),
        ("state 3 6 --pegs 4", "from 0 to 5"),
        ("state 20000 -1", "not -1"),
        ("state 3", "two numbers"),
        ("state 3 1 --to 1", "another peg"),
        ("state 3 1 --to 4", "no peg 4"),
        ("state 3 1e2", "K must be a whole number"),
        ("step", "position is empty"),
        ("step -1,2", "no peg -1"),
        ("step 1/1,2/1", "cannot lie"),
        ("count -3", "not -3"),
        ("count 100001", "0 to 100000"),
        ("count 3 --pegs 2", "at least 3 pegs"),
        ("count 3 --pegs vier", "--pegs must be a whole number"),
        ("count 3 4", "one number"),
        ("solve", "one number"),
        ("solve 3 --pegs 101", "3 to 100 pegs"),
        ("solve 3 --to 0", "no peg 0"),
        ("solve --start 1", "give both"),
        ("solve 3 --start 1 --goal 2", "take the place of N"),
        ("solve --start - --goal -", "Only one"),
        ("solve --start 1 --goal 2,2", "have 1 and 2"),
        ("solve --start 1 --goal 4", "no peg 4"),
        ("show 1,4 --pegs 3", "no peg 4"),
        ("show 1 --pegs 0", "at least 3 pegs"),
        ("show \x1b[2J", r"\x1b"),
        pytest.param("show --format svg" + " 1" * 1001, "at most 1000", id="tall svg"),
        pytest.param("state 3 " + "9" * 5000, "from 0 to 7", id="long k"),
    ],
)
def test_bad_input_gets_one_sentence(kit, line, cause):
    status, out, err = kit(*line.split(" "))
    assert (status, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1
    assert len(err) < 160


@pytest.mark.parametrize(
    ("stdin", "cause"),
    [
        (b"\r\n", "is empty"),
        (b"3 7\n3 7\n", "two numbers"),
        (b"\xff\xfe3", "not plain text"),
        (b"\x89PNG", "not plain text"),
        pytest.param(b" " * 5_000_000, "longer than 4 MB", id="endless"),
    ],
)
def test_bad_stdin_gets_one_sentence(kit, stdin, cause):
    status, out, err = kit("state", stdin=stdin)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_misspelt_option_is_not_taken_for_a_number(kit):
    status, _, err = kit("count", 3, "--pges", 4)
    assert status == 2
    assert re.match(r"No such option\W+--pges.* Did you mean \W*--pegs", err)
