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

    def hanoi4(self, n, s, t, u, v):
        if n <= 0:
            return
        self.hanoi4(teilung(n), s, u, t, v)
        self.hanoi3(n - teilung(n), s, t, v)
