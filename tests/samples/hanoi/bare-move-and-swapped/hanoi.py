from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, src, dst, tmp):
        if n < 1:
            return
        self.hanoi(n - 1, src, tmp, dst)
        verschiebe_scheibe(src, dst)
        self.hanoi(n - 1, tmp, src, dst)
