from hanoi_kit import Simulation

class Hanoi(Simulation):
    def umsetzen(self, n, a, b, c):
        if n > 0:
            self.umsetzen(n - 1, a, c, b)
            self.verschiebe_scheibe(a, b)
            self.umsetzen(n - 1, c, b, a)

    def hanoi(self, n, quelle, ziel, hilfe):
        self.umsetzen(n, quelle, hilfe, ziel)  # erst zwischenlagern
        self.umsetzen(n, hilfe, ziel, quelle)
