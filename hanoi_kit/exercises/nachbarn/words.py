"""The words of this exercise: its title, checks, contracts and introduction."""

from hanoi_kit.messages import Text

TITLE = Text("Only to a neighbour", "Nur zum Nachbarn")
MINIMAL = Text("It takes no move too many", "Kein Zug ist zu viel")
ANY_ROLES = Text(
    "It works in both directions, and for the top n discs of a taller tower",
    "Es klappt in beide Richtungen und für die oberen n Scheiben eines höheren Turms",
)
CONTRACTS = {
    "Nachbarn": Text(
        "The game in which `self.verschiebe_scheibe` refuses to skip the middle tower.",
        "Das Spiel, in dem `self.verschiebe_scheibe` den mittleren Turm nie überspringt.",
    ),
    "Nachbarn.nachbarn": Text(
        "Move the top n discs (n >= 1) from the outer tower `quelle` to the other outer tower "
        "`ziel`, by recursion and in the fewest moves. `mitte` stands between them.",
        "Bring die oberen n Scheiben (n >= 1) vom äußeren Turm `quelle` zum anderen äußeren Turm "
        "`ziel`, rekursiv und mit möglichst wenigen Zügen. `mitte` steht dazwischen.",
    ),
}
_EXAMPLE = """```python
spiel = Nachbarn(1)
spiel.nachbarn(1, spiel.turm1, spiel.turm3, spiel.turm2)  # 1 -> 2, 2 -> 3
```"""
SHEET = Text(
    f"""\
The discs have become too heavy to carry far: each move goes only to a neighbouring peg, so never
straight between 1 and 3. Even one disc now takes two moves, and two discs take eight.

{_EXAMPLE}

Play it with two coins first, and watch the larger one. Where must the other be each time it moves?
""",
    f"""\
Die Scheiben sind zu schwer für weite Wege: Jeder Zug geht nur zu einem Nachbarstab, also nie direkt
zwischen 1 und 3. Schon eine Scheibe braucht jetzt zwei Züge, und zwei Scheiben brauchen acht.

{_EXAMPLE}

Spiel es erst mit zwei Münzen und achte auf die größere. Wo liegt die andere, wenn sie zieht?
""",
)
TRY_OUT = """\
n = 2
spiel = Nachbarn(n)
spiel.zeige_jeden_zug()
spiel.nachbarn(n, spiel.turm1, spiel.turm3, spiel.turm2)
vergleiche(spiel.turm3.hoehe(), n)"""
