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
    def hanoi3(self, n, von, nach, ueber):
        if n == 0:
            return
        self.hanoi3(n - 1, von, ueber, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, ueber, nach, von)

    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n > 0:
            k = teilung(n)
            self.hanoi4(k, quelle, hilfe1, ziel, hilfe2)   # parken
            self.hanoi3(n - k, quelle, ziel, hilfe2)       # grosse Scheiben
            self.hanoi4(k, hilfe2, ziel, quelle, hilfe1)   # zurueckholen
