"""A game in progress, with its history, and advice on how to go on."""

from itertools import islice
from math import inf
from typing import NamedTuple

from hanoi_kit.errors import UngueltigerZug, input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.paths import shortest_plan
from hanoi_kit.puzzle.positions import (
    DISCS,
    FEWEST_PEGS,
    PEGS,
    Move,
    Position,
    check_pegs,
    check_range,
    check_rule,
    parse_position,
    stacks,
)
from hanoi_kit.puzzle.transfers import Transfer, moves_of, tower_transfer
from hanoi_kit.rules import Rule

EMPTY_PEG = Text("Peg {peg} is empty, so there is nothing to take. First choose a peg with a disc.")
TOO_FEW_DISCS = Text("There is nothing more to take: the stack on peg {peg} is {height} high.")
ON_SMALLER_DISC = Text(
    "Disc {disc} cannot go to peg {peg}, because the smaller disc {top} lies there.\n"
    "A disc may only go on a larger one or on an empty peg."
)
NO_SPARE = Text(
    "There is no room for this super-move: while disc {largest} moves, disc {disc} has to wait on "
    "a third peg, but each of those holds a smaller disc."
)

MOST_PEGS = 8
MOST_DISCS = 20
ADVICE_REACH = {3: MOST_DISCS, 4: 15, 5: 12, 6: 10, 7: 9, 8: 8}
"""The most discs for each number of pegs. The solver takes more, but too slowly for a hint."""

_REMEMBERED_MOVES = 300  # That is a whole path on four or more pegs. On three, solving is quick.


def _check_size(discs: int, pegs: int) -> None:
    check_range(pegs, FEWEST_PEGS, MOST_PEGS, PEGS)
    check_range(discs, 1, MOST_DISCS, DISCS)


class Game:
    """All discs are to go to the `target` peg, by default the last."""

    def __init__(
        self, start: Position, pegs: int, target: int | None = None, rule: Rule | None = None
    ) -> None:
        _check_size(len(start), pegs)
        self.target = pegs if target is None else target
        check_pegs(pegs, self.target, *start)
        check_rule(rule, len(start), pegs)
        self.pegs, self.rule = pegs, rule
        self.start = self.position = start
        self.moves = 0
        """The single moves so far, with those that super-moves stand for."""
        self._done: list[Transfer] = []
        self._undone: list[Transfer] = []
        if self.solved:
            raise input_error(
                "All discs are on the goal, peg {peg}, already. Choose another start or another "
                "goal.",
                peg=self.target,
            )

    @classmethod
    def of_tower(
        cls, discs: int, pegs: int, target: int | None = None, rule: Rule | None = None
    ) -> "Game":
        _check_size(discs, pegs)
        return cls((1,) * discs, pegs, target, rule)

    @classmethod
    def of_text(
        cls, position: str, pegs: int, target: int | None = None, rule: Rule | None = None
    ) -> "Game":
        _check_size(1, pegs)  # First, so that a wrong number of pegs is not blamed on the position.
        return cls(parse_position(position, pegs), pegs, target, rule)

    @property
    def solved(self) -> bool:
        return set(self.position) == {self.target}

    @property
    def stacks(self) -> list[list[int]]:
        return stacks(self.position, self.pegs)

    def pile(self, peg: int, discs: int = 1) -> list[int]:
        """The top discs of a peg, the largest first, or `UngueltigerZug` if it has too few."""
        check_pegs(self.pegs, peg)
        stack = self.stacks[peg - 1]
        if not stack:
            raise UngueltigerZug(EMPTY_PEG(peg=peg))
        if not 1 <= discs <= len(stack):
            raise UngueltigerZug(TOO_FEW_DISCS(peg=peg, height=len(stack)))
        return stack[-discs:]

    def move(self, source: int, target: int, discs: int = 1) -> Transfer:
        """Make a move or a super-move. `UngueltigerZug` explains why not, and nothing changes."""
        pile = self.pile(source, discs)
        check_pegs(self.pegs, target)
        if source == target:
            raise UngueltigerZug(tr("A move needs two different pegs."))
        objection = self.rule.objection(source, target) if self.rule else ""
        if objection and discs == 1:
            raise UngueltigerZug(objection)
        tops = {peg: stack[-1] if stack else inf for peg, stack in enumerate(self.stacks, 1)}
        if tops[target] < pile[0]:
            raise UngueltigerZug(ON_SMALLER_DISC(disc=pile[0], top=tops[target], peg=target))
        spares: tuple[int, ...] = ()
        if discs > 1:
            # Where the pile's largest disc goes straight to the target, only the others must fit.
            parked = pile[0] if objection else pile[1]
            spares = tuple(
                peg for peg in tops if peg not in (source, target) and tops[peg] > parked
            )
            if not spares:
                raise UngueltigerZug(objection or NO_SPARE(disc=pile[1], largest=pile[0]))
        self._undone.clear()
        return self._do(Transfer(discs, source, target, spares, self.rule))

    def undo(self) -> Transfer | None:
        """Take back the last move or super-move, and return the way back."""
        if not self._done:
            return None
        last = self._done.pop()
        self._undone.append(last)
        self.moves -= last.length()
        return self._carry(last.backwards())

    def redo(self) -> Transfer | None:
        return self._do(self._undone.pop()) if self._undone else None

    def rewind(self) -> None:
        """Go back to the start. The moves can still be redone."""
        while self.undo():
            pass

    def _do(self, transfer: Transfer) -> Transfer:
        self._done.append(transfer)
        self.moves += transfer.length()
        return self._carry(transfer)

    def _carry(self, transfer: Transfer) -> Transfer:
        self.position = _after(self.position, transfer)
        return transfer


def _after(position: Position, transfer: Transfer) -> Position:
    pegs = list(position)
    for _ in range(transfer.discs):
        pegs[pegs.index(transfer.source)] = transfer.target
    return tuple(pegs)


class Advice(NamedTuple):
    move: Move
    remaining: int
    """The moves to the goal, this one included."""
    proved: bool
    """If not, it is only the shortest way that anybody knows."""


class Adviser:
    """Finds best moves, and remembers them for the positions along the way."""

    def __init__(self, pegs: int, target: int, rule: Rule | None = None) -> None:
        self._pegs, self._rule = pegs, rule
        self._target = target
        self.known: dict[Position, Advice | None] = {}
        """The advice is None for a position that is beyond the solver's reach."""

    def advise(self, position: Position) -> Advice | None:
        """This may take seconds unless the position is `known`. It must not be the goal."""
        if position not in self.known:
            self.known.update(self._explore(position))
        return self.known[position]

    def _explore(self, position: Position) -> dict[Position, Advice | None]:
        unsolved = position  # The largest discs need not move if they are on the goal already.
        while unsolved[-1] == self._target:
            unsolved = unsolved[:-1]
        if len(unsolved) <= ADVICE_REACH[self._pegs]:
            plan = shortest_plan(unsolved, (self._target,) * len(unsolved), self._pegs, self._rule)
            proved = True
        elif len(set(unsolved)) == 1:
            plan = [tower_transfer(len(unsolved), self._pegs, unsolved[0], self._target)]
            proved = self._pegs == 4
        else:
            return {position: None}
        remaining = sum(transfer.length() for transfer in plan)
        found: dict[Position, Advice | None] = {}
        for made, move in enumerate(islice(moves_of(plan), _REMEMBERED_MOVES)):
            found[position] = Advice(move, remaining - made, proved)
            position = _after(position, Transfer(1, *move))
        return found
