"""Move a tower when a disc may go only to a neighbouring peg."""

from hanoi_kit import Simulation, Turm


class Nachbarn(Simulation):
    """The game in which no disc jumps over the middle tower."""

    regel = "adjacent"

    def nachbarn(self, n: int, quelle: Turm, ziel: Turm, mitte: Turm) -> None:
        """The largest disc takes two steps, and the others make room for each."""
        if n == 0:
            return
        self.nachbarn(n - 1, quelle, ziel, mitte)
        self.verschiebe_scheibe(quelle, mitte)
        self.nachbarn(n - 1, ziel, quelle, mitte)
        self.verschiebe_scheibe(mitte, ziel)
        self.nachbarn(n - 1, quelle, ziel, mitte)


if __name__ == "__main__":
    spiel = Nachbarn(2)
    spiel.zeige_jeden_zug()
    spiel.nachbarn(2, spiel.turm1, spiel.turm3, spiel.turm2)
