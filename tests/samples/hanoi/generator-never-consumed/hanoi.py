from hanoi_kit import Simulation


class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n == 0:
            return
        yield from self.hanoi(n - 1, quelle, hilfe, ziel)
        yield quelle, ziel
        yield from self.hanoi(n - 1, hilfe, ziel, quelle)
