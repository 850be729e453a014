from hanoi_kit import Simulation

class Hanoi(Simulation):
    def dritter(self, a, b):
        return next(t for t in (self.turm1, self.turm2, self.turm3) if t is not a and t is not b)

    def hanoi(self, n, quelle, ziel, hilfe=None):
        if n > 0:
            frei = self.dritter(quelle, ziel)
            self.hanoi(n - 1, quelle, frei)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n - 1, frei, ziel)
