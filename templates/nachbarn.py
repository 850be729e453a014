"""Only to a neighbour."""

from hanoi_kit import Simulation, Turm


class Nachbarn(Simulation):
    """The game in which `self.verschiebe_scheibe` refuses to skip the middle
    tower.
    """

    regel = "adjacent"

    def nachbarn(self, n: int, quelle: Turm, ziel: Turm, mitte: Turm) -> None:
        """Move the top n discs (n >= 1) from the outer tower `quelle` to the
        other outer tower `ziel`, by recursion and in the fewest moves. `mitte`
        stands between them.
        """
        # TODO: Replace the next line with your code.
        raise NotImplementedError


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        n = 2
        spiel = Nachbarn(n)
        spiel.zeige_jeden_zug()
        spiel.nachbarn(n, spiel.turm1, spiel.turm3, spiel.turm2)
        vergleiche(spiel.turm3.hoehe(), n)
