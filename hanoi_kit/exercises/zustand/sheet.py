"""This exercise's introduction on the task sheet."""

from hanoi_kit.drawing.diagrams import draw_stages
from hanoi_kit.messages import Text

_HALFWAY = Text("Three discs after five moves", "Drei Scheiben nach fünf Zügen")
_GOAL = Text("The goal, after seven", "Das Ziel, nach sieben")
_EXAMPLE = """```python
zustand(3, 5)  # [1, 3, 2]
```"""
_HALVING = """```python
nummer = 13
for haelfte in [8, 4, 2, 1]:
    if nummer < haelfte:
        print("{}")
    else:
        print("{}")
        nummer = nummer - haelfte
```"""

TEXT = Text(
    f"""\
Your neighbour has been playing for weeks and has never wasted a move. Then the cat jumps on the
table, and the discs roll all over the floor. All that is left is a slip of paper that says how many
moves were made. Can you put each disc back? Careful: this tower was on its way to **peg 2**.

{_EXAMPLE}

![{_HALFWAY.en}](pictures/halfway.svg)

Disc 1 lies on peg 1, disc 2 on peg 3 and disc 3 on peg 2. With 31 discs there are `2**31 - 1`
moves, far too many to play again. *Halving* is quicker. This finds seat 13 among the seats 0 to 15
in four steps, and counts afresh within each half:

{_HALVING.format("left half", "right half")}

When does the largest disc move, and which game do the others play before and after that?

The file also speaks an online judge's format: `echo 3 5 | python zustand.py` prints one peg a line.
""",
    f"""\
Deine Nachbarin spielt seit Wochen und hat keinen einzigen Zug verschenkt. Da springt die Katze auf
den Tisch, und die Scheiben rollen durchs Zimmer. Übrig ist nur ein Zettel mit der Zahl der Züge.
Kannst du jede Scheibe zurücklegen? Vorsicht: Dieser Turm war auf dem Weg zu **Stab 2**.

{_EXAMPLE}

![{_HALFWAY.de}](pictures/halfway.svg)

Scheibe 1 liegt auf Stab 1, Scheibe 2 auf Stab 3 und Scheibe 3 auf Stab 2. Bei 31 Scheiben sind es
`2**31 - 1` Züge, viel zu viele zum Nachspielen. *Halbieren* geht schneller. So findest du Platz 13
unter den Plätzen 0 bis 15 in vier Schritten, und zählst in jeder Hälfte von vorn:

{_HALVING.format("linke Hälfte", "rechte Hälfte")}

Wann zieht die größte Scheibe, und welches Spiel spielen die anderen davor und danach?

Die Datei antwortet auch wie in einem Programmierwettbewerb: `echo 3 5 | python zustand.py` gibt je
Zeile einen Stab aus.
""",
)


def _halfway() -> str:
    return draw_stages(_HALFWAY(), [(_HALFWAY(), (1, 3, 2)), (_GOAL(), (2, 2, 2))])


PICTURES = {"halfway": _halfway}
