from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        f = lambda k, a, b, c: k and (f(k - 1, a, c, b), self.verschiebe_scheibe(a, b), f(k - 1, c, b, a))
        f(n, quelle, ziel, hilfe)
