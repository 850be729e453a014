from hanoi_kit import Simulation

def schritte(n, a, b, c):
    if n:
        yield from schritte(n - 1, a, c, b)
        yield a, b
        yield from schritte(n - 1, c, b, a)

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        map(lambda z: self.verschiebe_scheibe(*z), schritte(n, quelle, ziel, hilfe))
