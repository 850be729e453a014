from itertools import accumulate
from hanoi import Hanoi

_V = [None, *accumulate(2 ** t for t in range(20) for _ in range(t + 1))]

def zugzahl(n):
    return _V[n]

class Hanoi4(Hanoi):
    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n <= 2:
            return self.hanoi(n, quelle, ziel, hilfe2)
        k = [k for k in range(1, n) if 2 * _V[k] + 2 ** (n - k) - 1 == _V[n]][-1]
        self.hanoi4(k, quelle, hilfe1, hilfe2, ziel)
        self.hanoi(n - k, quelle, ziel, hilfe2)
        self.hanoi4(k, hilfe1, ziel, quelle, hilfe2)
