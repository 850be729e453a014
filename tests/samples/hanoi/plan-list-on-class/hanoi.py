from hanoi_kit import Simulation

class Hanoi(Simulation):
    zugliste = []

    def plane(self, n, a, b, c):
        if n > 0:
            self.plane(n - 1, a, c, b)
            self.zugliste.append((a, b))
            self.plane(n - 1, c, b, a)

    def hanoi(self, n, quelle, ziel, hilfe):
        self.plane(n, quelle, ziel, hilfe)
        for von, nach in self.zugliste:
            self.verschiebe_scheibe(von, nach)
