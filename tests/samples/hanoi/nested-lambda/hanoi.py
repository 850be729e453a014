from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        f = lambda m, a, b, c: m and [f(m - 1, a, c, b), self.verschiebe_scheibe(a, b), f(m - 1, c, b, a)]
        f(n, quelle, ziel, hilfe)
