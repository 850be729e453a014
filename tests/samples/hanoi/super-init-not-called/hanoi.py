from hanoi_kit import Simulation


class Hanoi(Simulation):
    def __init__(self, n, t=3):
        super().__init__
        self.zuege = 0

    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)
