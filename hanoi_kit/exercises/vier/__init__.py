"""Exercise 5: four pegs, the number of moves and the moves themselves."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations
from random import Random

from hanoi_kit.drawing import draw_stages
from hanoi_kit.grading.examples import Example, Size, function_example
from hanoi_kit.grading.exercise import Check, Exercise
from hanoi_kit.grading.moves import LegalMoves, game_example, plain_roles
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.transfers import move_count
from hanoi_kit.submission import Member

_POSITIONS = {
    Text("Two discs are parked"): (2, 2, 1, 1),
    Text("The others have moved, on three pegs"): (
        2,
        2,
        4,
        4,
    ),
}

SHEET = Text("""\
A fourth peg makes the game much shorter: eight discs need 33 moves instead of 255. You may take
as known that a shortest way first parks some of the small discs on a spare peg, then moves the
others, and then fetches the parked ones. On three pegs, m discs take `2**m - 1` moves.

![Parking the small discs](pictures/parking.svg)

```python
zugzahl(4)  # 9
zugzahl(8)  # 33
spiel = Hanoi4(4, 4)
spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
```

How many to park is for your code to find out. A recursion that asks the same question again and
again gets quick if it *remembers* its answers, as this one does in a dictionary:

```python
bekannt = {{0: 0, 1: 1}}


def fibonacci(n):
    if n not in bekannt:
        bekannt[n] = fibonacci(n - 1) + fibonacci(n - 2)
    return bekannt[n]
```
""")

TRY_OUT = Text.verbatim("""\
vergleiche(zugzahl(4), 9)
vergleiche(zugzahl(8), 33)
spiel = Hanoi4(4, 4)
spiel.zeige_jeden_zug()
spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
vergleiche(spiel.turm4.hoehe(), 4)""")
CONTRACTS = {
    "zugzahl": Text(
        "Return the fewest moves for n discs on four pegs, for 1 <= n <= 200. It has to be quick "
        "for the large n too."
    ),
    "Hanoi4": Text(
        "The game on four towers. `self.verschiebe_scheibe(quelle, ziel)` moves one disc. An "
        "`__init__` of your own must call `super().__init__(...)`."
    ),
    "Hanoi4.hanoi4": Text(
        "Move n discs (n >= 1) from `quelle` to `ziel` in `zugzahl(n)` moves. `hilfe1` and "
        "`hilfe2` are the spare towers. Any tower can have any of these roles."
    ),
}

_USUAL_ROLES = plain_roles(4)
_STEP_LIMIT = 4_000_000
"""A table whose every entry works out 2^m - 1 by recursion takes about 1.4 million."""
_STEPS_OF_SLOW_COUNT = 3_500_000
"""Enough for a plain table that is built anew for each n up to 200."""
_STEPS_OF_SLOW_GAME = 1_000_000
"""With fewer steps so far, one more disc fits the budget even if it triples the work."""
_FAR_TOO_MANY_MOVES = 1000


def _parking() -> str:
    return draw_stages(
        tr("Parking the small discs"),
        [(caption(), it) for caption, it in _POSITIONS.items()],
        pegs=4,
    )


PICTURES = {"parking": _parking}


def _count(group: str, size: Size, heights: Iterable[int], excuse_after: int = 0) -> Example:
    inputs = [(n,) for n in heights]
    return function_example(
        group, "zugzahl", inputs, lambda n: move_count(n, 4), size, excuse_after
    )


def _game(n: int, roles: tuple[int, ...] = _USUAL_ROLES) -> LegalMoves:
    return LegalMoves("Hanoi4", "hanoi4", n, roles)


def _examples(_: Random) -> list[Example]:
    """The sizes are few enough to try them in turn, so nothing is left to the seed."""
    others = [roles for roles in permutations(_USUAL_ROLES) if roles != _USUAL_ROLES]
    heights = (*range(11, 21), 23, 26, 29)
    tall = [
        replace(_game(n), excuse_after=_STEPS_OF_SLOW_GAME, pause_at=_FAR_TOO_MANY_MOVES)
        for n in heights
    ]
    return [
        _count("small", Size.SMALL, [*range(1, 13), 5, 5, 2, 1]),
        *(game_example("usual", _game(n)) for n in range(1, 9)),
        # Halving the tower is minimal up to 8 discs, and other rules of thumb hold longer.
        *(game_example("usual", game, size=Size.MEDIUM) for game in (_game(9), _game(10), *tall)),
        *(game_example("roles", _game(1 + i % 5, roles)) for i, roles in enumerate(others)),
        game_example("roles", replace(_game(4, (4, 1, 2, 3)), again=True)),
        _count("large", Size.LARGE, [200, 15, 16, 50, 99]),
        _count("large", Size.LARGE, [*range(13, 200), 20], _STEPS_OF_SLOW_COUNT),
    ]


EXERCISE = Exercise(
    id="vier",
    title=Text("Four pegs"),
    sheet=SHEET,
    pictures=PICTURES,
    try_out=TRY_OUT,
    contracts=CONTRACTS,
    interface=(
        Member("", "zugzahl", ("n",)),
        Member("Hanoi4", "hanoi4", ("n", "quelle", "ziel", "hilfe1", "hilfe2")),
    ),
    examples=_examples,
    checks=(
        Check(
            "count-small",
            Text("zugzahl is right for up to 12 discs"),
            1,
            lambda failure: failure.group == "small",
        ),
        Check(
            "count-large",
            Text("zugzahl is right and quick for up to 200 discs"),
            1,
            lambda failure: failure.group == "large",
        ),
        Check(
            "moves",
            Text("hanoi4 moves the tower legally in the fewest moves, between any two towers"),
            1,
            lambda failure: failure.part == "Hanoi4",
        ),
    ),
    step_limit=_STEP_LIMIT,
    builds_on=("hanoi",),
    extra=True,
)
