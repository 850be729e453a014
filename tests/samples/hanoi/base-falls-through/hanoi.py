from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            print("Rekursionsanker erreicht")
        self.hanoi(n - 1, quelle, hilfe, ziel)
        self.verschiebe_scheibe(quelle, ziel)
        self.hanoi(n - 1, hilfe, ziel, quelle)

spiel = Hanoi(3)
spiel.hanoi(3, spiel.turm1, spiel.turm3, spiel.turm2)
