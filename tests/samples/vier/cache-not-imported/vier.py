from hanoi_kit import Simulation

@lru_cache(maxsize=None)
def zugzahl(n):
    if n < 2:
        return n
    return min(2 * zugzahl(k) + 2 ** (n - k) - 1 for k in range(1, n))

class Hanoi4(Simulation):
    def hanoi4(self, anzahl, a, b, c, d):
        def klassisch(m, x, y, z):
            if m:
                klassisch(m - 1, x, z, y)
                self.verschiebe_scheibe(x, y)
                klassisch(m - 1, z, y, x)

        if anzahl >= 1:
            unten = round((2 * anzahl + 1) ** 0.5) - 1
            self.hanoi4(anzahl - unten, a, d, b, c)
            klassisch(unten, a, b, c)
            self.hanoi4(anzahl - unten, d, b, a, c)
