"""Move a tower by recursion."""

from hanoi_kit import Simulation, Turm


class Hanoi(Simulation):
    """The game on three towers. It inherits them from `Simulation`, and also
    `self.verschiebe_scheibe(quelle, ziel)`, which moves one disc.
    """

    def hanoi(self, n: int, quelle: Turm, ziel: Turm, hilfe: Turm) -> None:
        """Move the top n discs (n >= 1) from the tower `quelle` to the tower
        `ziel`, by recursion and in the fewest moves. `hilfe` is the spare
        tower. Any tower can have any of these roles, and larger discs may lie
        below the n.
        """
        # TODO: Replace the next line with your code.
        raise NotImplementedError


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        n = 3  # Start with 1, and then try 2.
        spiel = Hanoi(n)
        spiel.zeige_jeden_zug()
        spiel.hanoi(n, spiel.turm1, spiel.turm3, spiel.turm2)
        vergleiche(spiel.turm3.hoehe(), n)
