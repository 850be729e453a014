from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, hilfe, ziel):
        if n == 0:
            return
        self.hanoi(n - 1, quelle, ziel, hilfe)
        self.verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, quelle, ziel)
