from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, *tuerme):
        a, b, c = tuerme
        if n == 1:
            b.lege_drauf(a.nimm_herunter())
            return
        for auftrag in [(n - 1, a, c, b), (1, a, b, c), (n - 1, c, b, a)]:
            self.hanoi(*auftrag)
