from hanoi_kit import Simulation

def tabelle(n):
    v, park = [0], [0]
    for i in range(1, n + 1):
        kosten = [2 * v[k] + 2 ** (i - k) - 1 for k in range(i)]
        v.append(min(kosten))
        park.append(kosten.index(v[i]))
    return v, park

def zugzahl(n):
    return tabelle(n)[0][n]

def teilung(n):
    return tabelle(n)[1][n]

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
