from hanoi_kit import Simulation

class Hanoi(Simulation):
    aufrufe = 0

    def hanoi(self, k, src, dst, tmp):
        Hanoi.aufrufe += 1
        while k < 1:
            k += 1
        if k == 1:
            self.verschiebe_scheibe(src, dst)
        else:
            self.hanoi(k-1, src, tmp, dst)
            self.verschiebe_scheibe(src, dst)
            self.hanoi(k-1, tmp, dst, src)
