"""Exercise 3: the recursive solution on three pegs."""

from dataclasses import replace
from itertools import permutations
from random import Random

from hanoi_kit.drawing import Box, draw_classes, draw_stages
from hanoi_kit.exercises import three_pegs
from hanoi_kit.grading.examples import Example, Size
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.moves import LegalMoves, game_example, plain_roles
from hanoi_kit.messages import Text, tr
from hanoi_kit.submission import Member

_POSITIONS = {
    Text("At the start"): (1, 1, 1, 1),
    Text("1. The small ones are out of the way"): (2, 2, 2, 1),
    Text("2. The largest has moved"): (2, 2, 2, 3),
    Text("3. The small ones have followed"): (3, 3, 3, 3),
}

SHEET = Text("""\
A *recursive* method does a little of the work, and leaves the rest to a call of itself:

```python
class Rakete:
    def zaehle(self, n):
        if n == 0:
            print("Start!")
        else:
            print(n)
            self.zaehle(n - 1)


Rakete().zaehle(3)  # 3, 2, 1, Start!
```

It needs a *base case*, which is so small that it takes no further call, and each call must come
nearer to it. You need not follow all calls in your head: trust that the one for `n - 1` does its
job.

![The three stages of the game](pictures/stages.svg)

Stages 1 and 3 are the same game with one disc less. From where to where does each go, and which
tower is its spare? Climb a ladder: first one disc, then two, then any n, then any towers.

![The class diagram](pictures/classes.svg)

`Hanoi` *inherits* from the kit's `Simulation`, which sets the game up and draws it.

```python
spiel = Hanoi(2)
spiel.hanoi(2, spiel.turm1, spiel.turm3, spiel.turm2)
```

This moves disc 1 to tower 2, disc 2 to tower 3, and then disc 1 to tower 3. Mind the order of the
parameters: source, target, spare. The discs must really move, one at a time; printing the moves is
not enough. You need no `__init__`. If you write one, it must call `super().__init__(...)`.
""")

CONTRACTS = {
    "Hanoi": Text(
        "The game on three towers. It inherits them from `Simulation`, and also "
        "`self.verschiebe_scheibe(quelle, ziel)`, which moves one disc."
    ),
    "Hanoi.hanoi": Text(
        "Move the top n discs (n >= 1) from the tower `quelle` to the tower `ziel`, by recursion "
        "and in the fewest moves. `hilfe` is the spare tower. Any tower can have any of these "
        "roles, and larger discs may lie below the n."
    ),
}
TRY_OUT = Text("""\
n = 3  # Start with 1, and then try 2.
spiel = Hanoi(n)
spiel.zeige_jeden_zug()
spiel.hanoi(n, spiel.turm1, spiel.turm3, spiel.turm2)
vergleiche(spiel.turm3.hoehe(), n)""")

_USUAL_ROLES = plain_roles(3)
_STEPS_OF_SLOW_WORK = 300_000
"""After so many steps in the small games, a tall one might not fit the budget."""
_FAR_TOO_MANY_MOVES = 2500


def _stages() -> str:
    return draw_stages(
        tr("The three stages of the game"), [(caption(), it) for caption, it in _POSITIONS.items()]
    )


def _classes() -> str:
    game = ["+ turm1, turm2, turm3", "+ verschiebe_scheibe(quelle, ziel)", "+ zeige_jeden_zug()"]
    tower = ["- _oben", "+ gib_oben()", "+ ist_leer()", "+ hoehe()", "+ lege_drauf(element)"]
    disc = ["- _wert", "- _naechstes", "+ gib_wert()", "+ gib_naechstes()"]
    chain = [
        Box("Simulation", game),
        Box("Turm", [*tower, "+ nimm_herunter()"]),
        Box("Element", [*disc, "+ setze_naechstes(element)"]),
    ]
    heir = Box("Hanoi", ["+ hanoi(n, quelle, ziel, hilfe)"])
    return draw_classes(tr("The class diagram"), heir, chain, ["3", "0..1", "0..1"])


PICTURES = {"stages": _stages, "classes": _classes}


def _game(n: int, roles: tuple[int, ...] = _USUAL_ROLES, below: int = 0) -> LegalMoves:
    return LegalMoves("Hanoi", "hanoi", n, roles, below)


def _examples(_: Random) -> list[Example]:
    """Every size and every choice of towers is played, so nothing is left to the seed."""
    others = [roles for roles in permutations(_USUAL_ROLES) if roles != _USUAL_ROLES]
    tall = [
        replace(_game(n), excuse_after=_STEPS_OF_SLOW_WORK, pause_at=_FAR_TOO_MANY_MOVES)
        for n in (9, 10, 11)
    ]
    return [
        *(game_example("usual", _game(n)) for n in range(1, 9)),
        *(game_example("usual", game, size=Size.MEDIUM) for game in tall),
        *(game_example("roles", _game(n, roles)) for n in (1, 2, 3) for roles in others),
        *(game_example("roles", _game(n, below=below)) for below in (1, 2) for n in (1, 2, 3)),
        *(game_example("roles", _game(4 + i % 2, roles, 1 + i)) for i, roles in enumerate(others)),
        game_example("roles", replace(_game(3, (3, 1, 2)), again=True)),
        game_example("recursion", replace(_game(5), only_recursion=True)),
    ]


EXERCISE = Exercise(
    id="hanoi",
    title=Text("Move a tower by recursion"),
    sheet=SHEET,
    pictures=PICTURES,
    try_out=TRY_OUT,
    contracts=CONTRACTS,
    interface=(Member("Hanoi", "hanoi", ("n", "quelle", "ziel", "hilfe")),),
    examples=_examples,
    checks=three_pegs.checks(
        Text("It takes no more than 2**n - 1 moves"),
        Text("It works between any two towers, and for the top n discs of a taller one"),
    ),
    ladder=three_pegs.LADDER,
)
