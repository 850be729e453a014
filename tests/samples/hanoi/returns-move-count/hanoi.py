from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            return 0
        a = self.hanoi(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        return a + 1 + self.hanoi(n - 1, hilfe, ziel, quelle)
