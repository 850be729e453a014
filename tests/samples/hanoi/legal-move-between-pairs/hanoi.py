from hanoi_kit import Simulation

class Hanoi(Simulation):
    def erlaubter_zug(self, a, b):
        if a.ist_leer() or (not b.ist_leer() and b.gib_oben().gib_wert() < a.gib_oben().gib_wert()):
            a, b = b, a
        self.verschiebe_scheibe(a, b)

    def hanoi(self, n, quelle, ziel, hilfe):
        if n % 2 == 0:
            ziel, hilfe = hilfe, ziel
        paare = [(quelle, ziel), (quelle, hilfe), (hilfe, ziel)]
        i = 0
        while i < 2 ** n - 1:
            self.erlaubter_zug(*paare[i % 3])
            i += 1
