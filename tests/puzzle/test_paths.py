import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_kit.errors import InputError
from hanoi_kit.puzzle import exact, move_count, shortest_path, tower_moves, within_reach
from hanoi_kit.puzzle.paths import REACH
from hanoi_kit.puzzle.transfers import text_of, tower_transfer


@pytest.fixture(scope="session")
def length(replay):
    """Measure the kit's path, after making sure that it is legal and arrives."""

    def measure(start, goal, pegs):
        played = replay(start, shortest_path(start, goal, pegs), pegs)
        assert played[-1] == goal
        return len(played) - 1

    return measure


@pytest.mark.parametrize("pegs", [3, 4])
def test_paths_match_the_oracle(oracle, length, pegs):
    for case in oracle[f"distance{pegs}"]:
        assert length(tuple(case["start"]), tuple(case["goal"]), pegs) == case["distance"]


@pytest.mark.parametrize(("n", "pegs"), [(4, 3), (2, 4), (2, 5)])
@pytest.mark.no_cover
def test_every_path_of_a_small_game_is_shortest(distances, length, n, pegs):
    for start in product(range(1, pegs + 1), repeat=n):
        for goal, distance in distances(start, pegs).items():
            assert length(start, goal, pegs) == distance


@pytest.mark.parametrize(
    ("n", "pegs"), [(8, 3), (3, 4), (7, 4), (5, 5), (4, 7), (4, 8), (3, 9), (2, 16), (2, 17)]
)
@pytest.mark.no_cover
def test_sampled_paths_are_shortest(distances, length, n, pegs):
    chance = random.Random(n * pegs)
    start = tuple(chance.choices(range(1, pegs + 1), k=n))
    nearest_first = list(distances(start, pegs).items())
    for goal, distance in [*chance.sample(nearest_first, 12), nearest_first[-1]]:
        assert length(start, goal, pegs) == distance


@pytest.mark.parametrize(("n", "pegs"), [(12, 4), (8, 5), (7, 6)])
def test_the_search_confirms_the_count(n, pegs):
    assert len(exact.breadth_first((1,) * n, (2,) * n, pegs)) == move_count(n, pegs)


@pytest.mark.parametrize("pegs", [pegs for pegs in REACH if pegs > 3])
def test_the_largest_size_within_reach_fits_into_the_search(length, pegs):
    n = REACH[pegs]
    assert within_reach(n, pegs)
    others = (2,) * (n - 2)
    assert length((pegs, *others, pegs), (3, *others, 1), pegs) == 2


@pytest.mark.parametrize("pegs", [pegs for pegs in REACH if pegs > 3])
def test_a_size_out_of_reach_is_refused_at_the_call(pegs):
    n = REACH[pegs] + 1
    assert not within_reach(n, pegs)
    with pytest.raises(InputError, match=f"at most {n - 1} discs"):
        shortest_path((2,) + (1,) * (n - 1), (3,) * n, pegs)


def test_large_discs_in_place_and_whole_towers_need_no_search(length):
    assert length((1, 2) + (3,) * 50, (2, 1) + (3,) * 50, 4) == 3
    assert length((2,) * 25, (3,) * 25, 4) == move_count(25, 4)
    assert length((2,) * 25, (3,) * 25, 26) == 49


def test_a_short_path_among_very_many_discs_is_found():
    others = (3,) * 9_999
    assert list(shortest_path((*others, 1), (*others, 2))) == [(1, 2)]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 11), st.integers(3, 14).flatmap(lambda p: st.permutations(range(1, p + 1))))
def test_a_tower_arrives_in_the_counted_moves(replay, n, order):
    pegs, (source, target, *_) = len(order), order
    played = replay((source,) * n, tower_moves(n, pegs, source, target), pegs)
    assert played[-1] == (target,) * n
    assert len(played) - 1 == move_count(n, pegs)


@pytest.mark.parametrize(("n", "pegs"), [(0, 3), (17, 3), (85, 4), (200, 12)])
@pytest.mark.no_cover
def test_the_text_has_the_same_moves(n, pegs):
    lines = b"".join(b"%d %d\n" % move for move in tower_moves(n, pegs))
    assert b"".join(text_of([tower_transfer(n, pegs)])) == lines


def test_a_tower_higher_than_the_call_stack_starts_to_move():
    assert next(tower_moves(10_000)) == (1, 2)
