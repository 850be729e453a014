from hanoi_kit import Simulation

memo = {}


def zugzahl(n):
    if n == 1:
        return 1
    if n in memo:
        return memo[n]
    best = min(2 * zugzahl(k) + 2 ** (n - k) - 1 for k in range(1, n))
    memo[n] = best


class Hanoi4(Simulation):
    def hanoi3(self, n, von, nach, via):
        if n == 0:
            return
        self.hanoi3(n - 1, von, via, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, via, nach, von)

    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
            return
        p = min(range(1, n), key=lambda j: 2 * zugzahl(j) + 2 ** (n - j))
        self.hanoi4(p, quelle, hilfe1, hilfe2, ziel)
        self.hanoi3(n - p, quelle, ziel, hilfe2)
        self.hanoi4(p, hilfe1, ziel, quelle, hilfe2)
