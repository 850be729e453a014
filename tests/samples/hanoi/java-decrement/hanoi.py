from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if (n > 0):
            --n
            self.hanoi(n, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n, hilfe, ziel, quelle)
