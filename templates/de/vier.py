"""Vier Stäbe."""

from hanoi_kit import Simulation, Turm


def zugzahl(n: int) -> int:
    """Gib die kleinste Zahl von Zügen für n Scheiben und vier Stäbe zurück,
    für 1 <= n <= 200. Das muss auch für die großen n schnell gehen.
    """
    # TODO: Ersetze die nächste Zeile durch deinen Code.
    raise NotImplementedError


class Hanoi4(Simulation):
    """Das Spiel mit vier Türmen. `self.verschiebe_scheibe(quelle, ziel)`
    bewegt eine Scheibe. Ein eigenes `__init__` muss `super().__init__(...)`
    aufrufen.
    """

    def hanoi4(self, n: int, quelle: Turm, ziel: Turm, hilfe1: Turm, hilfe2: Turm) -> None:
        """Bring n Scheiben (n >= 1) in `zugzahl(n)` Zügen von `quelle` nach
        `ziel`. `hilfe1` und `hilfe2` sind die Hilfstürme. Jeder Turm kann jede
        dieser Rollen haben.
        """
        # TODO: Ersetze die nächste Zeile durch deinen Code.
        raise NotImplementedError


# Führ die Datei zum Ausprobieren aus. Dieser Teil wird nicht bewertet.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("de"):  # erklärt Fehler und stoppt Endlosschleifen
        vergleiche(zugzahl(4), 9)
        vergleiche(zugzahl(8), 33)
        spiel = Hanoi4(4, 4)
        spiel.zeige_jeden_zug()
        spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
        vergleiche(spiel.turm4.hoehe(), 4)
