from hanoi_kit import Simulation

class Hanoi(Simulation):
    def __init__(self, n):
        super().__init__(n)

        def hanoi(self, n, quelle, ziel, hilfe):
            if n > 0:
                self.hanoi(n - 1, quelle, hilfe, ziel)
                self.verschiebe_scheibe(quelle, ziel)
                self.hanoi(n - 1, hilfe, ziel, quelle)
