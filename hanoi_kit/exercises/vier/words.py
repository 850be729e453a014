"""The words of this exercise: its title, checks and contracts."""

from hanoi_kit.messages import Text

TITLE = Text("Four pegs", "Vier Stäbe")

COUNT_SMALL = Text("zugzahl is right for up to 12 discs", "zugzahl stimmt für bis zu 12 Scheiben")
COUNT_LARGE = Text(
    "zugzahl is right and quick for up to 200 discs",
    "zugzahl ist richtig und schnell für bis zu 200 Scheiben",
)
MOVES = Text(
    "hanoi4 moves the tower legally in the fewest moves, between any two towers",
    "hanoi4 versetzt den Turm regelgerecht mit den wenigsten Zügen, zwischen beliebigen Türmen",
)


CONTRACTS = {
    "zugzahl": Text(
        "Return the fewest moves for n discs on four pegs, for 1 <= n <= 200. It has to be quick "
        "for the large n too.",
        "Gib die kleinste Zahl von Zügen für n Scheiben und vier Stäbe zurück, für 1 <= n <= 200. "
        "Das muss auch für die großen n schnell gehen.",
    ),
    "Hanoi4": Text(
        "The game on four towers. `self.verschiebe_scheibe(quelle, ziel)` moves one disc. An "
        "`__init__` of your own must call `super().__init__(...)`.",
        "Das Spiel mit vier Türmen. `self.verschiebe_scheibe(quelle, ziel)` bewegt eine Scheibe. "
        "Ein eigenes `__init__` muss `super().__init__(...)` aufrufen.",
    ),
    "Hanoi4.hanoi4": Text(
        "Move n discs (n >= 1) from `quelle` to `ziel` in `zugzahl(n)` moves. `hilfe1` and "
        "`hilfe2` are the spare towers. Any tower can have any of these roles.",
        "Bring n Scheiben (n >= 1) in `zugzahl(n)` Zügen von `quelle` nach `ziel`. `hilfe1` und "
        "`hilfe2` sind die Hilfstürme. Jeder Turm kann jede dieser Rollen haben.",
    ),
}


TRY_OUT = """\
vergleiche(zugzahl(4), 9)
vergleiche(zugzahl(8), 33)
spiel = Hanoi4(4, 4)
spiel.zeige_jeden_zug()
spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
vergleiche(spiel.turm4.hoehe(), 4)"""
