from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if (n == 1):
            self.verschiebe_scheibe(quelle, ziel);
        else if (n > 1):
            self.hanoi(n-1, quelle, hilfe, ziel);
            self.verschiebe_scheibe(quelle, ziel);
            self.hanoi(n-1, hilfe, ziel, quelle);
