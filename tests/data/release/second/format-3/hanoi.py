"""Einen Turm rekursiv versetzen."""

from hanoi_kit import Simulation, Turm


class Hanoi(Simulation):
    """Das Spiel mit drei Türmen. Von `Simulation` erbt es die Türme und die
    Methode `self.verschiebe_scheibe(quelle, ziel)`, die eine Scheibe bewegt.
    """

    def hanoi(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Bring die oberen n Scheiben (n >= 1) vom Turm `quelle` zum Turm
        `ziel`, rekursiv und mit möglichst wenigen Zügen. `hilfe` ist der
        Hilfsturm. Jeder Turm kann jede dieser Rollen haben, und unter den n
        Scheiben können größere liegen.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        n = 3  # Fang mit 1 an und probier dann 2.
        spiel = Hanoi(n)
        spiel.zeige_jeden_zug()
        spiel.hanoi(n, spiel.turm1, spiel.turm3, spiel.turm2)
        vergleiche(spiel.turm3.hoehe(), n)
