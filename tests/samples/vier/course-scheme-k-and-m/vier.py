from hanoi_kit import Simulation

def V(n, memo={0: (0, 0)}):
    if n not in memo:
        wert, minus_k = min((2 * V(k)[0] + 2 * (2 ** (n - 1 - k) - 1) + 1, -k) for k in range(n))
        memo[n] = wert, -minus_k
    return memo[n]

zugzahl = lambda n: V(n)[0]

class Hanoi4(Simulation):
    def __init__(self, anzahl, tuerme=4):
        super().__init__(anzahl, tuerme)

    def hanoi3(self, n, von, nach, ueber):
        if n == 0:
            return
        self.hanoi3(n - 1, von, ueber, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, ueber, nach, von)

    def hanoi4(self, n, q, z, h1, h2):
        if n == 0:
            return
        k = V(n)[1]
        m = n - 1 - k
        self.hanoi4(k, q, h1, z, h2)
        self.hanoi3(m, q, h2, z)
        self.verschiebe_scheibe(q, z)
        self.hanoi3(m, h2, z, q)
        self.hanoi4(k, h1, z, q, h2)
