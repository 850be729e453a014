from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, a, b, c):
        if n:
            self.hanoi(n - 1, a, c, b)
            self.verschiebe_scheibe(a, b)
            self.hanoi(n - 1, c, b, a)
