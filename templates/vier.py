"""Four pegs."""

from hanoi_kit import Simulation, Turm


def zugzahl(n: int) -> int:
    """Return the fewest moves for n discs on four pegs, for 1 <= n <= 200. It
    has to be quick for the large n too.
    """
    # TODO: Replace the next line with your code.
    raise NotImplementedError


class Hanoi4(Simulation):
    """The game on four towers. `self.verschiebe_scheibe(quelle, ziel)` moves
    one disc. An `__init__` of your own must call `super().__init__(...)`.
    """

    def hanoi4(self, n: int, quelle: Turm, ziel: Turm, hilfe1: Turm, hilfe2: Turm) -> None:
        """Move n discs (n >= 1) from `quelle` to `ziel` in `zugzahl(n)` moves.
        `hilfe1` and `hilfe2` are the spare towers. Any tower can have any of
        these roles.
        """
        # TODO: Replace the next line with your code.
        raise NotImplementedError


# Run this file to try your code. This part is yours, and is not graded.
if __name__ == "__main__":
    from hanoi_kit.probelauf import probelauf, vergleiche

    with probelauf("en"):  # explains errors, and stops endless loops
        vergleiche(zugzahl(4), 9)
        vergleiche(zugzahl(8), 33)
        spiel = Hanoi4(4, 4)
        spiel.zeige_jeden_zug()
        spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
        vergleiche(spiel.turm4.hoehe(), 4)
