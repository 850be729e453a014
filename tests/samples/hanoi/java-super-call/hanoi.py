from hanoi_kit import Simulation

class Hanoi(Simulation):
    def __init__(self, pAnzahl):
        super(pAnzahl)

    def hanoi(self, pN, pQuelle, pZiel, pHilfe):
        if pN != 0:
            self.hanoi(pN - 1, pQuelle, pHilfe, pZiel)
            self.verschiebe_scheibe(pQuelle, pZiel)
            self.hanoi(pN - 1, pHilfe, pZiel, pQuelle)
