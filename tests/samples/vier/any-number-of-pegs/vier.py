from functools import lru_cache
from hanoi_kit import Simulation

@lru_cache(None)
def fs(n, p):
    if n == 1:
        return 1, 0
    if p == 3:
        return 2 ** n - 1, n - 1
    return min((2 * fs(k, p)[0] + fs(n - k, p - 1)[0], k) for k in range(1, n))

def zugzahl(n, staebe=4):
    return fs(n, staebe)[0]

class Hanoi4(Simulation):
    def hanoi4(self, n, von, nach, *frei):
        if n == 1:
            return self.verschiebe_scheibe(von, nach)
        k = fs(n, len(frei) + 2)[1]
        park, *andere = frei
        self.hanoi4(k, von, park, nach, *andere)
        self.hanoi4(n - k, von, nach, *andere)
        self.hanoi4(k, park, nach, von, *andere)
