from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        # Scheibe i umlegen, dann die kleineren wieder obendrauf
        for i in range(1, n + 1):
            hin, weg = (ziel, hilfe) if (n - i) % 2 == 0 else (hilfe, ziel)
            self.verschiebe_scheibe(quelle, hin)
            self.hanoi(i - 1, weg, hin, quelle)
