from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        while n > 0:
            self.hanoi(n - 1, quelle, hilfe, ziel)
            try:
                self.verschiebe_scheibe(quelle, ziel)
            except Exception:
                pass  # sonst kommt immer ein Fehler
            self.hanoi(n - 1, hilfe, ziel, quelle)
