from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if not n:
            return
        self.hanoi(n=n - 1, quelle=quelle, hilfe=hilfe, ziel=ziel)
        self.verschiebe_scheibe(quelle=quelle, ziel=ziel)
        self.hanoi(n=n - 1, quelle=hilfe, hilfe=quelle, ziel=ziel)
