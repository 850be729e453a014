from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe) -> list:
        if n == 0:
            return []
        vorher = self.hanoi(n - 1, quelle, hilfe, ziel)
        nachher = self.hanoi(n - 1, hilfe, ziel, quelle)
        return [*vorher, (quelle, ziel), *nachher]
