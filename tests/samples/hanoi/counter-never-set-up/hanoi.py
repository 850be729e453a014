from hanoi_kit import Simulation

class Hanoi(Simulation):
    def _init_(self, n):
        super()._init_(n)
        self.schritte = 0

    def zug(self, a, b):
        self.schritte += 1
        self.verschiebe_scheibe(a, b)

    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 1:
            return self.zug(quelle, ziel)
        self.hanoi(n - 1, quelle, hilfe, ziel)
        self.zug(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)
