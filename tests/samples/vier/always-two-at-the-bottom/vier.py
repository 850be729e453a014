from hanoi_kit import Simulation

def zugzahl(n):
    if n <= 1:
        return n
    return 2 * zugzahl(n - 2) + 3

class Hanoi4(Simulation):
    def hanoi4(self, n, src, dst, aux1, aux2):
        if n == 1:
            self.verschiebe_scheibe(src, dst)
        elif n > 1:
            self.hanoi4(n - 2, src, aux1, aux2, dst)
            self.verschiebe_scheibe(src, aux2)
            self.verschiebe_scheibe(src, dst)
            self.verschiebe_scheibe(aux2, dst)
            self.hanoi4(n - 2, aux1, dst, src, aux2)
