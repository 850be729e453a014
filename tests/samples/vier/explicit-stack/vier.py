from hanoi_kit import Simulation

def zugzahl(n: int) -> int:
    # Differenzen: 1, 2, 2, 4, 4, 4, ...
    summe, stufe = 0, 0
    while n > 0:
        wie_oft = min(n, stufe + 1)
        summe += wie_oft << stufe
        n -= wie_oft
        stufe += 1
    return summe

def teilung(n: int) -> int:
    return min(range(n), key=lambda k: 2 * zugzahl(k) + 2 ** (n - k))

class Hanoi4(Simulation):
    def hanoi4(self, n, quelle, ziel, hilfe1, hilfe2):
        todo = [(n, quelle, ziel, hilfe1, hilfe2)]
        while todo:
            m, a, b, c, d = todo.pop()
            if m == 1:
                b.lege_drauf(a.nimm_herunter())
            elif m > 1 and d is None:
                todo += [(m - 1, c, b, a, None), (1, a, b, c, None), (m - 1, a, c, b, None)]
            elif m > 1:
                k = teilung(m)
                todo += [(k, d, b, c, a), (m - k, a, b, c, None), (k, a, d, b, c)]
