"""The game's rules, its history and its advice."""

from collections import deque
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.puzzle import within_reach
from hanoi_kit.puzzle.game import ADVICE_REACH, Adviser, Game
from hanoi_kit.puzzle.transfers import moves_of


def after(position, source, target):
    """The position after a single move, or None if it is illegal."""
    for disc, peg in enumerate(position):
        if peg in (source, target):
            return (*position[:disc], target, *position[disc + 1 :]) if peg == source else None
    return None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(3, 5), st.data())
def test_any_accepted_move_equals_its_single_moves_and_can_be_undone(pegs, data):
    peg = st.integers(1, pegs)
    game = Game((*data.draw(st.lists(peg, min_size=3, max_size=7)), 1), pegs)
    history = [(game.position, 0)]
    for attempt in data.draw(st.lists(st.tuples(peg, peg, st.integers(1, 4)), min_size=20)):
        position, count = history[-1]
        try:
            transfer = game.move(*attempt)
        except UngueltigerZug:
            assert attempt[2] > 1 or attempt[0] == attempt[1] or not after(position, *attempt[:2])
        else:
            for move in moves_of([transfer]):
                position, count = after(position, *move), count + 1
            history.append((position, count))
        assert (game.position, game.moves) == history[-1]
    for earlier in history[-2::-1]:
        game.undo()
        assert (game.position, game.moves) == earlier
    assert game.undo() is None
    for later in history[1:]:
        game.redo()
        assert (game.position, game.moves) == later
    assert game.redo() is None


def test_super_moves_count_by_the_pegs_they_can_use():
    game = Game.of_tower(8, 4)
    assert [game.move(*move).length() for move in [(1, 2, 4), (1, 4, 4), (2, 4, 4)]] == [9, 15, 9]
    assert game.solved


def test_a_spare_peg_need_not_take_the_largest_disc():
    game = Game((1, 2, 1), 3)
    assert game.move(1, 3, discs=2).length() == 3
    assert game.position == (3, 2, 3)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((3, 1), "Peg 3 is empty"),
        ((1, 2), "Disc 2 cannot go to peg 2, because the smaller disc 1"),
        ((1, 1), "two different pegs"),
        ((1, 3, 3), "peg 1 is 2 high"),
        ((1, 3, 2), "while disc 3 moves, disc 2 has to wait"),
    ],
)
def test_refusal_is_explained(move, reason):
    with pytest.raises(UngueltigerZug, match=reason):
        Game((2, 1, 1), 3).move(*move)


def test_new_move_ends_what_could_be_redone():
    game = Game.of_tower(3, 3)
    game.move(1, 2)
    game.rewind()
    game.move(1, 3)
    assert game.redo() is None


@pytest.mark.parametrize(("discs", "pegs", "target"), [(5, 3, 2), (4, 4, 4), (3, 5, 1)])
@pytest.mark.no_cover
def test_advice_is_best_from_every_position(discs, pegs, target):
    goal = (target,) * discs
    distance, waiting = {goal: 0}, deque([goal])
    while waiting:
        position = waiting.popleft()
        for move in permutations(range(1, pegs + 1), 2):
            if (neighbour := after(position, *move)) and neighbour not in distance:
                distance[neighbour] = distance[position] + 1
                waiting.append(neighbour)
    adviser = Adviser(pegs, target)
    for position in list(distance)[1:]:
        move, remaining, proved = adviser.advise(position)
        assert proved
        assert remaining == distance[position] == distance[after(position, *move)] + 1


@pytest.mark.parametrize(("pegs", "length", "proved"), [(4, 289, True), (5, 111, False)])
def test_large_tower_is_advised_all_the_way(pegs, length, proved):
    game, adviser = Game.of_tower(20, pegs), Adviser(pegs, pegs)
    assert adviser.advise(game.start)[1:] == (length, proved)
    while not game.solved:
        game.move(*adviser.advise(game.position).move)
    assert game.moves == length


def test_reach_is_within_the_solvers_and_ignores_discs_that_are_home():
    assert all(within_reach(discs, pegs) for pegs, discs in ADVICE_REACH.items())
    assert Adviser(4, 4).advise((2, 3) + (4,) * 18) == ((3, 4), 2, True)
    assert Adviser(4, 4).advise((2, 3) * 10) is None
