"""This exercise's introduction on the task sheet."""

from hanoi_kit.drawing.diagrams import draw_stages
from hanoi_kit.messages import Text

_PARKING = Text("Parking the small discs", "Die kleinen Scheiben parken")
_POSITIONS = {
    Text("Two discs are parked", "Zwei Scheiben sind geparkt"): (2, 2, 1, 1),
    Text("The others have moved, on three pegs", "Die übrigen sind über drei Stäbe gezogen"): (
        2,
        2,
        4,
        4,
    ),
}
_EXAMPLE = """```python
zugzahl(4)  # 9
zugzahl(8)  # 33
spiel = Hanoi4(4, 4)
spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
```"""
_REMEMBERING = """```python
bekannt = {{0: 0, 1: 1}}


def fibonacci(n):
    if n not in bekannt:
        bekannt[n] = fibonacci(n - 1) + fibonacci(n - 2)
    return bekannt[n]
```"""

TEXT = Text(
    f"""\
A fourth peg makes the game much shorter: eight discs need 33 moves instead of 255. You may take
as known that a shortest way first parks some of the small discs on a spare peg, then moves the
others, and then fetches the parked ones. On three pegs, m discs take `2**m - 1` moves.

![{_PARKING.en}](pictures/parking.svg)

{_EXAMPLE}

How many to park is for your code to find out. A recursion that asks the same question again and
again gets quick if it *remembers* its answers, as this one does in a dictionary:

{_REMEMBERING}
""",
    f"""\
Ein vierter Stab macht das Spiel viel kürzer: Acht Scheiben brauchen 33 Züge statt 255. Du darfst
voraussetzen, dass ein kürzester Weg zuerst einige kleine Scheiben auf einem Hilfsstab parkt, dann
die übrigen versetzt und zuletzt die geparkten holt. Auf drei Stäben brauchen m Scheiben
`2**m - 1` Züge.

![{_PARKING.de}](pictures/parking.svg)

{_EXAMPLE}

Wie viele parken, muss dein Code herausfinden. Eine Rekursion, die dieselbe Frage immer wieder
stellt, wird schnell, wenn sie sich ihre Antworten *merkt*, wie diese hier in einem Dictionary:

{_REMEMBERING}
""",
)


def _parking() -> str:
    return draw_stages(_PARKING(), [(caption(), it) for caption, it in _POSITIONS.items()], pegs=4)


PICTURES = {"parking": _parking}
