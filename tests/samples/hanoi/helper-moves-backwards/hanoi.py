from hanoi_kit import Simulation

class Hanoi(Simulation):
    def bewege(self, wohin, woher):
        self.verschiebe_scheibe(woher, wohin)

    def hanoi(self, n, quelle, ziel, hilfe):
        if n > 1:
            self.hanoi(n - 1, quelle, hilfe, ziel)
        self.bewege(quelle, ziel)
        if n > 1:
            self.hanoi(n - 1, hilfe, ziel, quelle)
