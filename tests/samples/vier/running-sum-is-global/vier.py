from hanoi_kit import Simulation

summe = 0

def zugzahl(n):
    global summe
    diffs = [2 ** t for t in range(21) for _ in range(t + 1)]
    for d in diffs[:n]:
        summe += d
    return summe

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
