from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel)
        ziel.lege_drauf(quelle.nimm_herunter())
        self.hanoi(n - 1, hilfe, ziel, quelle)
