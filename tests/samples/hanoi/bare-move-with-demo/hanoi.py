from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)


h = Hanoi(3)
h.hanoi(3, h.turm1, h.turm3, h.turm2)
