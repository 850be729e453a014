from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n <= 0:
            return None
        self.hanoi(n - 1, quelle, hilfe, ziel)
        scheibe = quelle.nimm_herunter
        ziel.lege_drauf(scheibe)
        self.hanoi(n - 1, hilfe, ziel, quelle)
