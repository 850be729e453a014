"""A Monte Carlo search for a short way to move a tower. It does not know the minimum.

A *step* carries the top discs of one peg to another: a single move, or a super-move.
A *playout* takes random steps until the tower has arrived or the playout is hopeless.
A *plan* is a playout that arrived.

A super-move stands for the best plan found so far for that many discs and free pegs. So the search
keeps sweeping over the towers from small to large, and what it finds for one helps with the next.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from hanoi_kit.puzzle.positions import DISCS, FEWEST_PEGS, PEGS, check_range

MOST_PEGS = 8
MOST_DISCS = 64
MOST_DISCS_ON_THREE_PEGS = 20
MOST_STEPS = 24
MOST_MOVES = 2_000_000
"""A playout is given up beyond this, since nobody could read its single moves."""


class Tower(NamedTuple):
    """A task: these discs go from the first of these pegs to the last."""

    discs: int
    pegs: int


class Carry(NamedTuple):
    discs: int
    route: tuple[int, ...]
    """The source, the pegs that are free to help, and the target, counted from 0."""
    plan: Playout | None
    """How a super-move is done; None for a single move."""

    @property
    def length(self) -> int:
        return self.plan.length if self.plan else 1


class Playout(NamedTuple):
    tower: Tower
    steps: tuple[Carry, ...]
    length: int
    """The number of single moves that the steps stand for."""
    arrived: bool

    def moves(self, names: Sequence[int] = ()) -> Iterator[tuple[int, int]]:
        """The single moves as (from, to), with the pegs called `names`, or else 1, 2, 3, ..."""
        names = names or range(1, self.tower.pegs + 1)
        for step in self.steps:
            route = [names[peg] for peg in step.route]
            if step.plan:
                yield from step.plan.moves(route)
            else:
                yield route[0], route[-1]


class Search:
    """Call `play_out` as often as you like. The same seed gives the same playouts."""

    def __init__(self, discs: int, pegs: int, seed: int) -> None:
        check_range(pegs, FEWEST_PEGS, MOST_PEGS, PEGS)
        most = MOST_DISCS_ON_THREE_PEGS if pegs == FEWEST_PEGS else MOST_DISCS
        check_range(discs, 1, most, DISCS)
        self.tower = Tower(discs, pegs)
        self.playouts = 0
        """How many have been played, those on smaller towers included."""
        self.records: list[Playout] = []
        """The plans for the whole tower, each shorter than the one before."""
        self._random = random.Random(seed).random  # Only this method is alike in all Pythons.
        self._plans: dict[tuple[int, int], Playout] = {}
        self._schedule = self._sweeps()

    @property
    def best(self) -> Playout | None:
        return self._plans.get(self.tower)

    def play_out(self) -> Playout:
        """Play one playout on the tower whose turn it is, and learn from it."""
        playout = self._random_playout(next(self._schedule))
        self.playouts += 1
        if playout.arrived:
            self._plans[playout.tower] = playout
            if playout.tower == self.tower:
                self.records.append(playout)
        return playout

    def _sweeps(self) -> Iterator[Tower]:
        """Visit the towers again and again, with more playouts for the larger ones."""
        smaller = [
            Tower(discs, pegs)
            for discs in range(2, self.tower.discs)
            for pegs in range(FEWEST_PEGS, self.tower.pegs + 1)
        ]
        while True:
            for tower in smaller:
                if self._may_help(tower):
                    yield from repeat(tower, tower.discs)
            yield from repeat(self.tower, 2 * self.tower.discs)

    def _may_help(self, tower: Tower) -> bool:
        """Skip a tower while even the next smaller one is unsolved or too costly to be of use."""
        if tower.discs == 2:
            return True
        smaller = self._plans.get((tower.discs - 1, tower.pegs))
        return smaller is not None and (self.best is None or smaller.length < self.best.length)

    def _random_playout(self, tower: Tower) -> Playout:
        """Take random steps for as long as they could still beat the tower's best plan."""
        to_beat = self._plans[tower].length if tower in self._plans else MOST_MOVES
        floor = tower.discs + 1  # A disc too large to move lies on every peg, so none is empty.
        stacks = [[floor] for _ in range(tower.pegs)]
        stacks[0] += range(tower.discs, 0, -1)
        steps: list[Carry] = []
        length = 0
        while len(steps) < MOST_STEPS:
            step = self._choose(stacks, steps[-1] if steps else None)
            if step is None:
                break
            steps.append(step)
            length += step.length
            if length >= to_beat:
                break
            source, target = stacks[step.route[0]], stacks[step.route[-1]]
            target += source[-step.discs :]
            del source[-step.discs :]
            if len(stacks[-1]) > tower.discs:
                return Playout(tower, tuple(steps), length, arrived=True)
        return Playout(tower, tuple(steps), length, arrived=False)

    def _choose(self, stacks: list[list[int]], last: Carry | None) -> Carry | None:
        """Draw a legal step, but not one that only carries the last pile somewhere else.

        The draws are biased in two ways, or piles would spread over the pegs and never rejoin:
        half of the draws head for the last peg if they can, and half take all the discs that fit.
        """
        tops = [stack[-1] for stack in stacks]
        pegs = range(len(stacks))
        pairs = [(source, to) for source in pegs for to in pegs if tops[source] < tops[to]]
        while pairs:
            homeward = [pair for pair in pairs if pair[1] == pegs[-1]]
            choices = homeward if homeward and self._random() < 0.5 else pairs
            source, target = choices[int(self._random() * len(choices))]
            pairs.remove((source, target))
            fitting = sum(disc < tops[target] for disc in stacks[source])
            discs = min(fitting, 1 + int(self._random() * 2 * fitting))
            if last and (last.route[-1], last.discs) == (source, discs):
                continue
            if discs == 1:
                return Carry(1, (source, target), None)
            largest = stacks[source][-discs]
            free = [peg for peg in pegs if tops[peg] > largest and peg != target]
            plan = self._plans.get((discs, len(free) + 2))
            if plan and discs < stacks[source][0] - 1:  # No step may take the whole tower.
                return Carry(discs, (source, *free, target), plan)
        return None
