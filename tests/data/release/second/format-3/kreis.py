"""Nur im Kreis."""

from hanoi_kit import Simulation, Turm


class Kreis(Simulation):
    """Das Spiel, in dem `self.verschiebe_scheibe` nur von Turm 1 nach 2, von 2
    nach 3 und von 3 nach 1 zieht.
    """

    regel = "cyclic"

    def ein_schritt(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Bring die oberen n Scheiben (n >= 1) von `quelle` nach `ziel`,
        rekursiv und mit möglichst wenigen Zügen. `ziel` ist der nächste Turm
        im Kreis, `hilfe` der übernächste.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if n == 0:
            return
        self.zwei_schritte(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.zwei_schritte(n - 1, hilfe, ziel, quelle)

    def zwei_schritte(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Dasselbe, aber jetzt ist `hilfe` der nächste Turm im Kreis und
        `ziel` der übernächste.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        if n == 0:
            return
        self.zwei_schritte(n - 1, quelle, ziel, hilfe)
        self.verschiebe_scheibe(quelle, hilfe)
        self.ein_schritt(n - 1, ziel, quelle, hilfe)
        self.verschiebe_scheibe(hilfe, ziel)
        self.zwei_schritte(n - 1, quelle, ziel, hilfe)


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        n = 2
        spiel = Kreis(n)
        spiel.zeige_jeden_zug()
        spiel.ein_schritt(n, spiel.turm1, spiel.turm2, spiel.turm3)
        vergleiche(spiel.turm2.hoehe(), n)
        spiel.zwei_schritte(n, spiel.turm2, spiel.turm1, spiel.turm3)
        vergleiche(spiel.turm1.hoehe(), n)
