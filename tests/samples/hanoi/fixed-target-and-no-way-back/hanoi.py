from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        # groesste Scheibe kommt nach rechts
        self.verschiebe_scheibe(quelle, self.turm3)
