from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, hoehe, von, nach, lager):
        rest = hoehe - 1
        if rest > 0:
            self.hanoi(rest, von, lager, nach)
            self.verschiebe_scheibe(von, nach)
            self.hanoi(rest, lager, nach, von)
