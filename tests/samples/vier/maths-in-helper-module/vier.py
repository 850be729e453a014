from rechnen import zugzahl, teilung
from hanoi_kit import Simulation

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

for i in range(1, 11):
    print(i, zugzahl(i), sep="\t")
