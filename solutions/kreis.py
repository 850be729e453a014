"""Move a tower when the discs may go only round the circle."""

from hanoi_kit import Simulation, Turm


class Kreis(Simulation):
    """The game in which a disc goes from tower 1 to 2, from 2 to 3, and from 3 to 1."""

    regel = "cyclic"

    def ein_schritt(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Move the top n discs to the next tower."""
        if n == 0:
            return
        self.zwei_schritte(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.zwei_schritte(n - 1, hilfe, ziel, quelle)

    def zwei_schritte(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Move the top n discs to the tower after the next."""
        if n == 0:
            return
        self.zwei_schritte(n - 1, quelle, ziel, hilfe)
        self.verschiebe_scheibe(quelle, hilfe)
        self.ein_schritt(n - 1, ziel, quelle, hilfe)
        self.verschiebe_scheibe(hilfe, ziel)
        self.zwei_schritte(n - 1, quelle, ziel, hilfe)


if __name__ == "__main__":
    spiel = Kreis(2)
    spiel.zeige_jeden_zug()
    spiel.zwei_schritte(2, spiel.turm1, spiel.turm3, spiel.turm2)
