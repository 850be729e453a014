import sys
from hanoi_kit import Simulation

class Hanoi(Simulation):
    def __init__(self, scheiben=3, *args, **kwargs):
        Simulation.__init__(self, scheiben, *args, **kwargs)

    def hanoi(self, n, quelle, ziel, hilfe):
        if n < 1 or n > quelle.hoehe():
            raise ValueError("n ungültig")
        if n > 1:
            Hanoi.hanoi(self, n - 1, quelle, hilfe, ziel)
        super().verschiebe_scheibe(quelle, ziel)
        if n > 1:
            Hanoi.hanoi(self, n - 1, hilfe, ziel, quelle)

    @staticmethod
    def main(args):
        while input("Nochmal? (j/n) ") == "j":
            h = Hanoi()
            h.hanoi(3, h.turm1, h.turm3, h.turm2)
        sys.exit(0)

Hanoi.main(sys.argv)
