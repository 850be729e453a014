import sys
from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, k, src, dst, tmp):
        if k == 1:
            self.verschiebe_scheibe(src, dst)
        else:
            self.hanoi(k-1, src, tmp, dst)
            self.verschiebe_scheibe(src, dst)
            self.hanoi(k-1, tmp, dst, src)


h = Hanoi(3)
h.hanoi(3, h.turm1, h.turm3, h.turm2)
sys.exit(0)
