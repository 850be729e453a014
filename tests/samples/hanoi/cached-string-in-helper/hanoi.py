from hanoi_kit import Simulation

from planer import plan

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        t = dict(q=quelle, z=ziel, h=hilfe)
        for a, b in plan(n).split():
            self.verschiebe_scheibe(t[a], t[b])
