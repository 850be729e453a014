"""Only round the circle."""

from hanoi_kit import Simulation, Turm


class Kreis(Simulation):
    """The game in which `self.verschiebe_scheibe` moves a disc only from tower
    1 to 2, from 2 to 3 and from 3 to 1.
    """

    regel = "cyclic"

    def ein_schritt(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Move the top n discs (n >= 1) from `quelle` to `ziel`, by recursion
        and in the fewest moves. `ziel` is the next tower in the circle, and
        `hilfe` the one after it.
        """
        # TODO: Replace the next line with your code.
        raise NotImplementedError

    def zwei_schritte(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """The same, but now `hilfe` is the next tower in the circle, and
        `ziel` the one after it.
        """
        # TODO: Replace the next line with your code.
        raise NotImplementedError


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        n = 2
        spiel = Kreis(n)
        spiel.zeige_jeden_zug()
        spiel.ein_schritt(n, spiel.turm1, spiel.turm2, spiel.turm3)
        vergleiche(spiel.turm2.hoehe(), n)
        spiel.zwei_schritte(n, spiel.turm2, spiel.turm1, spiel.turm3)
        vergleiche(spiel.turm1.hoehe(), n)
