"""Move a tower by recursion.

Write your code where it says TODO. Run this file to try it out; the part at
the bottom is yours to change, and is not graded.
"""

try:
    from hanoi_kit import Simulation, Turm
except ImportError:
    raise SystemExit(
        "This Python cannot find hanoi_kit.\n"
        "Unpack the whole handout, and keep this file next to its folder hanoi_kit.\n"
        "No such folder? Use the Python that has hanoi-kit, or ask your teacher\n"
        "for a handout made with `hanoi-kit new --standalone`."
    ) from None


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
        # note to self: quelle = from, ziel = to, hilfe = scratch space
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
            return
        rest = n - 1  # everything sitting on the one I actually want
        self.hanoi(rest, quelle, hilfe, ziel)
        self.hanoi(1, quelle, ziel, hilfe)
        self.hanoi(rest, hilfe, ziel, quelle)


if __name__ == "__main__":
    from hanoi_kit.messages import use_language

    use_language("en")
    try:
        scheiben = 3
        spiel = Hanoi(scheiben)
        spiel.zeige_jeden_zug()
        spiel.hanoi(scheiben, spiel.turm1, spiel.turm3, spiel.turm2)
    except NotImplementedError:
        print(
            "There is still something to write in Hanoi.\n"
            "Look for TODO, and replace `raise NotImplementedError` with your code."
        )
