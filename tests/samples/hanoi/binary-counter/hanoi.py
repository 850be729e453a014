from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        t = [quelle, hilfe, ziel] if n % 2 else [quelle, ziel, hilfe]
        for m in range(1, 1 << n):
            self.verschiebe_scheibe(t[(m & m - 1) % 3], t[((m | m - 1) + 1) % 3])
