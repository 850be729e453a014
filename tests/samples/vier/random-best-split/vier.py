import random
from hanoi_kit import Simulation

class Tabelle:
    werte = [0]

    @classmethod
    def get(cls, n):
        while len(cls.werte) <= n:
            i = len(cls.werte)
            cls.werte.append(min(2 * w + 2 ** (i - k) - 1 for k, w in enumerate(cls.werte)))
        return cls.werte[n]

def zugzahl(n):
    return Tabelle.get(n)

def teilung(n):
    # oft gibt es zwei gleich gute
    return random.choice([k for k in range(n) if 2 * zugzahl(k) + 2 ** (n - k) - 1 == zugzahl(n)])

class Hanoi4(Simulation):
    def hanoi3(self, n, von, nach, ueber):
        if n == 0:
            return
        self.hanoi3(n - 1, von, ueber, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, ueber, nach, von)

    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n == 0:
            return
        k = teilung(n)
        self.hanoi4(k, quelle, hilfe1, hilfe2, ziel)
        self.hanoi3(n - k, quelle, ziel, hilfe2)
        self.hanoi4(k, hilfe1, ziel, hilfe2, quelle)
