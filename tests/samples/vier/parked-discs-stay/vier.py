from hanoi_kit import Simulation


def zugzahl(n):
    summe, stufe, rest = 0, 0, 1
    for _ in range(n):
        summe += 2 ** stufe
        rest -= 1
        if rest == 0:
            stufe += 1
            rest = stufe + 1
    return summe


class Hanoi4(Simulation):
    def hanoi3(self, n, von, nach, via):
        if n == 0:
            return
        self.hanoi3(n - 1, von, via, nach)
        self.verschiebe_scheibe(von, nach)
        self.hanoi3(n - 1, via, nach, von)

    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        if n == 1:
            self.verschiebe_scheibe(quelle, ziel)
            return
        p = min(range(1, n), key=lambda j: 2 * zugzahl(j) + 2 ** (n - j))
        self.hanoi4(p, quelle, hilfe1, hilfe2, ziel)
        self.hanoi3(n - p, quelle, ziel, hilfe2)
