"""The Monte Carlo search and its command."""

import ast
import sys
from pathlib import Path

import pytest

from hanoi_kit.puzzle import search as search_module
from hanoi_kit.puzzle.search import Search


def played(discs, pegs, seed, playouts):
    search = Search(discs, pegs, seed)
    for _ in range(playouts):
        search.play_out()
    return search


def replay(moves, discs, pegs):
    """Play the moves by the rules, and tell whether the tower has arrived."""
    stacks = {peg: [] for peg in range(1, pegs + 1)}
    stacks[1] = list(range(discs, 0, -1))
    for source, target in moves:
        assert source != target
        disc = stacks[source].pop()
        assert all(disc < below for below in stacks[target])
        stacks[target].append(disc)
    return len(stacks[pegs]) == discs


@pytest.mark.parametrize(("discs", "pegs"), [(1, 3), (2, 8), (6, 3), (7, 4), (7, 5), (6, 8)])
def test_every_playout_stands_for_as_many_legal_moves_as_it_counts(discs, pegs):
    search = Search(discs, pegs, seed=1)
    for _ in range(600):
        playout = search.play_out()
        moves = list(playout.moves())
        assert len(moves) == playout.length
        assert replay(moves, *playout.tower) or not playout.arrived
    assert search.best is search.records[-1]


@pytest.mark.parametrize(
    ("discs", "minimum", "seed"),
    [*((8, 33, seed) for seed in range(20)), (12, 81, 0), (15, 129, 0)],
)
@pytest.mark.no_cover
def test_reaches_the_minimum_on_four_pegs(discs, minimum, seed):
    search = Search(discs, 4, seed)
    while not (search.best and search.best.length <= minimum):
        assert search.playouts < 100 * discs**2
        search.play_out()
    lengths = [record.length for record in search.records]
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[-1] == minimum
    assert replay(search.best.moves(), discs, 4)


def test_the_seed_decides_the_run():
    runs = [played(8, 4, seed, 500).records for seed in (5, 5, 6)]
    assert runs[0] == runs[1] != runs[2]


def test_imports_no_count_and_no_solver():
    nodes = list(ast.walk(ast.parse(Path(search_module.__file__).read_text(encoding="utf-8"))))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name for name in imported if name.startswith("hanoi_kit")} == {
        "hanoi_kit.puzzle.positions"
    }


def test_runs_no_other_code_of_the_kit():
    modules = set()
    sys.setprofile(lambda frame, *_: modules.add(frame.f_globals.get("__name__", "")))
    try:
        list(played(6, 4, 0, 200).best.moves())
    finally:
        sys.setprofile(None)
    assert {name for name in modules if name.startswith("hanoi_kit")} == {
        search_module.__name__,
        "hanoi_kit.puzzle.positions",
    }


def test_pipe_gets_the_moves_and_the_run_goes_on_past_the_minimum(kit):
    status, out, err = kit("search", 8, "--playouts", 2000)
    moves = [tuple(map(int, line.split(" "))) for line in out.splitlines()]
    assert status == 0
    assert len(moves) == 33
    assert replay(moves, 8, 4)
    assert err.count("length") > 2
    assert err.endswith("Best length: 33. Playouts: 2000. That is the minimum.\n")


def test_timed_run_is_repeated_by_its_number_of_playouts(kit):
    timed = kit("search", 4, "--seed", 3, "--seconds", "0,2")
    playouts = timed.err.split("Playouts: ")[1].split(".")[0]
    assert kit("search", 4, "--seed", 3, "--playouts", playouts) == timed


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ("8 --playouts 350", "The minimum is 33, which is 12 less."),
        ("6 --pegs 5 --playouts 2000", "No shorter solution is known."),
        ("9 --pegs 5 --playouts 600", "The best known solution has length 27."),
        ("3 --pegs 5 --playouts 500 --lang de", "Das ist das Minimum."),
    ],
)
def test_verdict_claims_only_what_is_proved(kit, arguments, verdict):
    assert kit("search", *arguments.split()).err.endswith(f"{verdict}\n")


@pytest.mark.parametrize("limit", ["--playouts=3", "--seconds=0.001"])
def test_no_solution_in_time_is_a_negative_answer(kit, limit):
    status, out, err = kit("search", 64, limit)
    assert (status, out) == (1, "")
    assert "No solution found" in err


def test_interrupt_keeps_the_best_so_far(kit, monkeypatch):
    play_out = Search.play_out

    def interrupted(search):
        if search.playouts == 100:
            raise KeyboardInterrupt
        return play_out(search)

    monkeypatch.setattr(Search, "play_out", interrupted)
    assert kit("search", 2, "--pegs", 3, "--seconds", 60)[:2] == (0, "1 2\n1 3\n2 3\n")


def test_terminal_sees_playouts_instead_of_moves(kit, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = kit("search", 5, "--playouts", 500)
    assert (status, out) == (0, "")
    assert "given up" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Give one number"),
        ("0", "1 to 64 discs, not 0"),
        ("-2", "1 to 64 discs, not -2"),
        ("65", "1 to 64 discs, not 65"),
        ("21 --pegs 3", "1 to 20 discs, not 21"),
        ("5 --pegs 2", "3 to 8 pegs, not 2"),
        ("5 --pegs 9", "3 to 8 pegs, not 9"),
        ("5 --playouts 0", "--playouts"),
        *((f"5 --seconds {bad}", "--seconds") for bad in ("0", "-1", "nan", "inf", "soon")),
    ],
)
def test_bad_call_names_its_cause(kit, arguments, cause):
    status, out, err = kit("search", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
