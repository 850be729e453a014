"""Nur zum Nachbarn."""

from hanoi_kit import Simulation, Turm


class Nachbarn(Simulation):
    """Das Spiel, in dem `self.verschiebe_scheibe` den mittleren Turm nie
    überspringt.
    """

    regel = "adjacent"

    def nachbarn(self, n: int, quelle: Turm, ziel: Turm, mitte: Turm) -> None:
        """Bring die oberen n Scheiben (n >= 1) vom äußeren Turm `quelle` zum
        anderen äußeren Turm `ziel`, rekursiv und mit möglichst wenigen Zügen.
        `mitte` steht dazwischen.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        n = 2
        spiel = Nachbarn(n)
        spiel.zeige_jeden_zug()
        spiel.nachbarn(n, spiel.turm1, spiel.turm3, spiel.turm2)
        vergleiche(spiel.turm3.hoehe(), n)
