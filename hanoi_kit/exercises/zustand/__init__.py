"""Exercise 4: where the discs lie after k moves."""

from collections.abc import Iterable
from random import Random

from hanoi_kit.drawing import draw_stages
from hanoi_kit.grading.examples import Example, Size, function_example
from hanoi_kit.grading.exercise import Check, Exercise
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.states import state_after
from hanoi_kit.submission import Member

SHEET = Text("""\
Your neighbour has been playing for weeks and has never wasted a move. Then the cat jumps on the
table, and the discs roll all over the floor. All that is left is a slip of paper that says how many
moves were made. Can you put each disc back? Careful: this tower was on its way to **peg 2**.

```python
zustand(3, 5)  # [1, 3, 2]
```

![Three discs after five moves](pictures/halfway.svg)

Disc 1 lies on peg 1, disc 2 on peg 3 and disc 3 on peg 2. With 31 discs there are `2**31 - 1`
moves, far too many to play again. *Halving* is quicker. This finds seat 13 among the seats 0 to 15
in four steps, and counts afresh within each half:

```python
nummer = 13
for haelfte in [8, 4, 2, 1]:
    if nummer < haelfte:
        print("left half")
    else:
        print("right half")
        nummer = nummer - haelfte
```

When does the largest disc move, and which game do the others play before and after that?

The file also speaks an online judge's format: `echo 3 5 | python zustand.py` prints one peg a line.
""")

CONTRACTS = {
    "zustand": Text(
        "Return a list with the peg (1, 2 or 3) of each disc after k moves, the smallest disc "
        "first. The n discs go from peg 1 to peg 2 in the fewest moves, with 2 <= n <= 31 and 0 < "
        "k < 2**n. Playing all k moves is too slow."
    )
}
TRY_OUT = Text("""\
zahlen = lies_zahlen(2)  # A judge sends n and k. Otherwise this is empty.
if zahlen:
    for stab in zustand(zahlen[0], zahlen[1]):
        print(stab)
else:
    vergleiche(zustand(2, 1), [3, 1])
    vergleiche(zustand(3, 5), [1, 3, 2])""")


def _halfway() -> str:
    return draw_stages(
        tr("Three discs after five moves"),
        [(tr("Three discs after five moves"), (1, 3, 2)), (tr("The goal, after seven"), (2, 2, 2))],
    )


PICTURES = {"halfway": _halfway}


def _example(group: str, size: Size, inputs: Iterable[tuple[int, int]]) -> Example:
    return function_example(group, "zustand", inputs, lambda n, k: list(state_after(n, k)), size)


def _every_move(n: int) -> list[tuple[int, int]]:
    return [(n, k) for k in range(1, 2**n)]


def _edges(n: int) -> list[tuple[int, int]]:
    """The ends and the middle of the game, and those of its halves and thirds."""
    half, quarter = 2 ** (n - 1), 2 ** (n - 2)
    moves = (1, 2, quarter, 2**n // 3, half - 1, half, half + 1, half + quarter, 2**n - 2, 2**n - 1)
    return [(n, k) for k in moves]


def _examples(random: Random) -> list[Example]:
    def hidden(n: int) -> list[tuple[int, int]]:
        """A move and its mirror image, so that with any seed each disc is seen in both halves."""
        k = random.randrange(1, 2 ** (n - 1))
        return [(n, k), (n, 2**n - 1 - k)]

    return [
        *(_example("small", Size.SMALL, _every_move(n)) for n in (2, 3, 4, 5)),
        _example("small", Size.SMALL, [(3, 5), (3, 5), (3, 2), (2, 1)]),
        _example("medium", Size.MEDIUM, _every_move(6)),
        _example("medium", Size.MEDIUM, [case for n in range(7, 11) for case in _edges(n)]),
        _example("medium", Size.MEDIUM, [case for n in range(7, 11) for case in hidden(n)]),
        _example("large", Size.LARGE, [*_edges(31), *_edges(30), (31, 16543)]),
        _example("large", Size.LARGE, [case for n in range(11, 32) for case in hidden(n)]),
    ]


EXERCISE = Exercise(
    id="zustand",
    title=Text("The state after k moves"),
    sheet=SHEET,
    pictures=PICTURES,
    try_out=TRY_OUT,
    contracts=CONTRACTS,
    interface=(Member("", "zustand", ("n", "k")),),
    examples=_examples,
    checks=(
        Check(
            "small", Text("Right for up to 10 discs"), 2, lambda failure: failure.group != "large"
        ),
        Check(
            "large",
            Text("Right and quick for up to 31 discs, the first, middle and last move included"),
            2,
            lambda failure: failure.group == "large",
        ),
    ),
    as_program="zustand",
    builds_on=("hanoi",),
    extra=True,
)
