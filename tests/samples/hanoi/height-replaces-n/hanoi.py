from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        self.__loese(quelle.hoehe(), quelle, ziel, hilfe)

    def __loese(self, k, a, b, c):
        if k == 0:
            return
        self.__loese(k - 1, a, c, b)
        self.verschiebe_scheibe(a, b)
        self.__loese(k - 1, c, b, a)
