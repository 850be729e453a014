from hanoi_kit import Simulation

speicher = {0: 0, 1: 1}

def zugzahl(n):
    if n in speicher:
        return speicher[n]
    bestes = None
    for k in range(n):
        m = n - 1 - k
        wert = 2 * zugzahl(k) + 2 * (2 ** m - 1) + 1
        if bestes is None or wert < bestes:
            bestes = wert
    return bestes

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
