from hanoi_kit import Simulation

def zugzahl(n):
    return n if n < 2 else min(2 * zugzahl(k) + 2 ** (n - k) - 1 for k in range(n))

class Hanoi4(Simulation):
    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        raise NotImplementedError("keine Zeit mehr")
