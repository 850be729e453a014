from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, i, a, b, c):
        """bewege i Scheiben von a über b nach c"""
        if i > 0:
            self.hanoi(i - 1, a, c, b)
            self.verschiebe_scheibe(a, c)
            self.hanoi(i - 1, b, a, c)
