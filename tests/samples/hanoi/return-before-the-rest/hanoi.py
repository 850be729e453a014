from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 1:
            return self.verschiebe_scheibe(quelle, ziel)
        else:
            return self.hanoi(n - 1, quelle, hilfe, ziel)
            return self.verschiebe_scheibe(quelle, ziel)
            return self.hanoi(n - 1, hilfe, ziel, quelle)
