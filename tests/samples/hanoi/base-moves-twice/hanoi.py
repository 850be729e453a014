from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, k, src, dst, tmp):
        if k == 1:
            self.verschiebe_scheibe(src, dst)
            self.verschiebe_scheibe(src, dst)
        else:
            self.hanoi(k-1, src, tmp, dst)
            self.verschiebe_scheibe(src, dst)
            self.hanoi(k-1, tmp, dst, src)
