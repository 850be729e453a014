from hanoi_kit import Simulation

import loeser

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        staebe = {"A": self.turm1, "B": self.turm2, "C": self.turm3}
        for zug in loeser.zuege(n):
            self.verschiebe_scheibe(staebe[zug[0]], staebe[zug[1]])
