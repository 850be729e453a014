from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n > 0:
            self.hanoi(n - 1, quelle, ziel, hilfe)
            print("Scheibe", n, "von", quelle, "nach", ziel)
            self.zeige_tuerme()
            self.hanoi(n - 1, hilfe, ziel, quelle)
