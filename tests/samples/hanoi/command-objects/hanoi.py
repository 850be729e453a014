from hanoi_kit import Simulation

class Auftrag:
    def __init__(self, n, von, nach, frei):
        self.n, self.von, self.nach, self.frei = n, von, nach, frei

    def run(self, sim):
        if self.n >= 1:
            Auftrag(self.n - 1, self.von, self.frei, self.nach).run(sim)
            sim.verschiebe_scheibe(self.von, self.nach)
            Auftrag(self.n - 1, self.frei, self.nach, self.von).run(sim)

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        Auftrag(n, quelle, ziel, hilfe).run(self)
