from hanoi_kit import Simulation

class Hanoi(Simulation):
    def hanoi(self, n: int, quelle, ziel, hilfe) -> None:
        # 1. n-1 Scheiben auf hilfe
        # 2. self.verschiebe_scheibe(quelle, ziel)
        # 3. ???
        ...
