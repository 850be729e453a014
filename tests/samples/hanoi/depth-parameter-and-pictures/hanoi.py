from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe, tiefe=0):
        if n == 0:
            return
        self.hanoi(n - 1, quelle, hilfe, ziel, tiefe + 1)
        self.verschiebe_scheibe(quelle, ziel)
        print("→ " * tiefe, "=" * 500)
        self.zeige_tuerme()
        self.hanoi(n - 1, hilfe, ziel, quelle)
