"""The words of this exercise: its title, checks and contracts."""

from hanoi_kit.messages import Text

TITLE = Text("Move a tower by recursion", "Einen Turm rekursiv versetzen")

MINIMAL = Text("It takes no more than 2**n - 1 moves", "Es sind nicht mehr als 2**n - 1 Züge")
ANY_ROLES = Text(
    "It works between any two towers, and for the top n discs of a taller one",
    "Es klappt zwischen beliebigen Türmen und für die oberen n Scheiben eines höheren Turms",
)


CONTRACTS = {
    "Hanoi": Text(
        "The game on three towers. It inherits them from `Simulation`, and also "
        "`self.verschiebe_scheibe(quelle, ziel)`, which moves one disc.",
        "Das Spiel mit drei Türmen. Von `Simulation` erbt es die Türme und die Methode "
        "`self.verschiebe_scheibe(quelle, ziel)`, die eine Scheibe bewegt.",
    ),
    "Hanoi.hanoi": Text(
        "Move the top n discs (n >= 1) from the tower `quelle` to the tower `ziel`, by recursion "
        "and in the fewest moves. `hilfe` is the spare tower. Any tower can have any of these "
        "roles, and larger discs may lie below the n.",
        "Bring die oberen n Scheiben (n >= 1) vom Turm `quelle` zum Turm `ziel`, rekursiv und mit "
        "möglichst wenigen Zügen. `hilfe` ist der Hilfsturm. Jeder Turm kann jede dieser Rollen "
        "haben, und unter den n Scheiben können größere liegen.",
    ),
}


_TRY_OUT = """\
n = 3  # {}
spiel = Hanoi(n)
spiel.zeige_jeden_zug()
spiel.hanoi(n, spiel.turm1, spiel.turm3, spiel.turm2)
vergleiche(spiel.turm3.hoehe(), n)"""
TRY_OUT = Text(
    _TRY_OUT.format("Start with 1, and then try 2."),
    _TRY_OUT.format("Fang mit 1 an und probier dann 2."),
)
