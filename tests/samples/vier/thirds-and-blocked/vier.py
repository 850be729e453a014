from hanoi_kit import Simulation

def zugzahl(n):
    if n == 0:
        return 0
    k = 2 * n // 3
    return 2 * zugzahl(k) + 2 ** (n - k) - 1

class Hanoi4(Simulation):
    def hanoi3(self, n, von, nach, ueber):
        if n == 0:
            return
        self.hanoi3(n - 1, von, ueber, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, ueber, nach, von)

    def hanoi4(self, n, q, z, h1, h2):
        if n:
            k = 2 * n // 3
            self.hanoi4(k, q, h1, h2, z)
            self.hanoi3(n - k, q, z, h1)
            self.hanoi4(k, h1, z, h2, q)
