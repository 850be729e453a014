from math import isqrt
from hanoi_kit import Simulation

def zugzahl(n):
    t = (isqrt(8 * n + 1) - 1) // 2
    dreieck = t * (t - 1) / 2
    return 1 + (n - 1 - dreieck) * 2 ** t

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
