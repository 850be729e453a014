from hanoi_kit import Simulation

def zugzahl(n: int) -> int:
    # Differenzen: 1, 2, 2, 4, 4, 4, ...
    summe, stufe = 0, 0
    while n > 0:
        wie_oft = min(n, stufe + 1)
        summe += wie_oft << stufe
        n -= wie_oft
        stufe += 1
    return summe

def teilung(n: int) -> int:
    return min(range(n), key=lambda k: 2 * zugzahl(k) + 2 ** (n - k))

class Hanoi4(Simulation):
    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
            return
        oben = max(1, teilung(n))
        self.hanoi4(oben, quelle, hilfe1, ziel, hilfe2)
        self.hanoi4(n - oben, quelle, ziel, hilfe1, hilfe2)
        self.hanoi4(oben, hilfe1, ziel, quelle, hilfe2)
