"""The words of this exercise: its title, checks, contracts and introduction."""

from hanoi_kit.messages import Text

TITLE = Text("Only round the circle", "Nur im Kreis")
MINIMAL = Text("Neither method takes a move too many", "Keine der Methoden macht einen Zug zu viel")
ANY_ROLES = Text(
    "It works from any tower, and for the top n discs of a taller one",
    "Es klappt von jedem Turm aus und für die oberen n Scheiben eines höheren Turms",
)
CONTRACTS = {
    "Kreis": Text(
        "The game in which `self.verschiebe_scheibe` moves a disc only from tower 1 to 2, from 2 "
        "to 3 and from 3 to 1.",
        "Das Spiel, in dem `self.verschiebe_scheibe` nur von Turm 1 nach 2, von 2 nach 3 und von "
        "3 nach 1 zieht.",
    ),
    "Kreis.ein_schritt": Text(
        "Move the top n discs (n >= 1) from `quelle` to `ziel`, by recursion and in the fewest "
        "moves. `ziel` is the next tower in the circle, and `hilfe` the one after it.",
        "Bring die oberen n Scheiben (n >= 1) von `quelle` nach `ziel`, rekursiv und mit möglichst "
        "wenigen Zügen. `ziel` ist der nächste Turm im Kreis, `hilfe` der übernächste.",
    ),
    "Kreis.zwei_schritte": Text(
        "The same, but now `hilfe` is the next tower in the circle, and `ziel` the one after it.",
        "Dasselbe, aber jetzt ist `hilfe` der nächste Turm im Kreis und `ziel` der übernächste.",
    ),
}
_EXAMPLE = """```python
spiel = Kreis(1)
spiel.ein_schritt(1, spiel.turm1, spiel.turm2, spiel.turm3)  # 1 -> 2
spiel.zwei_schritte(1, spiel.turm2, spiel.turm1, spiel.turm3)  # 2 -> 3, 3 -> 1
```"""
SHEET = Text(
    f"""\
The pegs stand in a circle, and it is a one-way street: a disc moves only from 1 to 2, from 2 to 3
and from 3 to 1. Two discs take five moves to the next peg, and seven to the one after it.

{_EXAMPLE}

These are two different jobs, so you write two methods. Each may call itself and the other.
""",
    f"""\
Die Stäbe stehen im Kreis, und der ist eine Einbahnstraße: Eine Scheibe zieht nur von 1 nach 2,
von 2 nach 3 und von 3 nach 1. Zwei Scheiben brauchen fünf Züge zum nächsten Stab und sieben zum
übernächsten.

{_EXAMPLE}

Das sind zwei Aufgaben, also schreibst du zwei Methoden. Jede darf sich und die andere aufrufen.
""",
)
TRY_OUT = """\
n = 2
spiel = Kreis(n)
spiel.zeige_jeden_zug()
spiel.ein_schritt(n, spiel.turm1, spiel.turm2, spiel.turm3)
vergleiche(spiel.turm2.hoehe(), n)
spiel.zwei_schritte(n, spiel.turm2, spiel.turm1, spiel.turm3)
vergleiche(spiel.turm1.hoehe(), n)"""
