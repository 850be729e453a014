from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, q, z, h):
        if n > 0:
            for args in ((q, h, z), (h, z, q)):
                self.hanoi(n - 1, *args)
            self.verschiebe_scheibe(q, z)
