from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        t = [quelle, hilfe, ziel] if n % 2 else [quelle, ziel, hilfe]
        for m in range(1, 2 ** n):
            self.zug(t, (m & m - 1) % 3, ((m | m - 1) + 1) % 3)

    def zug(self, t, a, b):
        self.schiebe(t[a], t[b])

    def schiebe(self, a, b):
        self.verschiebe_scheibe(a, b)
