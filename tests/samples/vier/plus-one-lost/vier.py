from hanoi_kit import Simulation

def D(m):
    return 2 ** m - 1

def zugzahl(n):
    V = {0: 0, 1: 1}
    for i in range(2, n + 1):
        V[i] = min(2 * V[k] + 2 * D(i - 1 - k) for k in range(i))
    return V[n]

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
