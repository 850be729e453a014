from hanoi_kit import Simulation

def zugzahl(n):
    v = [0] * (n + 1)
    for i in range(1, n + 1):
        v[i] = min(2 * v[k] + (1 << i - k) - 1 for k in range(i))
    print("Minimale Zugzahl:", v[n])

class Hanoi4(Simulation):
    def hanoi3(self, n, von, nach, ueber):
        if n == 0:
            return
        self.hanoi3(n - 1, von, ueber, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, ueber, nach, von)

    def hanoi4(self, n, a, b, c, d):
        if n > 0:
            m = round((2 * n + 1) ** 0.5) - 1
            self.hanoi4(n - m, a, c, b, d)
            hanoi3(m, a, b, d)
            self.hanoi4(n - m, c, b, a, d)
